"""Unpacks a workbook's parts, and refuses those that would cost far more to parse than any results could."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any
from xml.parsers import expat

from league.sheets.reading.cells import MAX_UNPACKED, MEGABYTE, too_large_unpacked, unreadable

MAX_CELLS = 1_000_000
MAX_CELLS_IN_A_ROW = 16_384  # as in Excel
# Work is counted in a cell's XML elements. It has two, and openpyxl may go through a worksheet twice.
_MOST_WORK = 4 * MAX_CELLS
_OF_CELLS = frozenset({"row", "c", "v", "f", "is", "t"})
_WORK_OF_OTHERS = 15  # openpyxl makes an object of each
_WORK_OF_A_PART = 1000
_BYTES_TO_WORK = 100

# Formatting a whole column can save a million of these. One is dropped only if the next gives its own position.
_EMPTY_CELL = re.compile(rb"<c r=[^<>]*/>(?=<c r=|</row>)")
_EMPTY_ROW = re.compile(rb"<row r=[^<>]*(?:/>|></row>)(?=<row r=|</sheetData>)")


class _Scales:
    """Weighs one part's elements. openpyxl holds the whole of a row at once, and keeps whatever is outside the rows."""

    def __init__(self, spend: Callable[[int], None]) -> None:
        self._spend = spend
        self._open_rows = 0
        self._in_row: Counter[str] = Counter()
        self._previous = ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        self._open_rows += name == "row"
        if not self._open_rows:
            is_light = name == "t" != self._previous  # the text of a shared string
        elif is_light := name in _OF_CELLS:
            self._in_row[name] += 1
            if self._in_row[name] > MAX_CELLS_IN_A_ROW:
                raise unreadable(f"A workbook's row has at most {MAX_CELLS_IN_A_ROW:,} cells, and one here has more.")
        self._previous = name
        self._spend((1 if is_light else _WORK_OF_OTHERS) + len(attributes) // 4)

    def end(self, tag: str) -> None:
        if tag == "row" or tag.endswith(":row"):
            self._open_rows -= 1
            if not self._open_rows:
                self._in_row.clear()


class Archive(zipfile.ZipFile):
    """Raises Refused as soon as a limit is passed. Each opening of a part counts, since many sheets can share one."""

    def __init__(self, content: bytes) -> None:
        super().__init__(io.BytesIO(content))
        if sum(part.file_size for part in self.infolist()) > MAX_UNPACKED:
            raise too_large_unpacked()
        self._work = 0
        self._unpacked: dict[str, tuple[bytes, int]] = {}

    def open(self, name: Any, *args: Any, **kwargs: Any) -> IO[bytes]:
        if name in self._unpacked:
            self._spend(self._unpacked[name][1])
        else:
            before, xml = self._work, self._unpack(self.getinfo(name))
            # A part that is not XML is either a picture or something that openpyxl will refuse.
            with suppress(expat.ExpatError):
                self._weigh(xml)
            self._unpacked[name] = xml, self._work - before
        return io.BytesIO(self._unpacked[name][0])

    def _unpack(self, part: zipfile.ZipInfo) -> bytes:
        # A part may lie about its size. zipfile can be held to a piece at a time only with the methods that Excel uses.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("A part is packed by an unknown method.")
        with super().open(part) as stream:
            pieces = iter(lambda: stream.read(MEGABYTE), b"")
            return b"".join(_EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", piece)) for piece in pieces)

    def _weigh(self, xml: bytes) -> None:
        """Go through the XML once, building nothing."""

        def refuse_entities(*_: object) -> None:
            raise zipfile.BadZipFile("A part declares a document type.")

        self._spend(_WORK_OF_A_PART + len(xml) // _BYTES_TO_WORK)
        parser, scales = expat.ParserCreate(), _Scales(self._spend)
        parser.StartElementHandler, parser.EndElementHandler = scales.start, scales.end
        parser.StartDoctypeDeclHandler = refuse_entities
        for start in range(0, len(xml), MEGABYTE):
            parser.Parse(xml[start : start + MEGABYTE])
            # Some versions of expat start an unfinished tag or comment again whenever they are given more.
            if parser.CurrentByteIndex < start - MEGABYTE:
                raise zipfile.BadZipFile("A tag or a comment has no end in sight.")

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            raise unreadable(
                f"A results sheet has at most {MAX_CELLS:,} filled cells, and fewer if it has much formatting. "
                "This one has more. Save it as CSV, or copy the results into a new workbook."
            )
