"""A careful caller of the API: it sends each request again, with the same key, until it has a definite answer."""

import json
import time
import uuid
from http.client import HTTPConnection, HTTPException
from urllib.parse import urljoin, urlsplit

from tests.faults.processes import SECONDS_TO_WAIT, Failure

# Some answers are treated as lost on the way, so that many more writes are repeated than kills alone would cause.
SHARE_REPEATED = 0.03


class Refusal(Failure):
    """The rules forbid it, and nothing has changed."""


def exchange(port, method, path, body=None, headers=None):
    """Make one request, and give the response and its content."""
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    try:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        return response, response.read()
    finally:
        connection.close()


class Client:
    def __init__(self, ports, token, ledger, rng):
        self.ports = ports
        self.headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self.ledger = ledger
        self.rng = rng

    def get(self, address):
        return self._insist("GET", address, None, self.headers)

    def post(self, address, **body):
        request = "POST", address, json.dumps(body), self.headers | {"Idempotency-Key": str(uuid.uuid4())}
        answer = self._insist(*request)
        if self.rng.random() < SHARE_REPEATED and self._insist(*request) != answer:
            raise Failure(f"POST {address} was repeated with its key, and got another answer.")
        return answer

    def _insist(self, method, address, body, headers):
        path, deadline = urljoin("/api/v1/", urlsplit(address).path), time.monotonic() + SECONDS_TO_WAIT
        while time.monotonic() < deadline:
            try:
                response, content = exchange(self.rng.choice(self.ports), method, path, body, headers)
            except ConnectionRefusedError:
                self.ledger.count("connections refused")
            except (OSError, HTTPException):
                self.ledger.count("requests cut off")
            else:
                if response.status < 500:
                    return self._read(f"{method} {path}", response, content)
                is_orderly = response.status == 503 and response.getheader("Retry-After")
                self.ledger.count("503 answers" if is_orderly else "other 5xx answers")
            self.ledger.count("retries")
            time.sleep(0.2)
        raise Failure(f"{method} {path} had no answer in {SECONDS_TO_WAIT} s.")

    def _read(self, request, response, content):
        if response.getheader("Idempotent-Replayed"):
            self.ledger.count("answers replayed")
        if response.status < 300:
            return json.loads(content)
        is_refusal = response.status == 422 and json.loads(content)["code"] == "refused"
        raise (Refusal if is_refusal else Failure)(f"{request} answered {response.status}: {content.decode()}")
