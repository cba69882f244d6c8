"""Where this installation is reached, for links that leave it: mail, feeds and invites."""

import socket
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8000
EVERY_INTERFACE = ("0.0.0.0", "::")


def absolute_url(path: str, request: HttpRequest | None = None) -> str:
    """Make a full link to `path`, from MUSTERBOOK_URL or else the address served.

    Pass the request only for a link shown to the person who made it: its Host header is theirs to choose.
    """
    if settings.MUSTERBOOK_URL:
        return f"{settings.MUSTERBOOK_URL}{path}"
    if request is not None:
        return request.build_absolute_uri(path)
    try:
        return served_address_file().read_text() + path
    except OSError:
        return address_of(DEFAULT_HOST, DEFAULT_PORT) + path


def address_of(host: str, port: int) -> str:
    name = socket.gethostname() if host in EVERY_INTERFACE else host
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"


def served_address_file() -> Path:
    """`serve` notes its address here, so that commands such as `reset_link` print links that work."""
    return settings.MUSTERBOOK_DATA / "address"
