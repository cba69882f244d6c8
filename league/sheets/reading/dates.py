"""Dates as people spell them."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal

from league.sheets.reading.spellings import is_blank, loosely

Order = Literal["dmy", "mdy"]
YEARS = range(1970, 2100)
EXCEL_EPOCH = date(1899, 12, 30)

_MONTH_NAMES = (
    "january januar janvier enero gennaio januari",
    "february februar fevrier febrero febbraio februari",
    "march marz mars marzo maart mrz",
    "april avril abril aprile",
    "may mai mayo maggio mei",
    "june juni juin junio giugno",
    "july juli juillet julio luglio",
    "august aout agosto augustus",
    "september septembre septiembre settembre",
    "october oktober octobre octubre ottobre",
    "november novembre noviembre",
    "december dezember decembre diciembre dicembre",
)
_MONTHS = {
    name[:length]: month
    for month, names in enumerate(_MONTH_NAMES, 1)
    for name in names.split()
    for length in range(3, len(name) + 1)
    if name[:length] != "jui"
}
_TIME = re.compile(
    r"(?:T|\b)\d{1,2}(?::\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]\.?m\.?)?|(?:\.\d\d)?\s*[ap]m\b)\s*(?:Z|[+-]\d\d:?\d\d)?",
    re.IGNORECASE,
)
_PARTS = re.compile(r"\d+|[^\W\d_]+")
_SERIAL = re.compile(r"(\d{5})(?:[.,]\d+)?")
_COMPACT = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)")


def _day(year: str, month: int, day: int) -> date | None:
    if len(year) not in (2, 4):
        return None
    number = int(year) if len(year) == 4 else int(year) + (2000 if int(year) < 70 else 1900)
    try:
        return date(number, month, day) if number in YEARS else None
    except (ValueError, OverflowError):
        return None


def readings(text: str) -> dict[Order, date]:
    """Return the date that the text means with the day first, and with the month first, where it means one."""
    first, second = _both_ways(text)
    ways: dict[Order, date | None] = {"dmy": first, "mdy": second}
    return {order: day for order, day in ways.items() if day}


def _both_ways(text: str) -> tuple[date | None, date | None]:
    if serial := _SERIAL.fullmatch(text):
        day = EXCEL_EPOCH + timedelta(int(serial[1]))
        return (day, day) if day.year in YEARS else (None, None)
    parts = _PARTS.findall(_TIME.sub(" ", _COMPACT.sub(r"\1-\2-\3", text, 1)))
    numbers = [part for part in parts if part.isdecimal()]
    months = [_MONTHS[word] for part in parts if not part.isdecimal() and (word := loosely(part)) in _MONTHS]
    match numbers:
        case [year, month, number] if len(year) == 4:
            found = _day(year, int(month), int(number))
        case [one, other, year]:
            return _day(year, int(other), int(one)), _day(year, int(one), int(other))
        case [one, other] if months:
            found = _day(one, months[-1], int(other)) if len(one) == 4 else _day(other, months[-1], int(one))
        case _:
            found = None
    return found, found


def orders_shown(texts: Iterable[str]) -> set[Order]:
    """Return the orders that some date can only be in, as 14/03/2026 can."""
    return {order for text in texts if len(ways := readings(text)) == 1 for order in ways}


def is_ambiguous(text: str) -> bool:
    return len(set(readings(text).values())) > 1


def parse_date(text: str, order: Order) -> date | None:
    """Return None for a cell that gives no date. Raise ValueError, with a message, for one that cannot be read."""
    if is_blank(text) or text.lower() in ("unknown", "no date", "na"):
        return None
    ways = readings(text)
    if order in ways:
        return ways[order]
    if ways:
        raise ValueError(f"'{text}' is not a date with the {'day' if order == 'dmy' else 'month'} first.")
    raise ValueError(f"'{text}' is not a date. Give a day, month and year, such as 14 March 2026, or leave it empty.")
