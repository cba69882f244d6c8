"""A skill rating for each player, as a pure function of the games in the order played."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from rules.engine.squad import Result

Who = TypeVar("Who", bound=Hashable)

START = 1000
# Our points to one of openskill's, whose own scale starts at 25.
SCALE = 20
PLACES = {"win": 0, "draw": 1, "loss": 2}


@dataclass(frozen=True)
class Placing(Generic[Who]):
    who: Who
    result: Result
    team: int | None = None


class Skill(NamedTuple):
    rating: int
    doubt: int  # one standard deviation
    change: int  # in the latest game
    games: int


def rate(games: Iterable[Sequence[Placing[Who]]]) -> dict[Who, Skill]:
    """Rate by openskill's Plackett-Luce model. A game in which one player has two sides says nothing, so is skipped."""
    from openskill.models import PlackettLuce, PlackettLuceRating

    model = PlackettLuce()
    beliefs: dict[Who, PlackettLuceRating] = defaultdict(model.rating)
    skills: dict[Who, Skill] = {}
    for seats in games:
        if max(Counter(seat.who for seat in seats).values()) > 1:
            continue
        teams = _teams(seats)
        before = [[beliefs[seat.who] for seat in team] for team in teams]
        after = model.rate(before, ranks=[PLACES[team[0].result] for team in teams])
        for team, rated in zip(teams, after, strict=True):
            for seat, belief in zip(team, rated, strict=True):
                beliefs[seat.who] = belief
                was = skills.get(seat.who, Skill(START, 0, 0, 0))
                rating = round(START + SCALE * (belief.mu - model.mu))
                skills[seat.who] = Skill(rating, round(SCALE * belief.sigma), rating - was.rating, was.games + 1)
    return skills


def _teams(seats: Sequence[Placing[Who]]) -> list[list[Placing[Who]]]:
    teams: dict[Hashable, list[Placing[Who]]] = defaultdict(list)
    for seat in seats:
        teams[seat if seat.team is None else seat.team].append(seat)
    return list(teams.values())
