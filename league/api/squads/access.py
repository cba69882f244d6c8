"""The squad that a request names, and the campaign that a new one is for."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse
from rest_framework import serializers
from rest_framework.request import Request

from league.access import campaigns_visible_to, is_organiser
from league.api.authentication import InsufficientScope
from league.pages import user_of
from rosters.access import Terms, squad_policy
from rosters.models import Squad

TAGS = ["squads"]


def visible_squad(request: Request, squad_id: int) -> Squad:
    return get_object_or_404(squad_policy().visible_to(request.user), pk=squad_id)


def own_squad(request: Request, squad_id: int) -> Squad:
    squad = visible_squad(request, squad_id)
    if not squad_policy().can_change(request.user, squad):
        raise PermissionDenied(f"Offers are made only to a {squad.words.squad}'s own player, while its campaign runs.")
    return squad


class DestinationQuery(serializers.Serializer[Any]):
    campaign = serializers.IntegerField(
        required=False, help_text="One that you play in or organise. The draft gets its rules and its budget."
    )
    invite = serializers.RegexField(
        r"^[A-Za-z0-9_-]+$",
        required=False,
        max_length=64,
        help_text="Likewise, for a campaign that you have yet to join: the last part of its invite link.",
    )


def destination_of(request: Request, query: dict[str, Any]) -> tuple[str, Terms | None]:
    """Return the page where the draft is to be entered and its terms, if a `DestinationQuery` names a campaign."""
    if "invite" in query:
        page = reverse("join", args=[query["invite"]])
    elif "campaign" in query:
        campaign = get_object_or_404(campaigns_visible_to(request.user), pk=query["campaign"])
        if is_organiser(request.user, campaign.pk):
            page = reverse("new-entry", args=[campaign.pk])
        elif entry := campaign.entries.filter(player=user_of(request), removed=False).first():
            page = reverse("replace-squad", args=[entry.pk])
        else:
            raise PermissionDenied("A campaign's rules are for its members, and for those who send its 'invite'.")
    elif squad_policy().can_draft(request.user, ""):
        return "", None
    else:
        raise InsufficientScope("This token is for one campaign. Name it with 'campaign', or send its 'invite'.")
    if terms := squad_policy().terms_at(request.user, page):
        return page, terms
    raise Http404
