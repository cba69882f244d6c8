"""The part that army lists add to a fixture's page, and to a battle's."""

from django.template import Library

from league.armies.bringing import brings_for
from league.armies.matchup import Matchup, matchups_of, sides_with_lists
from league.campaigns.models import Campaign, Entry
from league.campaigns.selectors import SeenCampaign
from league.fixtures.models import Fixture
from rosters.access import Visitor

register = Library()


@register.simple_tag
def matchups_at(campaign: Campaign, fixture: Fixture | None) -> dict[int, Matchup]:
    if fixture is None or campaign.pack.has_squads:
        return {}
    return matchups_of(sides_with_lists().filter(fixture=fixture))


@register.filter
def matchup_of(matchups: dict[int, Matchup], entry_id: int) -> Matchup | None:
    return matchups.get(entry_id)


@register.simple_tag
def brings_list(entry: Entry, user: Visitor, campaign: SeenCampaign) -> bool:
    return brings_for(entry, user.pk, organises=campaign.is_organiser)
