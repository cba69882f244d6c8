"""Who may make an account for themselves, under the host's MUSTERBOOK_SIGNUP."""

from urllib.parse import urlsplit

from django.conf import settings
from django.urls import Resolver404, resolve

from league.campaigns.models import Campaign, Entry


def may_sign_up(destination: str) -> bool:
    """`destination` is the page that the visitor is on the way to, or blank."""
    if settings.MUSTERBOOK_SIGNUP == "invite":
        return _is_invitation(destination)
    return settings.MUSTERBOOK_SIGNUP == "open"


def _is_invitation(destination: str) -> bool:
    """Whether it is a link that would let its holder into a campaign today."""
    try:
        page = resolve(urlsplit(destination).path)
    except (Resolver404, ValueError):
        return False
    token = page.kwargs.get("token")
    match page.view_name:
        case "join":
            return Campaign.objects.filter(invite_token=token, takes_entries=True, finished_at=None).exists()
        case "co-organise":
            return Campaign.objects.filter(organiser_token=token).exists()
        case "claim":
            return Entry.objects.filter(claim_token=token, player=None, state=Entry.State.ACTIVE).exists()
    return False
