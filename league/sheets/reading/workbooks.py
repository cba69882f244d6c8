"""Excel's .xlsx files."""

import io
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from typing import Any

from league.sheets.reading.archives import Archive
from league.sheets.reading.cells import MAX_COLUMNS, Allowance, Row, Worksheet, tidy, unreadable
from rules.engine.problems import Refused

MAX_WORKSHEETS = 100


def read_workbook(content: bytes) -> list[Worksheet]:
    """Return the visible worksheets. A formula gives the value that it was saved with."""
    from openpyxl.reader.excel import ExcelReader

    try:
        with warnings.catch_warnings(action="ignore"):
            reader = ExcelReader(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            reader.archive = Archive(content)
            reader.read()
            shown = [sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"]
            if len(shown) > MAX_WORKSHEETS:
                raise unreadable(f"A results sheet has at most {MAX_WORKSHEETS} worksheets; this has {len(shown)}.")
            allowance = Allowance()
            return [_read(sheet, allowance) for sheet in shown]
    except Refused:
        raise
    except Exception as error:  # A damaged file fails in zipfile, zlib, the XML parser or openpyxl, each in many ways.
        raise unreadable("That file is damaged, or is not an .xlsx workbook. Save it as CSV or .xlsx.") from error


def _read(sheet: Any, allowance: Allowance) -> Worksheet:
    # `iter_rows` trusts the size that the file gives, fills every gap with empty cells, and leaves merged ones out.
    from openpyxl.worksheet._reader import WorkSheetParser

    book = sheet.parent
    parser = WorkSheetParser(
        sheet._get_source(),
        sheet._shared_strings,
        data_only=True,
        epoch=book.epoch,
        date_formats=book._date_formats,
        timedelta_formats=book._timedelta_formats,
    )
    rows = allowance.take(_rows(parser))
    merged = [cells.bounds for cells in parser.merged_cells.mergeCell] if parser.merged_cells else []
    return Worksheet(tidy(sheet.title), _unmerged(rows, merged, allowance))


def _rows(parser: Any) -> Iterator[tuple[int, list[str]]]:
    for number, cells in parser.parse():
        parser.row_dimensions.clear()  # or every row's formatting is kept
        yield number, _texts(cells)


def _texts(cells: list[dict[str, Any]]) -> list[str]:
    values = {cell["column"]: cell["value"] for cell in cells if cell["column"] <= MAX_COLUMNS}
    return [_text(values.get(column)) for column in range(1, max(values, default=0) + 1)]


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case datetime():
            return value.date().isoformat()
        case date():
            return value.isoformat()
        case float() if value.is_integer():
            return str(int(value))
    return str(value)


def _unmerged(rows: tuple[Row, ...], ranges: Iterable[Any], allowance: Allowance) -> tuple[Row, ...]:
    """Repeat each merged cell's text wherever it is seen, such as one date beside all of an evening's games."""
    numbers, grid = [row.number for row in rows], [list(row.cells) for row in rows]
    for left, top, right, bottom in ranges:
        first, right = bisect_left(numbers, top), min(right, MAX_COLUMNS)
        if left <= right and numbers[first : first + 1] == [top] and (text := rows[first].at(left - 1)):
            for cells in grid[first : bisect_right(numbers, bottom)]:
                allowance.spend(characters=(len(text) + 10) * (right - left + 1))
                cells += [""] * (right - len(cells))
                cells[left - 1 : right] = [text] * (right - left + 1)
    return tuple(Row(number, tuple(cells)) for number, cells in zip(numbers, grid, strict=True))
