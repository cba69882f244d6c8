"""Who may take a campaign's own rules away in a draft. They are for its players, its organisers and those invited."""

from urllib.parse import urlsplit

from django.db.models import Q
from django.urls import Resolver404, resolve, reverse

from league.campaigns.models import Campaign


def pages_entering(campaign: Campaign) -> list[str]:
    """Return every destination that a draft which is being built for the campaign may have."""
    entries = campaign.entries.filter(removed=False).values_list("pk", flat=True)
    pages = [reverse("join", args=[campaign.invite_token]), reverse("new-entry", args=[campaign.pk])]
    return pages + [reverse("replace-squad", args=[pk]) for pk in entries]


def campaign_entered_at(path: str, *, is_member: Q) -> Campaign | None:
    """Return the campaign that takes squads at this page, for someone who is a member or has its invite link."""
    try:
        page = resolve(urlsplit(path).path)
    except Resolver404:
        return None
    match page.view_name:
        case "join":
            wanted = Q(invite_token=page.kwargs["token"]) & (is_member | Q(takes_entries=True, finished_at=None))
        case "new-entry":
            wanted = Q(pk=page.kwargs["campaign_id"]) & is_member
        case "replace-squad":
            wanted = Q(entries__id=page.kwargs["entry_id"]) & is_member
        case _:
            return None
    campaign = Campaign.objects.filter(wanted).first()
    return campaign if campaign and campaign.pack.has_squads else None
