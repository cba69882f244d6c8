"""A table's row may give its whole `range`, in place of the `up_to` that the engine keeps."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from msgspec import inspect

from rules.engine.names import fold
from rules.engine.pack.checks.mistakes import Mistake, Place
from rules.engine.pack.scales import COUNT, D6, D66, TWO_D6, Scale
from rules.engine.pack.tables import AdvanceRow, Band, ImplantRow, InjuryRow
from rules.files.tidying import Tidier

KEY = "range"
PATTERN = r"([0-9]{1,4})(?: *(?:-|–|—|to) *([0-9]{1,4}))?"


def scale_for(row_type: type, dice: object) -> Scale:
    """`dice` is that of the table which holds the rows, if it names any."""
    if dice == "D66":
        return D66
    scales: dict[type, Scale] = {InjuryRow: D6, ImplantRow: D6, AdvanceRow: TWO_D6}
    return scales.get(row_type, COUNT)


def write_range(after: int | None, up_to: int, scale: Scale) -> str | int:
    """Return the range of a row, given where the one before it ends."""
    start = min(scale.start_after(-1 if after is None else after, up_to), up_to)
    return up_to if start == up_to else f"{start}-{up_to}"


class RangeTidier(Tidier):
    """Reads ranges, and notes the gaps and overlaps between them, which `up_to` alone cannot show."""

    def __init__(self, most: int) -> None:
        super().__init__(most)
        self.starts: dict[Place, int] = {}

    def tidy_struct(self, mapping: dict[str, Any], kind: inspect.StructType, place: Place) -> dict[str, Any]:
        if issubclass(kind.cls, Band):
            mapping = self._with_up_to(mapping, place)
        tidied = super().tidy_struct(mapping, kind, place)
        keys = {fold(key): key for key in mapping}
        for field in kind.fields:
            row = getattr(field.type, "item_type", None)
            if isinstance(row, inspect.StructType) and issubclass(row.cls, Band) and field.name in tidied:
                rows = (*place, keys.get(fold(field.name), field.name))
                for fault in self._check_joins(tidied[field.name], rows, scale_for(row.cls, tidied.get("dice"))):
                    self.note(*fault)
        return tidied

    def _with_up_to(self, row: dict[str, Any], place: Place) -> dict[str, Any]:
        keys = {fold(key): key for key in row}
        if (key := keys.get(KEY)) is None:
            return row
        written, rest = row[key], {other: value for other, value in row.items() if other != key}
        if "upto" in keys:
            self.note((*place, key), f"a row has either '{KEY}' or 'up_to'. Keep one.")
            return rest
        self.slips[*place, "up_to"] = (*place, key)
        found = re.fullmatch(PATTERN, written.strip()) if isinstance(written, str) else None
        if not found or int(found[1]) > int(found[2] or found[1]):
            self.note((*place, key), "expected one number, or a range from low to high, such as 11-15.")
            self.stand_ins.append((*place, key))
            return {**rest, "up_to": "0"}
        self.starts[place] = int(found[1])
        return {**rest, "up_to": found[2] or found[1]}

    def _check_joins(self, rows: list[dict[str, Any]], place: Place, scale: Scale) -> Iterator[Mistake]:
        """Rows that are out of order are left to the engine's check."""
        ends = [row["up_to"] for row in rows]
        in_order = all(low <= high for low, high in pairwise(filter(None, ends)))
        for at, end in enumerate(ends):
            start, before = self.starts.get((*place, at)), ends[at - 1] if at else None
            if start is None or (before is not None and not 0 < before < end):
                continue
            mend = f"Make it {write_range(before, end, scale)}{', or change the row before' if at else ''}."
            if before is not None and start <= before:
                yield Mistake((*place, at), f"this row starts at {start}, and overlaps the one up to {before}. {mend}")
            elif in_order and (gap := scale.gap(before or 0, start)):
                missed = f"{gap[0]} to {gap[1]}" if gap[0] < gap[1] else gap[0]
                yield Mistake((*place, at), f"there is a gap: no row covers {missed}. {mend}")
