"""Telling what kind of file a sheet is, by what it holds and not by its name."""

from league.sheets.reading.cells import MAX_BYTES, MEGABYTE, Worksheet, unreadable
from league.sheets.reading.text_files import read_text
from league.sheets.reading.workbooks import read_workbook

TOO_LARGE = f"A results sheet is at most {MAX_BYTES // MEGABYTE} MB, and this one is larger."


def read_file(content: bytes) -> list[Worksheet]:
    """Return the worksheets that hold anything, or raise Refused."""
    if len(content) > MAX_BYTES:
        raise unreadable(TOO_LARGE)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise unreadable("That is an old .xls file, or one with a password. Save it as CSV or as a plain .xlsx.")
    worksheets = read_workbook(content) if content.startswith(b"PK\x03\x04") else [read_text(content)]
    if filled := [worksheet for worksheet in worksheets if worksheet.rows]:
        return filled
    raise unreadable("That sheet is empty.")
