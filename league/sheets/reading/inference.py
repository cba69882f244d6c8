"""Telling columns by what they hold, where the header is missing or in words that we do not know."""

from collections.abc import Callable

from league.sheets.reading.cells import Row, Worksheet
from league.sheets.reading.columns import HEADER_WITHIN, Layout, Role, layout_under
from league.sheets.reading.dates import readings
from league.sheets.reading.results import is_draw, is_plain_result
from league.sheets.reading.spellings import key_of


def infer_layout(worksheet: Worksheet) -> Layout:
    """Return what the cells show. The layout's `lack` says whether that is enough."""
    rows = [row for row in worksheet.rows[:HEADER_WITHIN] if len(set(row.cells) - {""}) > 1]
    columns = range(worksheet.width)

    def mostly(column: int, test: Callable[[Row, int], object]) -> bool:
        filled = [row for row in rows if row.at(column)]
        return 2 * sum(bool(test(row, column)) for row in filled) > len(filled)

    roles = dict.fromkeys([c for c in columns if mostly(c, _is_date)][:1], Role.DATE)
    texts = [c for c in columns if c not in roles and mostly(c, lambda row, c: len(row.at(c)) > 1)]
    if winners := [c for c in texts if mostly(c, _repeats_a_name)]:
        roles[winners[-1]] = Role.WINNER
    elif results := [c for c in columns if c not in roles and mostly(c, lambda row, c: is_plain_result(row.at(c)))]:
        roles[results[0]] = Role.RESULT
    # A squad turns up in more than one column, as a scenario or a note does not.
    names = {c: {key_of(row.at(c)) for row in rows if any(map(str.isalpha, row.at(c)))} for c in texts}
    sides = [c for c in names if c not in roles and any(names[c] & names[other] for other in names if other != c)]
    roles |= dict.fromkeys(sides, Role.SIDE)

    header = 0
    for row in rows:
        if any(_is_date(row, c) or _repeats_a_name(row, c) or is_plain_result(row.at(c)) for c in roles):
            break
        if any(key_of(row.at(c)) in names[other] for c in sides for other in sides if other != c):
            break
        header = row.number
        roles |= {c: Role.SCENARIO for c in layout_under(row, worksheet).columns(Role.SCENARIO) if c not in roles}
    return Layout(header, tuple(roles.get(column, Role.IGNORED) for column in columns))


def _is_date(row: Row, column: int) -> bool:
    return bool(readings(row.at(column)))


def _repeats_a_name(row: Row, column: int) -> bool:
    text = row.at(column)
    return is_draw(text) or (any(map(str.isalpha, text)) and list(map(key_of, row.cells)).count(key_of(text)) > 1)
