"""Rows as a CSV or .xlsx file, in which text is always text."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal

from league.sheets.reading.cells import tidy
from league.sheets.reading.text_files import FORMULA
from league.site.direction import without_overrides

Cell = str | int | float | Decimal | date | None
Rows = Iterable[Sequence[Cell]]


def as_csv(rows: Rows) -> bytes:
    """Excel needs the byte-order mark to see UTF-8, and an apostrophe to see that '=Reds' is not a formula."""
    out, grid = io.StringIO(), [[_guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    csv.writer(out).writerows([*row, *[None] * (len(grid[0]) - len(row))] for row in grid)
    return out.getvalue().encode("utf-8-sig")


def _plain(text: str) -> str:
    return tidy(without_overrides(text))


def _guarded(text: str) -> str:
    text = _plain(text)
    return f"'{text}" if FORMULA.match(text) else text


def as_xlsx(rows: Rows, title: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    header, *body = ([_plain(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    book = Workbook(write_only=True)
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "A2"
    for at in range(len(header)):
        widest = max(len(str(row[at] or "")) for row in (header, *body) if at < len(row))
        sheet.column_dimensions[get_column_letter(at + 1)].width = min(widest, 40) + 3

    def text(value: str, *, bold: bool = False) -> object:
        cell = WriteOnlyCell(sheet, value)
        cell.data_type, cell.quotePrefix, cell.font = "s", bool(FORMULA.match(value)), Font(name="Calibri", bold=bold)
        return cell

    sheet.append([text(str(heading), bold=True) for heading in header])
    for row in body:
        # openpyxl takes '=Reds' for a formula, and '#REF!' for an error.
        sheet.append([text(c) if isinstance(c, str) and c.startswith(tuple("=+-@#")) else c for c in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
