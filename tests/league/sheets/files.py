"""Sheets for tests, and their games in a form that is easy to compare."""

import io
from pathlib import Path

from openpyxl import Workbook

from league.sheets.reading.files import read_file
from league.sheets.reading.games import find_layouts, read_games

SAMPLES = Path(__file__).parent / "samples"
HEADER = "Date,Player 1,Player 2,Winner\n"


def workbook(*, merged=(), hidden=(), **worksheets):
    """`merged` are ranges of the first worksheet."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in worksheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    for cells in merged:
        book.worksheets[0].merge_cells(cells)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def read(content, order=None):
    worksheets = read_file(content.encode() if isinstance(content, str) else content)
    return read_games(worksheets, find_layouts(worksheets), order)


def games_in(content, order=None):
    """Return each game as, say, "Reds w, Blues l"."""
    reading = read(content, order)
    assert reading.problems == []
    return [", ".join(f"{side.name} {side.result[0]}" for side in game.sides) for game in reading.games]
