"""For the organiser's pages."""

from datetime import datetime, timedelta
from typing import Any

from django.template import Library
from django.utils import timezone
from django.utils.safestring import mark_safe
from django.utils.timesince import timesince

from league.site.addresses import is_local
from league.site.qr import qr_code_svg

register = Library()


@register.inclusion_tag("desk/invite.html")
def invite(link: str, look: str = "") -> dict[str, Any]:
    """The link to copy, with its QR code if another device could open it, and otherwise with how to make it so."""
    return {"link": link, "look": look, "code": None if is_local(link) else mark_safe(qr_code_svg(link))}


@register.filter
def elapsed(since: datetime) -> str:
    """Such as "2 days". It is blank for the first minute."""
    return timesince(since) if timezone.now() - since >= timedelta(minutes=1) else ""
