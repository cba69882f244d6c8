"""Checking brought lists again, when something that they were checked against has changed."""

from django.db.models import prefetch_related_objects

from league.armies.matchup import matchups_of, terms_for, with_lists
from league.armies.models import BroughtList
from league.battles.models import Battle
from league.campaigns.models import Campaign
from league.fixtures.models import Fixture
from league.notices.sending import notify


def recheck_lists(campaign: Campaign, fixture: Fixture | None = None) -> None:
    """Cover a locked campaign's games that have no report, or one of them. Tell all its sides of a list that fails."""
    if campaign.pack.has_squads:
        return
    reports = campaign.battles.exclude(state__in=[Battle.State.VOID, Battle.State.DRAFT]).exclude(fixture=None)
    games = campaign.fixtures.filter(pk__in=BroughtList.objects.values("side__fixture"))
    games = games.exclude(pk__in=reports.values("fixture"))
    prefetch_related_objects([campaign], "detachment_charts")
    checked = []
    for game in with_lists(games.filter(pk=fixture.pk) if fixture else games):
        terms, sides = terms_for(campaign, game), game.sides.all()
        for matchup in matchups_of(sides).values():
            if (brought := matchup.brought) is None:
                continue
            problems = matchup.check(brought.army, terms).problems
            if problems and brought.is_legal and len(sides) > 1 and not game.forfeiters:
                text = f"{game}: the list of {matchup.side} is no longer legal. {problems[0].message}"
                players = [side.entry.player_id for side in sides]
                notify(campaign, players, "list-illegal", text, game.get_absolute_url())
            brought.terms, brought.is_legal = terms, not problems
            checked.append(brought)
    BroughtList.objects.bulk_update(checked, ["terms_data", "is_legal"], batch_size=100)
