"""How a simulated campaign gets its games. A format yields each round once the one before has been played."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count
from django.utils import timezone

from league.campaigns.models import Campaign
from league.fixtures.draw import draw_round_robin
from league.fixtures.models import Fixture
from league.simulation.season import Season


@dataclass(frozen=True)
class Format:
    usual_rounds: Callable[[int], int]  # for so many squads
    rounds: Callable[[Season, int], Iterator[list[Fixture]]]


def games_in(campaign: Campaign, round: int) -> list[Fixture]:
    """Return a round's fixtures without its byes."""
    fixtures = campaign.fixtures.filter(round=round).annotate(size=Count("sides"))
    return list(fixtures.filter(size__gt=1).order_by("number"))


def _round_robin(season: Season, rounds: int) -> Iterator[list[Fixture]]:
    """One round a week, ending yesterday. Once everyone has met, they meet again."""
    for played in range(rounds):
        if not season.campaign.fixtures.filter(round=played + 1).exists():
            draw_round_robin(
                campaign_id=season.campaign.pk,
                by=season.organiser,
                after_round=played,
                rounds=rounds - played,
                first_date=timezone.localdate() - timedelta(days=1, weeks=rounds - played - 1),
            )
        yield games_in(season.campaign, played + 1)


FORMATS = {"round-robin": Format(lambda squads: squads - 1 + squads % 2, _round_robin)}
