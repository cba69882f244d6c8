"""Which encoding a text file was saved in."""

import codecs
import re

MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
# What Excel saves as CSV in western Europe, on a Mac, as "MS-DOS", and in central Europe.
LATIN = ("cp1252", "mac_roman", "cp850", "cp1250")
SAMPLE = 20_000

_USUAL = "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœąćčďęěłńňőřśšťůűýźżž"
_ODD = re.compile(
    f"[^\\x00-\\x7f{_USUAL}{_USUAL.upper()}‘’“”–—…£€½\\xa0]"
    f"|(?<=[a-z])[À-ÖØ-ÞŠŽŒ…£€½“‘]|(?<=[a-z])[–—](?=[a-z])|[…£€½”\\xa0](?=[a-z])|(?<![^\\W\\d])’(?=[a-z])|\\b[ß-ÿšžœ](?=[a-z])|[šž]\\B|[À-ž]{{3}}"
)
_FOREIGN_WORD = re.compile(rb"[\x80-\xff]{4}")


def decode(content: bytes) -> str:
    for mark, encoding in MARKS:
        if content.startswith(mark):
            return content.decode(encoding, "replace")
    start = content[:SAMPLE]
    if start.count(0) > len(start) // 8:
        return content.decode("utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be", "replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode(_legacy_encoding(content), "replace")


def _legacy_encoding(content: bytes) -> str:
    sample = b"\n".join(line for line in content.splitlines() if not line.isascii())[:SAMPLE]
    if _FOREIGN_WORD.search(sample):
        from charset_normalizer import from_bytes

        if best := from_bytes(sample).best():
            return best.encoding
    # A detector needs more than a few accented names to go on, so take the encoding that spells them least oddly.
    return min(LATIN, key=lambda encoding: len(_ODD.findall(sample.decode(encoding, "replace"))))
