"""Every HTTP request that Musterbook makes: only to addresses that the host allows, with no redirect or proxy."""

import json
import re
import socket
import ssl
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import closing, contextmanager, suppress
from functools import cache
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit, urlunsplit

from django.conf import settings

from league.site.destinations import Address

# For the whole request, from looking up the name to the answer's last header.
TIMEOUT_SECONDS = 10
PORTS = {"http": 80, "https": 443}
HEADERS = {"Content-Type": "application/json", "User-Agent": "Musterbook"}
HOST = re.compile(r"(?:[a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?|[0-9a-f.]*:[0-9a-f:.]+")
NOT_A_URL = "Give a full URL that starts with https:// or http://, with no login, spaces or accents in it."
NOT_ALLOWED = "That address is private or local, or otherwise barred. The host can allow it in MUSTERBOOK_OUTBOUND."


class Unreachable(Exception):
    """No answer came. It says nothing of the URL, which may be a secret."""


class Forbidden(Unreachable):
    """Nothing was sent, and trying again will not help. The message is a sentence for an organiser."""


class Target(NamedTuple):
    is_secure: bool
    host: str
    port: int
    authority: str
    path: str


def target_of(url: str) -> Target:
    """Raise Forbidden for what can be told without looking the name up."""
    try:
        parts = urlsplit(url)
        host, port = parts.hostname or "", PORTS[parts.scheme] if parts.port is None else parts.port
    except (KeyError, ValueError):
        raise Forbidden(NOT_A_URL) from None
    if not (parts.scheme in PORTS and port and HOST.fullmatch(host) and re.fullmatch("[!-~]+", url)):
        raise Forbidden(NOT_A_URL)
    if "@" in parts.netloc:
        raise Forbidden(NOT_A_URL)
    with suppress(ValueError):
        _check([ip_address("127.0.0.1" if host == "localhost" else host)])
    path = urlunsplit(("", "", parts.path or "/", parts.query, ""))
    return Target(parts.scheme == "https", host, port, parts.netloc, path)


def post_json(url: str, body: object) -> int:
    return post(url, json.dumps(body).encode(), {})


def post(url: str, body: bytes, headers: Mapping[str, str]) -> int:
    """Give the status of the answer, whose body is never read.

    The name is looked up once, and the connection goes to an address that was checked, so it cannot change between.
    """
    if not settings.MUSTERBOOK_OUTBOUND:
        raise Forbidden("This site's host has turned off requests to other servers.")
    target, deadline = target_of(url), time.monotonic() + TIMEOUT_SECONDS
    try:
        addresses = _resolve_by(deadline, target.host)
        _check(addresses)
        with _connect_by(deadline, addresses, target.port) as plain, _cut_off_at(deadline, plain):
            return _exchange(plain, target, body, headers)
    except (OSError, HTTPException, ValueError) as error:
        raise Unreachable(type(error).__name__) from None


def resolve(host: str) -> list[Address]:
    return [ip_address(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


def connect(address: Address, port: int, timeout: float) -> socket.socket:
    return socket.create_connection((str(address), port), timeout)


@cache
def tls_context() -> ssl.SSLContext:
    return ssl.create_default_context()


def _check(addresses: Sequence[Address]) -> None:
    if not all(address in settings.MUSTERBOOK_OUTBOUND for address in addresses):
        raise Forbidden(NOT_ALLOWED)


def _seconds_until(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return left


def _resolve_by(deadline: float, host: str) -> list[Address]:
    """The system's resolver takes no timeout, so it gets a thread that can be left behind."""
    found: Future[list[Address]] = Future()

    def look_up() -> None:
        try:
            found.set_result(resolve(host))
        except Exception as error:
            found.set_exception(error)

    threading.Thread(target=look_up, daemon=True).start()
    return found.result(_seconds_until(deadline))


def _connect_by(deadline: float, addresses: Sequence[Address], port: int) -> socket.socket:
    *others, last = addresses
    for address in others:
        with suppress(OSError):
            return connect(address, port, _seconds_until(deadline) / 3)
    return connect(last, port, _seconds_until(deadline))


@contextmanager
def _cut_off_at(deadline: float, plain: socket.socket) -> Iterator[None]:
    """A socket's own timeout starts again with each byte, so an answer that trickles in would never meet it."""
    plain.settimeout(_seconds_until(deadline))
    # A copy, since TLS takes the original over.
    with plain.dup() as handle:

        def cut_off() -> None:
            with suppress(OSError):
                handle.shutdown(socket.SHUT_RDWR)

        timer = threading.Timer(_seconds_until(deadline), cut_off)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()
            # Whatever was made of an answer that was cut off, it counts as a timeout.
            _seconds_until(deadline)


def _exchange(plain: socket.socket, target: Target, body: bytes, headers: Mapping[str, str]) -> int:
    with closing(HTTPConnection(target.host, target.port)) as connection:
        connection.auto_open = False
        name = target.host.removesuffix(".")
        connection.sock = tls_context().wrap_socket(plain, server_hostname=name) if target.is_secure else plain
        connection.request("POST", target.path, body, {"Host": target.authority, **HEADERS, **headers})
        with connection.getresponse() as response:
            return response.status
