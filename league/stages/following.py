"""What follows from a campaign's results: who is still to play whom, and the table."""

from league.accounts.models import User
from league.campaigns.models import Campaign, Entry
from league.fixtures.byes import give_byes_for
from league.fixtures.progress import unplayed, without_byes
from league.stages.formats import FORMATS
from league.standings.services import queue_table


def follow_results(campaign: Campaign, by: User | None) -> None:
    """Call it, with the campaign locked, after anything that decides a fixture or leaves it to be played again."""
    for entry in _gone_but_awaited(campaign):
        give_byes_for(campaign, entry)
    for stage in campaign.stages.filter(format__in=[name for name, format in FORMATS.items() if format.advance]):
        if advance := FORMATS[stage.format].advance:
            advance(stage, by)
    queue_table(campaign.pk)


def _gone_but_awaited(campaign: Campaign) -> list[Entry]:
    """Those who left while a game of theirs had a report or a forfeit, which it has since lost."""
    games = unplayed(without_byes(campaign.fixtures.all()))
    return list(campaign.entries.filter(state=Entry.State.WITHDRAWN, fixture_sides__fixture__in=games).distinct())
