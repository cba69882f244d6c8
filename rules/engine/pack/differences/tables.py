"""What differs in the tables, roll by roll, and in a pack's other figures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from rules.engine.pack.differences.fields import Difference, capitalised, changed
from rules.engine.pack.pack import Pack
from rules.engine.pack.scales import COUNT, D6, TWO_D6, Scale, describe_span, scale_of
from rules.engine.pack.tables import SINGLE_TABLES, Band, Criterion, look_up
from rules.engine.pack.wording.rows import describe_row

# A bonus can take an advance roll past 12.
ADVANCES = replace(TWO_D6, last=None)
TOLD_BY_ROW = ("injuries", "advances", *SINGLE_TABLES)


def table_differences(old: Pack, new: Pack) -> Iterator[Difference]:
    was, now = old.tables, new.tables
    yield from _changed_tables(old, new)
    for kind, noun in (("injuries", "injury"), ("advances", "advance")):
        for key in sorted(getattr(was, kind).keys() ^ getattr(now, kind).keys()):
            fate = "is new" if key in getattr(now, kind) else "is gone"
            yield Difference("Tables", f"The {_title(key)} {noun} table {fate}.")
    for phrase in (*changed(old, old.ruleset, new, new.ruleset), *changed(old, was, new, now, skip=TOLD_BY_ROW)):
        yield Difference("Other figures", f"{capitalised(phrase)}.")
    for key, ruling in new.rulings.items():
        if old.rulings.get(key) != ruling:
            yield Difference("Rulings", f"Ruling {key} {'is reworded' if key in old.rulings else 'is new'}.", (ruling,))


def _title(key: str) -> str:
    return key.replace("-", " ")


def _changed_tables(old: Pack, new: Pack) -> Iterator[Difference]:
    was, now = old.tables, new.tables
    pairs: list[tuple[str, str, Any, Any, Scale, str]] = [
        *(
            (f"{_title(key)} injury", f"injuries/{key}", was.injuries.get(key), table, scale_of(table), "")
            for key, table in now.injuries.items()
        ),
        *(
            (f"{_title(key)} advance", f"advances/{key}", was.advances.get(key), table, ADVANCES, "")
            for key, table in now.advances.items()
        ),
        ("exploration", "exploration", was.exploration, now.exploration, COUNT, ""),
        ("income", "income", was.income, now.income, COUNT, " models"),
        ("upkeep", "upkeep", was.upkeep, now.upkeep, COUNT, " models"),
    ]
    for title, place, before, after, scale, unit in pairs:
        if before is not None and before != after:
            figures = map(capitalised, changed(old, before, new, after, skip=("rows",)))
            yield from _table(title, place, *figures, *_rolls(old, before.rows, new, after.rows, scale, unit))
    figures = map(capitalised, changed(old, was.requisition, new, now.requisition, skip=("criteria",)))
    yield from _table("income", "requisition", *figures, *_criteria(old, new))


def _table(title: str, place: str, *details: str) -> Iterator[Difference]:
    if details:
        yield Difference("Tables", f"The {title} table has changed.", details, f"tables/{place}")


def _criteria(old: Pack, new: Pack) -> Iterator[str]:
    before, after = old.tables.requisition.criteria, new.tables.requisition.criteria
    yield from (f"Pays for: {_said(new, row)}" for row in after if row not in before)
    yield from (f"In place of: {_said(old, row)}" for row in before if row not in after)


def _rolls(
    old: Pack, before: Sequence[Band], new: Pack, after: Sequence[Band], scale: Scale, unit: str = ""
) -> Iterator[str]:
    """Yield a line for each stretch of numbers whose result differs."""
    points, first = list(scale.numbers), scale.numbers[0]
    if scale.is_open:
        # A row's ends are all that can tell one stretch of an open table from the next.
        ends = {row.up_to + step for row in (*before[:-1], *after[:-1]) for step in (0, 1)}
        points = sorted(point for point in {first, *ends} if point >= first)
    for (was, now), group in groupby(points, lambda roll: (_row(before, roll), _row(after, roll))):
        stretch = list(group)
        span = describe_span(stretch[0], stretch[-1], is_open=scale.is_open and stretch[-1] == points[-1]) + unit
        if _said(old, was) != _said(new, now):
            yield f"{span}: {_said(new, now)} Before: {_said(old, was)}"
        if further := getattr(now, "then", ()):
            lines = _rolls(old, getattr(was, "then", ()), new, further, D6)
            yield from (f"{span}, then {line}" for line in lines)


def _said(pack: Pack, row: Band | Criterion | None) -> str:
    heading, details = describe_row(pack, row) if row else ("nothing", "")
    return f"{heading.removesuffix('.')}. {details}".strip()


def _row(rows: Sequence[Band], roll: int) -> Band | None:
    return look_up(rows, roll) if rows else None
