"""Against a server of the test's own, on loopback."""

import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from league.site import outbound


@pytest.fixture
def redirecting():
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            requests.append((self.path, self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(307)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}", requests
        server.shutdown()


def test_json_is_posted_and_a_redirect_is_not_followed(redirecting):
    url, requests = redirecting

    assert outbound.post_json(f"{url}/hook?thread_id=1", {"a": 1}) == 307
    assert requests == [("/hook?thread_id=1", b'{"a": 1}')]


def test_a_silent_server_times_out_and_the_error_holds_no_url(monkeypatch):
    monkeypatch.setattr(outbound, "TIMEOUT_SECONDS", 0.05)

    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(outbound.Unreachable, match=r"^TimeoutError$"):
        outbound.post_json(f"http://127.0.0.1:{silent.getsockname()[1]}/secret", {})
