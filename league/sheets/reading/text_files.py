"""CSV, with any separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from league.sheets.reading.cells import MAX_COLUMNS, Allowance, Worksheet, unreadable
from league.sheets.reading.encodings import decode

SEPARATORS = "\t;,|"
SAMPLE = 100_000
# An export puts an apostrophe before text that a spreadsheet would take for a formula.
FORMULA = re.compile(r"'*[=+\-@]")

_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*(\r\n|\n|\r)', re.IGNORECASE)
# A quoted cell, whichever the separator is. The end of the sample may cut it short.
_QUOTED = re.compile(rf'(?<![^{SEPARATORS}\r\n]) *+"(?:[^"]|"")*+(?:"(?![^{SEPARATORS}\r\n])|\Z)')
_BINARY = re.compile("[\x01-\x08\x0e-\x19]")
_END = "\x03"


def read_text(content: bytes) -> Worksheet:
    text = decode(content).lstrip("\ufeff")
    if len(_BINARY.findall(text[:1000])) > 5:
        raise unreadable("That file is not a spreadsheet. Save the sheet as CSV or .xlsx.")
    if (declared := _DECLARED.match(text)) and declared[1] not in '"\r ':
        separator, text = declared[1], text[declared.end() :]
    else:
        # A wrong separator would not see the quotation marks, and would score for every line inside them.
        sample = _QUOTED.sub('""', text[:SAMPLE])
        separator = max(SEPARATORS, key=lambda separator: _regularity(sample, separator))
    return Worksheet("", Allowance().take(_rows(text, separator)))


def _split(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _regularity(sample: str, separator: str) -> int:
    """Score a separator by how many rows it cuts into the same number of cells, and into how many."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        widths.update(len(cells) for cells in islice(filter(None, _split(sample, separator)), 200))
    cut = sum(count for width, count in widths.items() if width > 1)
    return max((cut * 100 + count * width for width, count in widths.items() if width > 1), default=0)


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    # A quotation mark that is never closed swallows every later row, and with them this last line.
    number = 0
    try:
        for number, cells in enumerate(_split(f"{text}\n{_END}", separator), 1):
            if cells == [_END]:
                return
            if any(cells):
                yield number, [c[1:] if c[:1] == "'" and FORMULA.match(c) else c for c in cells[:MAX_COLUMNS]]
    except csv.Error:
        number += 1
    raise unreadable(f"Row {number} has a quotation mark that is never closed, or a cell that is far too long.")
