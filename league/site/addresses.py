"""Where this installation is reached, for links that leave it: mail, feeds and invites."""

from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8000
# With the loopback address that each includes.
EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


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


def shareable_url(path: str, request: HttpRequest) -> str:
    """Make a link for its maker to pass on. One made at 127.0.0.1 gets the address that other devices can reach."""
    own, served = absolute_url(path, request), absolute_url(path)
    is_useless_elsewhere = is_local(own) or urlsplit(own).hostname in EVERY_INTERFACE
    return served if is_useless_elsewhere and not is_local(served) else own


def is_local(url: str) -> bool:
    """Say whether a URL leads each device back to itself."""
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def addresses_served(host: str, port: int) -> list[str]:
    """Give at least one address for a server that listens on `host`, the likeliest to work from a phone first."""
    if host not in EVERY_INTERFACE:
        return [address_of(host, port)]
    from league.site.network import network_addresses

    names = network_addresses(ip_address(host).version) or [EVERY_INTERFACE[host]]
    return [address_of(name, port) for name in names]


def address_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def served_address_file() -> Path:
    """`serve` notes its address here, so that commands such as `reset_link` print links that work."""
    return settings.MUSTERBOOK_DATA / "address"
