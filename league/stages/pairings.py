"""The next rounds of a stage, from the campaign as it stands."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Min, Q

from league.fixtures.meetings import History, history_in, history_of
from league.fixtures.models import Fixture
from league.fixtures.round_robin import Opponents, legs_complete, rounds_to_come
from league.stages.field import field_of
from league.stages.models import Stage
from league.stages.swiss import swiss_round
from league.standings.services import table_of
from rules.engine.names import counted


class Pairing(NamedTuple):
    entry_ids: Opponents
    reason: str = ""


def history_within(stage: Stage, *, without: Q | None = None) -> History:
    """Its own fixtures, and others in its rounds. The first stage also has all earlier rounds, and imported games."""
    campaign = stage.campaign
    if stage.number == 1:
        others, battles = Q(stage=None, round__isnull=False), campaign.battles.filter(fixture=None).exclude(sheet=None)
    else:
        first = stage.fixtures.aggregate(first=Min("round"))["first"]
        others, battles = Q(stage=None, round__gte=first) if first else Q(), campaign.battles.none()
    fixtures = Fixture.objects.filter(Q(stage=stage) | others, campaign=campaign)
    return history_in(fixtures.exclude(without or Q()), battles)


def round_robin_rounds(stage: Stage, legs: int) -> Iterator[list[Pairing]]:
    """The rest of the round-robin or, if it is complete, another."""
    entrants, history = list(field_of(stage).values_list("pk", flat=True)), history_within(stage)
    legs *= legs_complete(entrants, history.meetings) // legs + 1
    for games in rounds_to_come(entrants, history.meetings, history.byes, legs):
        yield [Pairing(game) for game in games]


def swiss_rounds(stage: Stage) -> Iterator[list[Pairing]]:
    """One round, since the next depends on its results."""
    names, history = dict(field_of(stage).values_list("pk", "name")), history_of(stage.campaign)
    rows = {row.entry_id: row for row in table_of(stage.campaign) if row.entry_id in names}
    squad = stage.campaign.words.squad
    is_level = len({row.rank for row in rows.values()}) == 1

    def standing(pk: int) -> str:
        return f"{names[pk]} was in place {rows[pk].rank} on {counted(rows[pk].points, 'point')}"

    def reason(game: Opponents) -> str:
        table = f"Every {squad} was level" if is_level else ", and ".join(map(standing, game))
        if len(game) == 1:
            return f"{table}. The bye goes as low in the table as it can, to a {squad} with the fewest byes."
        if history.meetings[frozenset(game)]:
            return f"{table}. They have met, but every pairing that shares the byes fairly has a rematch."
        return f"{table}. They have not met."

    games = swiss_round({pk: row.points for pk, row in rows.items()}, history.meetings, history.byes)
    yield [Pairing(game, reason(game)) for game in games]
