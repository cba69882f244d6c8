"""Results sheets that are small files and great amounts of work."""

import io
import struct
import zipfile
import zlib
from functools import cache

import pytest

from rules.files.documents import MEGABYTE
from tests.league.sheets.files import HEADER, games_in, read, workbook
from tests.limits.caps import capped

SHEET, STRINGS, STYLES, BOOK = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/styles.xml", "xl/workbook.xml"
MAIN = b'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
STRINGS_TYPE = (
    b'<Override PartName="/xl/sharedStrings.xml" '
    b'ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/></Types>'
)
READ = "['Reds w, Blues l']"
TOO_MUCH = "at most 1,000,000 filled cells"
TOO_WIDE = "at most 16,384 cells"
DAMAGED = "is damaged"


@cache
def plain_parts():
    with zipfile.ZipFile(io.BytesIO(workbook(Games=[["Home", "Away", "Winner"], ["Reds", "Blues", "Reds"]]))) as file:
        parts = {name: file.read(name) for name in file.namelist()}
    if STRINGS not in parts:
        parts[STRINGS] = b"<sst %s></sst>" % MAIN
        parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(b"</Types>", STRINGS_TYPE)
    return parts


def with_more(part, before, added, method=zipfile.ZIP_DEFLATED):
    """Return a workbook of one game, with more put into one of its parts."""
    parts, out = plain_parts(), io.BytesIO()
    assert before in parts[part]
    with zipfile.ZipFile(out, "w", method, compresslevel=1) as archive:
        for name in sorted(parts, key=lambda name: name == part):
            archive.writestr(name, parts[name].replace(before, added + before, 1) if name == part else parts[name])
    return out.getvalue()


def with_rows(rows):
    return with_more(SHEET, b"</sheetData>", rows)


def each_row(pattern, last):
    return b"".join(pattern.replace(b"#", b"%d" % number) for number in range(3, last))


def declaring(size, content):
    """Make the archive's directory give this as the unpacked size of its last part."""
    at = content.rindex(b"PK\x01\x02") + 24
    return content[:at] + struct.pack("<I", size) + content[at + 4 :]


def lying_about(part):
    """The part unpacks to 500 MB, and claims 1,000 bytes."""
    packer = zlib.compressobj(wbits=-15)
    block = packer.compress(b" " * MEGABYTE) + packer.flush(zlib.Z_FULL_FLUSH)
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name in plain_parts().keys() - {part}:
            archive.writestr(name, plain_parts()[name])
        archive.writestr(part, block * 500 + packer.flush())
        archive.getinfo(part).compress_type, archive.getinfo(part).file_size = zipfile.ZIP_DEFLATED, 1000
    return out.getvalue()


def laughs():
    levels = (b'<!ENTITY e%d "%s">' % (level + 1, b"&e%d;" % level * 10) for level in range(10))
    return with_more(SHEET, b"<worksheet", b'<!DOCTYPE worksheet [<!ENTITY e0 "ha">%s]>' % b"".join(levels))


def one_part_many_times():
    copies = b"".join(
        b'<sheet xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" '
        b'name="%d" sheetId="%d" state="hidden" r:id="rId1"/>' % (number, number)
        for number in range(2, 5000)
    )
    return with_more(BOOK, b"</sheets>", copies)


