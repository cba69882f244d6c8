"""What differs in the tables, roll by roll, and in a pack's other figures."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

from rules.engine.names import counted, describe_dice, listed
from rules.engine.pack.differences.fields import Difference, capitalised, changed
from rules.engine.pack.pack import Pack
from rules.engine.pack.tables import AdvanceRow, Band, InjuryRow, SaleRow, ShardRow, UpkeepRow, look_up

D6 = range(1, 7)
D66 = [10 * tens + units for tens in D6 for units in D6]
RESULTS = {
    "dead": "dies",
    "multiple": "rolls several more times",
    "robbed": "loses its gear",
    "captured": "is captured",
    "pit": "fights in the pits",
}
Wording = Callable[[Pack, Any], str]


def table_differences(old: Pack, new: Pack) -> Iterator[Difference]:
    pair, was, now = _Pair(old, new), old.tables, new.tables
    for key, table in now.injuries.items():
        if before := was.injuries.get(key):
            rolls = D66 if table.dice == "D66" else D6
            yield from pair.table(f"{_title(key)} injury table", before, table, "rows", rolls, _injury)
    for key, advances in now.advances.items():
        if earlier := was.advances.get(key):
            yield from pair.table(f"{_title(key)} advance table", earlier, advances, "rows", None, _advance, first=2)
    yield from pair.table("exploration table", was.exploration, now.exploration, "rows", None, _shards)
    yield from pair.table("income table", was.income, now.income, "rows", None, _sale, unit=" models")
    yield from pair.table("requisition", was.requisition, now.requisition, "upkeep", None, _upkeep, unit=" models")
    for kind, noun in (("injuries", "injury"), ("advances", "advance")):
        for key in sorted(getattr(was, kind).keys() ^ getattr(now, kind).keys()):
            fate = "is new" if key in getattr(now, kind) else "is gone"
            yield Difference("Tables", f"The {_title(key)} {noun} table {fate}.")
    told = ("injuries", "advances", "exploration", "income", "requisition")
    for phrase in (*changed(old, old.ruleset, new, new.ruleset), *changed(old, was, new, now, skip=told)):
        yield Difference("Other figures", f"{capitalised(phrase)}.")
    for key, ruling in new.rulings.items():
        if old.rulings.get(key) != ruling:
            yield Difference("Rulings", f"Ruling {key} {'is reworded' if key in old.rulings else 'is new'}.", (ruling,))


def _title(key: str) -> str:
    return key.replace("-", " ")


class _Pair:
    def __init__(self, old: Pack, new: Pack) -> None:
        self.old, self.new = old, new

    def table(
        self,
        title: str,
        was: Any,
        now: Any,
        field: str,
        rolls: Sequence[int] | None,
        word: Wording,
        *,
        first: int = 1,
        unit: str = "",
    ) -> Iterator[Difference]:
        """Without `rolls`, the table runs from `first` and its last row has no end."""
        if was == now:
            return
        figures = map(capitalised, changed(self.old, was, self.new, now, skip=(field,)))
        before, after = getattr(was, field), getattr(now, field)
        # A row's ends are all that can tell one stretch of an open table from the next.
        ends = {row.up_to + step for row in (*before[:-1], *after[:-1]) for step in (0, 1)}
        points = list(rolls or sorted(point for point in {first, *ends} if point >= first))
        lines = []
        for (old_row, new_row), group in groupby(points, lambda roll: (_row(before, roll), _row(after, roll))):
            stretch = list(group)
            span = _span(stretch[0], stretch[-1], is_open=not rolls and stretch[-1] == points[-1]) + unit
            then, told = (word(p, row) if row else "nothing" for p, row in ((self.old, old_row), (self.new, new_row)))
            if told != then:
                lines.append(f"{span}: {told}, in place of {then}")
            elif (text := getattr(new_row, "text", "")) != getattr(old_row, "text", ""):
                lines.append(f"{span}: {told} reads “{text}”")
        if details := (*figures, *lines):
            yield Difference("Tables", f"The {title} has changed.", details)


def _row(rows: Sequence[Band], roll: int) -> Band | None:
    return look_up(rows, roll) if rows else None


def _span(first: int, last: int, *, is_open: bool = False) -> str:
    return f"{first} or more" if is_open else str(first) if first == last else f"{first}–{last}"


def _injury(pack: Pack, row: InjuryRow) -> str:
    lasting = [pack.injuries[key].name for key in (row.injury, *row.also) if key]
    games = "D3 games" if row.misses_d3 else counted(row.misses, "game") if row.misses else ""
    xp = describe_dice(row.xp_dice, row.xp)
    starts = (1, *(further.up_to + 1 for further in row.then))
    further = "; ".join(f"{_span(n, r.up_to)} {_injury(pack, r)}" for n, r in zip(starts, row.then, strict=False))
    parts = [
        RESULTS.get(row.result, ""),
        lasting and f"keeps {listed(lasting)}",
        games and f"misses {games}",
        xp and f"gains {xp} {pack.words.xp}",
        further and f"then a D6: {further}",
    ]
    return f"{row.name} ({', '.join(str(part) for part in parts if part) or 'no effect'})"


def _advance(pack: Pack, row: AdvanceRow) -> str:
    gains = [*(["a skill"] if row.skill else []), *(f"+1 {stat}" for stat in row.stats)]
    how = "" if len(row.stats) < 2 else " (the player's choice)" if row.player_picks else " (by a D6)"
    return listed(gains, "or") + how if gains else "nothing" if row.nothing else "a re-roll"


def _shards(pack: Pack, row: ShardRow) -> str:
    return counted(row.shards, "shard")


def _sale(pack: Pack, row: SaleRow) -> str:
    return f"shards sell for {' / '.join(map(pack.money, row.pays))}"


def _upkeep(pack: Pack, row: UpkeepRow) -> str:
    return f"{row.percent}% upkeep"
