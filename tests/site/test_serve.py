import signal
import time

import pytest

from tests.installation import installation

pytestmark = pytest.mark.slow


@pytest.fixture
def embedded(tmp_path):
    with installation(tmp_path, DATABASE_URL="", REDIS_URL="") as server:
        yield server


def test_serve_sets_itself_up_keeps_its_port_and_stops_on_ctrl_c(embedded):
    web = embedded.start()
    assert embedded.status_of("/static/musterbook.css") == 200
    assert embedded.status_of("/accounts/login/", {"Host": "elsewhere.example"}) == 400

    second = embedded.run("serve", "--port", embedded.port, check=False)
    assert second.returncode == 1
    assert f"Port {embedded.port} is in use" in second.stderr

    web.send_signal(signal.SIGINT)
    assert web.wait(timeout=10) == 0
    assert f"Musterbook is at {embedded.url}/" in embedded.log()


def test_killing_serve_outright_frees_the_port(embedded):
    embedded.start().kill()

    deadline = time.monotonic() + 10
    while embedded.is_up():
        assert time.monotonic() < deadline
        time.sleep(0.05)
