"""Each round pairs squads that stand close in the table."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain

from league.fixtures.matching import pair_up
from league.fixtures.round_robin import Opponents

# In a larger field a dead end is a whole season away, and looking for one is slow.
MOST_LOOKED_AHEAD = 24


def swiss_round(points: Mapping[int, int], meetings: Counter[frozenset[int]], byes: Counter[int]) -> list[Opponents]:
    """Pair the entrants, whose `points` are in the table's order. The bye goes to the lowest that can take it.

    A pairing that would force a rematch in the round after gives way to the next best that would not.
    """
    best = _closest(points, meetings, byes)
    if len(points) > MOST_LOOKED_AHEAD or _rematches(best, meetings) or _leaves_a_way_on(best, meetings, byes):
        return best
    for game in reversed(best):
        other = _closest(points, *_after([game], meetings, byes))
        # Setting a bye aside may hand it to someone who has had one.
        is_fair = len(other[-1]) > 1 or byes[other[-1][0]] == byes[best[-1][0]]
        if is_fair and not _rematches(other, meetings) and _leaves_a_way_on(other, meetings, byes):
            return other
    return best


def _closest(points: Mapping[int, int], meetings: Counter[frozenset[int]], byes: Counter[int]) -> list[Opponents]:
    size, least = len(points), min(points.values())
    places = {entrant: place for place, entrant in enumerate(points)}
    # Squaring prefers two small gaps to one large. The gaps in places together never outweigh a point.
    point = size**3

    def cost(a: int, b: int) -> int:
        return (points[a] - points[b]) ** 2 * point + (places[a] - places[b]) ** 2

    worst = (max(points.values()) - least + 1) ** 2 * point * size
    return pair_up(
        list(points), meetings=meetings, byes=byes, cost=cost, bye_cost=lambda e: (size - 1 - places[e]) * worst
    )


def _rematches(games: list[Opponents], meetings: Counter[frozenset[int]]) -> bool:
    return any(meetings[frozenset(game)] for game in games)


def _after(
    games: list[Opponents], meetings: Counter[frozenset[int]], byes: Counter[int]
) -> tuple[Counter[frozenset[int]], Counter[int]]:
    met = Counter(frozenset(game) for game in games if len(game) > 1)
    return meetings + met, byes + Counter(game[0] for game in games if len(game) == 1)


def _leaves_a_way_on(games: list[Opponents], meetings: Counter[frozenset[int]], byes: Counter[int]) -> bool:
    meetings, byes = _after(games, meetings, byes)
    return not _rematches(pair_up(list(chain(*games)), meetings=meetings, byes=byes, cost=lambda a, b: 0), meetings)
