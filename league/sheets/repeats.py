"""Which of a sheet's games the campaign has already.

Games are compared by what they say, never by their rows, so a sheet may grow, be sorted or be saved another way. Each
battle accounts for one row at most, so two identical games on one day stay two.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

import msgspec

from league.battles.imported import scenario_ids
from league.battles.models import Battle, Revision
from league.battles.reports import BattleReport
from league.campaigns.models import Campaign
from league.sheets.names import Target
from rules.engine.names import fold
from rules.versions import pack_of


class Gist(NamedTuple):
    day: date | None
    results: frozenset[tuple[Target, str]]
    scenario: str  # its id in the pack, or else its folded name

    @property
    def sides(self) -> frozenset[Target]:
        return frozenset(side for side, _ in self.results)


class Repeats(NamedTuple):
    same: dict[int, int]  # a battle's id, by the game's place in the list
    disputed: dict[int, int]  # the same sides on the same day, with another result


def gists_in(campaign: Campaign) -> Iterator[tuple[int, Gist]]:
    """An imported game is known as it was imported too, so that its sheet cannot undo a correction or a voiding."""
    reported = campaign.battles.exclude(state__in=[Battle.State.DRAFT, Battle.State.VOID]).order_by("played_at")
    first = Revision.objects.filter(battle__campaign=campaign, kind=Revision.Kind.IMPORTED, battle__version__gt=1)
    zone, known = campaign.zone, scenario_ids(campaign.pack)
    for pk, rules_id, data in (
        *reported.values_list("pk", "rules", "report_data"),
        *first.values_list("battle", "battle__rules", "report_data"),
    ):
        report = msgspec.convert(data, BattleReport)
        day = report.day_in(zone)
        results = frozenset((side.entry, side.result) for side in report.sides)
        # The club may since have written a scenario of that name, or renamed the one that was played.
        name = fold(pack_of(rules_id).scenarios[report.scenario].name if report.scenario else report.other_scenario)
        for scenario in dict.fromkeys([report.scenario or name, known.get(name, name)]):
            yield pk, Gist(day, results, scenario)


def find_repeats(games: Sequence[Gist], battles: Sequence[tuple[int, Gist]]) -> Repeats:
    found = Repeats({}, {})
    spent: set[int] = set()

    def pair(
        into: dict[int, int], of_game: Callable[[Gist], Hashable], of_battle: Callable[[Gist], Hashable] | None = None
    ) -> None:
        """Pair the games and battles that are left, where their keys agree. A false key pairs with nothing."""
        waiting = defaultdict(list)
        for pk, gist in reversed(battles):
            if pk not in spent:
                waiting[(of_battle or of_game)(gist)].append(pk)
        for place, game in enumerate(games):
            if place not in found.same and place not in found.disputed and (key := of_game(game)):
                while waiting[key] and place not in into:
                    if (pk := waiting[key].pop()) not in spent:
                        into[place] = pk
                        spent.add(pk)

    def unnamed(gist: Gist) -> Gist:
        return gist._replace(scenario="")

    pair(found.same, lambda gist: gist)
    pair(found.same, unnamed, lambda gist: gist)
    pair(found.same, lambda gist: gist, unnamed)
    if found.same:
        # It is a sheet that we have seen, so a near miss is a row that has been edited since.
        pair(found.same, unnamed)
        pair(found.same, lambda gist: gist._replace(day=None), lambda gist: gist)
    pair(found.disputed, lambda gist: gist.day and (gist.day, gist.sides, gist.scenario))
    return found
