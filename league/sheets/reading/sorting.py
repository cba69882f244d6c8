"""Which rows of a worksheet are games, which are meant to be, and which are titles, totals or notes."""

import re
from dataclasses import dataclass, field

from league.sheets.reading.cells import Row, Worksheet
from league.sheets.reading.columns import Layout, Role
from league.sheets.reading.dates import readings
from league.sheets.reading.rows import GameSide, RowReader
from league.sheets.reading.spellings import key_of

_SUMMARY = re.compile(
    r"(?:(?:grand |sub-?)?totals?|sum|count|average)(?: (?:games|battles|played|wins|rows))*\W*\d*|notes?|.*:|#.*",
    re.IGNORECASE,
)
_FIGURE = re.compile(r"[\d.,%]+")


@dataclass
class SortedRows:
    reader: RowReader
    games: list[tuple[Row, tuple[GameSide, ...]]] = field(default_factory=list)
    bad: list[tuple[Row, str]] = field(default_factory=list)
    passed_over: list[Row] = field(default_factory=list)


def sort_rows(worksheet: Worksheet, layout: Layout) -> SortedRows:
    header = next((row for row in worksheet.rows if row.number == layout.header), Row(0, ()))
    reader, headings = RowReader(layout, header), [cell.casefold() for cell in header.cells]
    found, doubtful = SortedRows(reader), []
    previous, is_apart = header.number, False
    for row in worksheet.rows:
        if row.number <= layout.header or [cell.casefold() for cell in row.cells] == headings:
            continue
        is_apart, previous = is_apart or (row.number > previous + 1 and bool(found.games)), row.number
        names = [name.lower() for name in reader.names(row).values()]
        # A row of figures under the games can have the shape of one: two "names", and two scores.
        is_figures = any(map(_FIGURE.fullmatch, names)) and not readings(reader.text(row, Role.DATE))
        if "bye" in names or (is_figures and (is_apart or _SUMMARY.fullmatch(next(filter(None, row.cells))))):
            found.passed_over.append(row)
            continue
        try:
            found.games.append((row, reader.sides(row)))
            is_apart = False
        except ValueError as error:
            doubtful.append((row, str(error), is_apart))

    known = {key_of(name) for name in {side.name for _, sides in found.games for side in sides}}
    last = found.games[-1][0].number if found.games else 0
    for row, why, is_apart in doubtful:
        if _is_meant_as_game(row, reader, known, is_footer=is_apart and row.number > last):
            found.bad.append((row, why))
        else:
            found.passed_over.append(row)
    return found


def _is_meant_as_game(row: Row, reader: RowReader, known: set[str], *, is_footer: bool) -> bool:
    """`is_footer`: it is below the last game, with an empty row between."""
    names = {key_of(name) for name in reader.names(row).values()}
    names = {name for name in names if name in known or not _FIGURE.fullmatch(name)}
    said = list(dict.fromkeys(filter(None, row.cells)))
    if len(names & known) > 1:
        return True
    # Headings in two rows repeat those that are merged across both.
    if _SUMMARY.fullmatch(said[0]) or said[0] == next(filter(None, reader.header.cells), None):
        return False
    if len(said) > 1 and readings(reader.text(row, Role.DATE)):
        return bool(names) or reader.has_result(row)
    if is_footer or len(said) == 1:
        return False
    return len(names) > 1 or bool(names & known) or bool(names and reader.has_result(row))
