"""Real Celery workers: inside `serve`, or with REDIS_URL as processes of their own."""

import pytest

from tests.installation import free_port, installation

pytestmark = pytest.mark.slow

ENQUEUE = """
from league import jobs
from tests.jobs.samples import leave_mark
jobs.enqueue(leave_mark, 1)
"""
SEND_SLOWLY = """
from league.jobs.models import Job
Job.objects.create(kind="tests.jobs.samples.wait_for_mark", queue="outgoing", target_id=1)
"""
LOSE_THE_MESSAGE = """
from league.jobs.models import Job
Job.objects.create(kind="tests.jobs.samples.leave_mark", target_id=2)
"""


def test_workers_run_a_job_that_was_sent_and_one_whose_message_was_lost(tmp_path):
    with installation(tmp_path) as server:
        server.start()

        server.run("shell", "-c", ENQUEUE + LOSE_THE_MESSAGE)

        server.wait_until(lambda: len(list((tmp_path / "data").glob("mark-*"))) == 2)
        server.stop()
        assert {process.returncode for process in server.processes} == {0}
        assert "Traceback" not in server.log()


def test_a_slow_outgoing_job_holds_up_no_other(tmp_path):
    with installation(tmp_path) as server:
        server.start()
        server.run("shell", "-c", SEND_SLOWLY)
        server.wait_until((tmp_path / "data" / "waiting").exists)

        server.run("shell", "-c", ENQUEUE)

        server.wait_until((tmp_path / "data" / "waited").exists)
        assert "Traceback" not in server.log()


def test_a_dead_redis_stops_neither_pages_nor_enqueueing(tmp_path):
    with installation(tmp_path, REDIS_URL=f"redis://127.0.0.1:{free_port()}") as server:
        server.spawn("serve", "--port", str(server.port))
        server.wait_until(server.is_up)

        assert server.status_of("/accounts/login/", {"Cookie": "sessionid=anyoldsession"}) == 200
        assert "carrying on without it" in server.run("shell", "-c", ENQUEUE).stderr
