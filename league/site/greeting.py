"""What `serve` prints once it is ready."""

import sys

from django.conf import settings
from django.core.management.color import supports_color

from league.site.addresses import EVERY_INTERFACE, address_of, is_local


def greeting(host: str, port: int, addresses: list[str]) -> str:
    """`addresses` are those served, the likeliest first."""
    if settings.MUSTERBOOK_URL:
        address, others = settings.MUSTERBOOK_URL, []
        lines = [f"Musterbook is at {address}/ (listening on {address_of(host, port)}). Press Ctrl-C to stop."]
    else:
        address, *others = addresses
        lines = [f"Musterbook is at {address}/. Press Ctrl-C to stop."]
    if is_local(address_of(host, port)):
        return lines[0]
    if is_local(address):
        if host in EVERY_INTERFACE and not settings.MUSTERBOOK_URL:
            lines.append("This machine is on no network, so phones cannot reach it. Join one, then start again.")
        return "\n".join(lines)

    from league.site.qr import draw_qr_code

    code = draw_qr_code(f"{address}/", encoding=sys.stdout.encoding or "ascii", colour=supports_color())
    lines += ["To open it on a phone, scan this:", "", code, ""]
    if others:
        lines.append(f"If phones cannot reach that, set MUSTERBOOK_URL to another address: {', '.join(others)}")
    return "\n".join(lines)
