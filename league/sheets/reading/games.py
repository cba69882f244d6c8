"""A whole file's games."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from msgspec.structs import replace

from league.sheets.reading.cells import MAX_ROWS, Row, Worksheet, too_many_rows
from league.sheets.reading.columns import Layout, Role, find_layout
from league.sheets.reading.dates import Order, is_ambiguous, orders_shown, parse_date, readings
from league.sheets.reading.inference import infer_layout
from league.sheets.reading.rows import GameSide
from league.sheets.reading.sorting import SortedRows, sort_rows
from league.sheets.reading.spellings import key_of, usual_spellings
from rules.engine.problems import Problem
from rules.engine.record import Record


class WrittenGame(Record, frozen=True):
    place: str  # such as "Row 7"
    day: date | None
    scenario: str
    sides: tuple[GameSide, ...]


@dataclass
class Reading:
    games: list[WrittenGame] = field(default_factory=list)
    lacks: list[str] = field(default_factory=list)  # why a worksheet, or the file, gives no games
    bad_rows: list[str] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)  # rows that are not games
    question: str = ""  # until it is answered, the games' days are not to be relied on

    @property
    def problems(self) -> list[Problem]:
        return [Problem("bad-input", text) for text in (*self.lacks, self.question, *self.bad_rows) if text]


def find_layouts(worksheets: Sequence[Worksheet]) -> list[Layout | None]:
    """Return a layout for each worksheet that holds results. If none seems to, the first has an unfinished one."""
    layouts = [find_layout(worksheet) for worksheet in worksheets]
    if not any(layouts):
        inferred = [infer_layout(worksheet) for worksheet in worksheets]
        layouts = [None if layout.lack else layout for layout in inferred]
        if not any(layouts):
            return [inferred[0], *layouts[1:]]
    if sum(map(bool, layouts)) == 1:
        return layouts
    # A worksheet of games still to be played has no results, and a copy of another has none of its own.
    kept: list[Layout | None] = []
    seen: set[tuple[tuple[str, ...], ...]] = {()}
    for worksheet, layout in zip(worksheets, layouts, strict=True):
        games = tuple(row.cells for row, _ in sort_rows(worksheet, layout).games) if layout else ()
        kept.append(None if games in seen else layout)
        seen.add(games)
    return kept if any(kept) else layouts


def read_games(worksheets: Sequence[Worksheet], layouts: Sequence[Layout | None], order: Order | None) -> Reading:
    """Read the worksheets that have a layout. Without an `order`, one date such as 14/03/2026 settles the others."""
    reading, parts = Reading(), []
    for worksheet, layout in zip(worksheets, layouts, strict=True):
        name = worksheet.name if len(worksheets) > 1 else ""
        if layout and layout.lack:
            reading.lacks.append(f"{f'Worksheet {name!r}' if name else 'The sheet'} needs {layout.lack}.")
        elif layout:
            parts.append((name, sort_rows(worksheet, layout)))
    if sum(len(rows.games) + len(rows.bad) for _, rows in parts) > MAX_ROWS:
        return Reading(lacks=[str(too_many_rows())])
    if order is None:
        order, reading.question = _order_of(parts)
    for name, rows in parts:
        _add(reading, name, rows, order)
    if not (reading.games or reading.problems):
        reading.lacks.append("The sheet has no games in it.")
    _respell(reading)
    return reading


def _place(worksheet: str, row: Row) -> str:
    return f"Row {row.number} of '{worksheet}'" if worksheet else f"Row {row.number}"


def _order_of(parts: Sequence[tuple[str, SortedRows]]) -> tuple[Order, str]:
    """Return the order of day and month that the dates show or, if they do not, the question to ask."""
    places: dict[str, str] = {}
    for name, rows in parts:
        for row, _ in (*rows.games, *rows.bad):
            places.setdefault(rows.reader.text(row, Role.DATE), _place(name, row))
    shown = orders_shown(places)
    if len(shown) > 1:
        # The dates in the rarer order are then named as bad rows.
        month_first, day_first = (sum(list(readings(t)) == [order] for t in places) for order in ("mdy", "dmy"))
        shown = {"mdy" if month_first > day_first else "dmy"}
        settled = False
    else:
        settled = bool(shown)
    order = shown.pop() if shown else "dmy"
    if settled or not (text := next(filter(is_ambiguous, places), "")):
        return order, ""
    one, other = (f"{day.day} {day:%B}" for day in readings(text).values())
    return order, f"{places[text]}: the date '{text}' is ambiguous. It could be {one} or {other}."


def _add(reading: Reading, worksheet: str, rows: SortedRows, order: Order) -> None:
    bad, days = list(rows.bad), dict[str, date | None]()
    for row, sides in rows.games:
        text = rows.reader.text(row, Role.DATE)
        try:
            day = days[text] = days.get(text) or parse_date(text, order)
        except ValueError as error:
            bad.append((row, str(error)))
        else:
            reading.games.append(WrittenGame(_place(worksheet, row), day, rows.reader.text(row, Role.SCENARIO), sides))
    reading.bad_rows += [f"{_place(worksheet, row)}: {why}" for row, why in sorted(bad, key=lambda b: b[0].number)]
    reading.passed_over += [
        f"{_place(worksheet, row)}: {', '.join(dict.fromkeys(filter(None, row.cells)))[:80]}"
        for row in sorted(rows.passed_over, key=lambda row: row.number)
    ]


def _respell(reading: Reading) -> None:
    """Give each squad one spelling."""
    names = [side.name for game in reading.games for side in game.sides]
    spellings = usual_spellings(names)
    usual = {name: spellings[key_of(name)] for name in set(names)}
    reading.games = [
        replace(game, sides=tuple(replace(side, name=usual[side.name]) for side in game.sides))
        for game in reading.games
    ]
