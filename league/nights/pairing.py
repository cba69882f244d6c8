"""Who should play whom tonight, and why. Squads are entry ids, and nothing here reads the database."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from league.fixtures.matching import pair_up
from rules.engine.names import counted
from rules.engine.pack.words import Words

Sides = tuple[int, ...]


@dataclass(frozen=True)
class DueGame:
    """A fixture that is still to be played."""

    fixture: int
    round: int | None = None
    scenario: str = ""


@dataclass(frozen=True)
class Hall:
    """The squads that wait for a game, and what is known of them."""

    ratings: Mapping[int, int | None]  # of every one; None if it is only a name
    meetings: Mapping[frozenset[int], int] = field(default_factory=dict)
    byes: Mapping[int, int] = field(default_factory=dict)
    due: Mapping[frozenset[int], DueGame] = field(default_factory=dict)  # the most pressing first
    played: Mapping[int, Sequence[str]] = field(default_factory=dict)  # scenarios, the latest first
    words: Words = field(default_factory=Words)

    def times_met(self, sides: Sides) -> int:
        return sum(self.meetings.get(frozenset(pair), 0) for pair in combinations(sides, 2))

    def rating_gap(self, sides: Sides) -> int | None:
        known = [rating for side in sides if (rating := self.ratings[side]) is not None]
        return max(known) - min(known) if len(known) == len(sides) else None


def pair(hall: Hall, squads: Sequence[int]) -> list[Sides]:
    """Give each squad one game, with an odd one alone at the end.

    What counts, in order: as many due fixtures as can be, a bye for whoever has had fewest, as few rematches as can
    be, the earliest of the due fixtures, and similar ratings.
    """
    games: list[Sides] = []
    for sides in hall.due:
        if len(sides) > 2 and sides <= set(squads):
            games.append(tuple(sorted(sides)))
            squads = [squad for squad in squads if squad not in sides]
    fair = _match(hall, squads, hall.byes)
    if len(squads) % 2 and hall.due:
        fair = max(fair, _match(hall, squads, {}), key=lambda pairs: sum(frozenset(p) in hall.due for p in pairs))
    return games + fair


def _match(hall: Hall, squads: Sequence[int], byes: Mapping[int, int]) -> list[Sides]:
    # Squared, so that two small gaps are preferred to one wide one.
    gaps = {frozenset(two): (hall.rating_gap(two) or 0) ** 2 for two in combinations(squads, 2)}
    all_gaps = sum(sorted(gaps.values())[-len(squads) :]) + 1
    all_meetings = sum(hall.meetings.get(two, 0) for two in gaps) + 1
    rounds = list(dict.fromkeys(game.round for game in hall.due.values()))

    def cost(one: int, other: int) -> int:
        two = frozenset((one, other))
        return rounds.index(hall.due[two].round) * all_gaps if two in hall.due else gaps[two]

    meetings = {two: all_meetings + hall.meetings.get(two, 0) for two in gaps if two not in hall.due}
    return pair_up(squads, meetings=meetings, byes=byes, cost=cost)


def best_host(hall: Hall, squad: int, games: Sequence[Sides]) -> Sides | None:
    """Choose the game that the odd squad should make three-way. A due fixture is played as it was drawn."""
    hosts = [sides for sides in games if len(sides) == 2 and frozenset(sides) not in hall.due]

    def fit(sides: Sides) -> tuple[int, int]:
        return sum(hall.times_met((squad, side)) for side in sides), hall.rating_gap((*sides, squad)) or 0

    return min(hosts, key=fit, default=None)


def reason_for(hall: Hall, sides: Sides, *, by_hand: bool = False) -> str:
    """State the facts behind a game, for its players to read."""
    said = ["The organiser's choice."] if by_hand else []
    if len(sides) == 1:
        return " ".join([*said, f"The odd one out{'' if hall.byes.get(sides[0]) else ', for the first time'}."])
    if due := hall.due.get(frozenset(sides)):
        which = f"Their fixture from round {due.round}" if due.round else "The game that they arranged"
        return " ".join([*said, f"{which}."])
    met, gap = hall.times_met(sides), hall.rating_gap(sides)
    if len(sides) > 2:
        said += ["Three-way, so that nobody sits out.", "Some have met before." if met else "None of them has met."]
    else:
        said.append(f"A rematch: they have met {_times(met)}." if met else "They have not met.")
    if gap is not None:
        said.append(f"They are {f'{gap} apart' if gap else 'level'} in {hall.words.rating}.")
    return " ".join(said)


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or counted(number, "time")
