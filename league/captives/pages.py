"""Finding the captive that a page is about."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from league.campaigns.models import entry_of
from league.captives.selectors import CaptivePage
from rosters.access import Visitor, squad_policy


def captive_or_404(visitor: Visitor, squad_id: int, member: str) -> CaptivePage:
    squad = get_object_or_404(squad_policy().visible_to(visitor), pk=squad_id)
    entry = entry_of(squad)
    found = next((candidate for candidate in squad.state.members if candidate.key == member), None)
    if found is None or entry is None:
        raise Http404
    return CaptivePage(entry.campaign, squad, found, visitor)