WORKBOOKS = {
    "a million empty rows": (lambda: with_rows(b'<row r="3" ht="15" customHeight="1"/>' * 10**6), READ),
    "rows of empty cells": (lambda: with_rows(b'<row r="3">%s</row>' % (b'<c r="A3" s="0"/>' * 50) * 5000), READ),
    "16,384 columns": (lambda: with_rows(b'<row r="3">%s</row>' % (b"<c><v></v></c>" * 16_384)), READ),
    "a row of millions of cells": (lambda: with_rows(b"<row>%s</row>" % (b"<c/>" * 1_800_000)), TOO_WIDE),
    "a row of millions of values": (lambda: with_rows(b"<row>%s</row>" % (b"<v/>" * 1_800_000)), TOO_WIDE),
    "rows within a row": (lambda: with_rows(b"<row>%s</row>" % (b"<c/><row/>" * 900_000)), TOO_WIDE),
    "cells in no row": (lambda: with_rows(b'<c r="" s="" t=""/><t/>' * 800_000), TOO_MUCH),
    "cells in the last column": (lambda: with_rows(each_row(b'<row r="#"><c r="XFD#"><v>1</v></c></row>', 9000)), READ),
    "a row far below": (lambda: with_rows(b'<row r="4000000000"><c><v></v></c></row>'), READ),
    "a dimension too large": (lambda: with_more(SHEET, b"<dimension", b'<dimension ref="A1:XFD1048576"/>'), READ),
    "a dimension too small": (lambda: with_more(SHEET, b"<dimension", b'<dimension ref="A1"/>'), READ),
    "everything merged": (
        lambda: with_more(SHEET, b"<pageMargins", b'<mergeCells><mergeCell ref="D1:XFD1048576"/></mergeCells>'),
        READ,
    ),
    "99 MB unpacked": (lambda: with_more("docProps/app.xml", b"</Properties>", b" " * (99 * MEGABYTE)), READ),
    "101 MB unpacked": (lambda: declaring(101 * MEGABYTE, with_rows(b"")), "at most 100 MB"),
    "a worksheet that lies about its size": (lambda: lying_about(SHEET), DAMAGED),
    "styles that lie about their size": (lambda: lying_about(STYLES), DAMAGED),
    "shared strings that lie about their size": (lambda: lying_about(STRINGS), DAMAGED),
    "a method that unpacks without bound": (lambda: with_more(SHEET, b"<row", b"", zipfile.ZIP_BZIP2), DAMAGED),
    "millions of shared strings": (lambda: with_more(STRINGS, b"</sst>", b"<si/>" * 4_000_000), TOO_MUCH),
    "millions of styles": (lambda: with_more(STYLES, b"</cellXfs>", b"<xf/>" * 4_000_000), TOO_MUCH),
    "deep nesting": (lambda: with_rows(b"<a>" * 4_000_000), TOO_MUCH),
    "one part as many worksheets": (one_part_many_times, TOO_MUCH),
    "an endless comment": (lambda: with_rows(b"<!--%s-->" % (b"<" * 30 * MEGABYTE)), DAMAGED),
    "entities": (laughs, DAMAGED),
}
GAME = b",Reds,Blues,Reds\n"
TEXT_FILES = {
    "a million empty rows": (b"\n,,,\n" * 500_000 + GAME, READ),
    "16,000 columns": (GAME.rstrip() + b"," * 16_000 + b"x\n", READ),
    "one row of 9 MB": (GAME + b"," * 9 * MEGABYTE, READ),
    "one cell of 9 MB": (GAME + b"x" * 9 * MEGABYTE, "far too long"),
    "millions of rows": (b"a\n" * 4_000_000, "at most 20,000 rows"),
}


@pytest.mark.parametrize("case", WORKBOOKS)
def test_a_workbook_is_read_or_refused_within_the_caps(case):
    make, outcome = WORKBOOKS[case]

    assert outcome in capped(games_in, make())


@pytest.mark.parametrize("case", TEXT_FILES)
def test_a_text_file_is_read_or_refused_within_the_caps(case):
    rows, outcome = TEXT_FILES[case]

    assert outcome in capped(games_in, HEADER.encode() + rows)


@pytest.mark.parametrize(("rows", "outcome"), [(20_000, "(20000, [])"), (20_001, "at most 20,000 rows")])
def test_the_last_row_allowed(rows, outcome):
    def count(content):
        reading = read(content)
        return len(reading.games), reading.lacks

    assert outcome in capped(count, HEADER.encode() + GAME * rows)
