"""Times pages and reports, to compare them with Redis up and down. Every page must load at the first try."""

import time
from contextlib import contextmanager
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from tests.faults.client import exchange
from tests.faults.processes import Failure

TIMED = ("public page", "logged-in page", "report")


class Visitor:
    """Its `club` is its own, and leaves every report unconfirmed."""

    def __init__(self, ports, club, ledger):
        self.ports = ports
        self.club = club
        self.ledger = ledger
        self.cookies = SimpleCookie()

    def log_in(self, username, password):
        self._load(self.ports[0], "/accounts/login/")
        form = {"login": username, "password": password, "csrfmiddlewaretoken": self.cookies["csrftoken"].value}
        self._load(self.ports[0], "/accounts/login/", form, expecting=302)

    def look_round(self, condition):
        """Time each thing on each web process, under the name of the `condition`."""
        for port in self.ports:
            with self._timed("public page", condition):
                self._load(port, urlsplit(self.club.campaign["html_url"]).path, as_stranger=True)
            with self._timed("logged-in page", condition):
                # A stranger would be sent to log in.
                self._load(port, "/accounts/")
            with self._timed("report", condition):
                self.club.report(*self.club.players[:2])

    @contextmanager
    def _timed(self, what, condition):
        began = time.monotonic()
        yield
        self.ledger.time((what, condition), time.monotonic() - began)

    def _load(self, port, path, form=None, *, expecting=200, as_stranger=False):
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        if not as_stranger:
            headers["Cookie"] = "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items())
        response, _ = exchange(port, "POST" if form else "GET", path, form and urlencode(form), headers)
        if response.status != expecting:
            raise Failure(f"{path} answered {response.status}, and not {expecting}.")
        for cookie in [] if as_stranger else response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
