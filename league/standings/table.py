"""The table, as a pure function of the battles and the scoring."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from league.battles.reports import BattleReport


@dataclass(frozen=True)
class Row:
    entry_id: int
    rank: int
    played: int
    won: int
    drawn: int
    lost: int
    points: int
    inflicted: int
    suffered: int


def compute_table(entry_ids: Iterable[int], reports: Iterable[BattleReport], points: Mapping[str, int]) -> list[Row]:
    """Rank by points, then wins, then casualties inflicted less those suffered. Entries level on all share a rank.

    In a game of several sides, the casualties inflicted are those that a side's members were credited with.
    """
    tallies: dict[int, Counter[str]] = defaultdict(Counter, {entry: Counter() for entry in entry_ids})
    for report in reports:
        for side in report.sides:
            inflicted = sum(deeds.kills for deeds in side.deeds)
            if len(report.sides) == 2:
                inflicted = sum(other.casualties for other in report.opponents_of(side))
            tally = {"points": points[side.result], "inflicted": inflicted, "suffered": side.casualties}
            tallies[side.entry].update({side.result: 1, **tally})

    merits = {entry: (t["points"], t["win"], t["inflicted"] - t["suffered"]) for entry, t in tallies.items()}
    order = sorted(sorted(tallies), key=merits.__getitem__, reverse=True)
    ranks: dict[tuple[int, int, int], int] = {}
    return [
        Row(
            entry_id=entry,
            rank=ranks.setdefault(merits[entry], place),
            played=tally["win"] + tally["draw"] + tally["loss"],
            won=tally["win"],
            drawn=tally["draw"],
            lost=tally["loss"],
            points=tally["points"],
            inflicted=tally["inflicted"],
            suffered=tally["suffered"],
        )
        for place, (entry, tally) in enumerate(((entry, tallies[entry]) for entry in order), 1)
    ]
