"""A sheet as rows of tidy text, whatever kind of file it came in."""

import re
import unicodedata
from collections.abc import Iterable

from rules.engine.problems import Refused
from rules.engine.record import Record

MEGABYTE = 2**20
MAX_BYTES = 10 * MEGABYTE
MAX_UNPACKED = 100 * MEGABYTE
MAX_ROWS = 20_000
# Titles, headers and notes do not count towards the limit, and are not told from games until later.
SPARE_ROWS = 200
MAX_COLUMNS = 100
# Longer than any name, so that one which is too long is still seen to be.
MAX_CELL = 300

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff\ud800-\udfff]")


class Row(Record, frozen=True):
    number: int  # as a spreadsheet program shows it
    cells: tuple[str, ...]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Worksheet(Record, frozen=True):
    name: str  # blank for a text file
    rows: tuple[Row, ...]  # without the empty ones

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)


def unreadable(message: str) -> Refused:
    return Refused.because(message, "bad-input")


def too_many_rows() -> Refused:
    return unreadable(f"A results sheet has at most {MAX_ROWS:,} rows, and this one has more. Split it in two.")


def too_large_unpacked() -> Refused:
    return unreadable(f"A results sheet unpacks to at most {MAX_UNPACKED // MEGABYTE} MB, and this one is larger.")


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text[: 4 * MAX_CELL])).split())[:MAX_CELL]


class Allowance:
    """What one file may still hold. It raises Refused as soon as a limit is passed."""

    def __init__(self) -> None:
        self.rows, self.characters = MAX_ROWS + SPARE_ROWS, MAX_UNPACKED

    def take(self, numbered: Iterable[tuple[int, list[str]]]) -> tuple[Row, ...]:
        """Return the rows that hold anything."""
        rows = []
        for number, texts in numbered:
            cells = [text and tidy(text) for text in texts[:MAX_COLUMNS]] if any(texts) else []
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                self.spend(rows=1, characters=sum(map(len, cells)))
                rows.append(Row(number, tuple(cells)))
        return tuple(rows)

    def spend(self, *, rows: int = 0, characters: int) -> None:
        self.rows, self.characters = self.rows - rows, self.characters - characters
        if self.rows < 0:
            raise too_many_rows()
        if self.characters < 0:
            raise too_large_unpacked()
