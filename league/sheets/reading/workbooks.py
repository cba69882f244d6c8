"""Excel's .xlsx files."""

import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from datetime import date, datetime
from itertools import islice
from typing import Any

from league.sheets.reading.cells import (
    MAX_COLUMNS,
    MAX_UNPACKED,
    Allowance,
    Row,
    Worksheet,
    tidy,
    too_large_unpacked,
    unreadable,
)
from rules.engine.problems import Refused

EXCEL_ROWS = 2**20
MAX_WORKSHEETS = 100

_MERGED = re.compile(rb"mergeCell\s+ref=[\"']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})")


def read_workbook(content: bytes) -> list[Worksheet]:
    """Return the visible worksheets. A formula gives the value that it was saved with."""
    from openpyxl import load_workbook

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > MAX_UNPACKED:
            raise too_large_unpacked()
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            if len(shown) > MAX_WORKSHEETS:
                raise unreadable(f"A results sheet has at most {MAX_WORKSHEETS} worksheets; this has {len(shown)}.")
            allowance = Allowance()
            return [_read(sheet, allowance) for sheet in shown]
    except Refused:
        raise
    except Exception as error:  # A damaged file fails in zipfile, zlib, the XML parser or openpyxl, each in many ways.
        raise unreadable("That file is damaged, or is not an .xlsx workbook. Save it as CSV or .xlsx.") from error


def _read(sheet: Any, allowance: Allowance) -> Worksheet:
    # Some programs write the wrong size into the file.
    sheet.reset_dimensions()
    values = enumerate(islice(sheet.iter_rows(values_only=True), EXCEL_ROWS), 1)
    rows = allowance.take((number, [_text(value) for value in row[:MAX_COLUMNS]]) for number, row in values if row)
    return Worksheet(tidy(sheet.title), _unmerged(rows, _merged_ranges(sheet), allowance))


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


def _merged_ranges(sheet: Any) -> Iterator[Any]:
    from openpyxl.utils import range_boundaries

    # Read-only mode does not report merged cells, and the other mode holds the whole workbook in memory.
    with sheet._get_source() as source:
        for merged in _MERGED.finditer(source.read()):
            yield range_boundaries(merged[1].decode())


def _unmerged(rows: tuple[Row, ...], ranges: Iterator[Any], allowance: Allowance) -> tuple[Row, ...]:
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
