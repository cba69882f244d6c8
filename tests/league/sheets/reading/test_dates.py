from datetime import date

import pytest

from league.sheets.reading.dates import parse_date
from tests.league.sheets.files import HEADER, read


def dated(*texts):
    return HEADER + "".join(f"{text},Reds,Blues,Reds\n" for text in texts)


@pytest.mark.parametrize(
    "text",
    [
        *("2026-03-14", "2026/3/14", "20260314", "2026-03-14T19:30:00+01:00", "14/03/2026 7:30 PM", "14.3.26"),
        *("14-Mar-26", "14MAR2026", "Saturday 14th March 2026", "March 14, 2026", "Sat, 14 Mar 2026 19:30", "46095"),
        *("46095.8125", "14. März 2026", "14 mars 2026", "14th of March, 2026 7pm", "2026 Mar 14", "14 03 2026"),
    ],
)
def test_spellings(text):
    assert parse_date(text, "dmy") == date(2026, 3, 14)


@pytest.mark.parametrize(
    "text", ["31/02/2026", "14 March", "March 2026", "last week", "3", "1/1/202", "99999", "9" * 99]
)
def test_what_is_not_a_whole_date(text):
    with pytest.raises(ValueError, match="is not a date"):
        parse_date(text, "dmy")


@pytest.mark.parametrize(("telling", "day"), [("14/03/2026", date(2026, 4, 3)), ("03/14/2026", date(2026, 3, 4))])
def test_one_telling_date_settles_the_rest(telling, day):
    reading = read(dated("03/04/2026", telling))
    assert (reading.problems, reading.games[0].day) == ([], day)


@pytest.mark.parametrize("others", [(), ("2026-03-14", "14 Mar 2026"), ("14/03/2026", "03/15/2026")])
def test_it_asks_when_nothing_settles_the_order(others):
    assert "Row 2: the date '03/04/2026' is ambiguous" in read(dated("03/04/2026", *others)).question


def test_it_does_not_ask_when_the_order_makes_no_difference():
    assert read(dated("04/04/2026", "", "?")).problems == []


def test_a_date_against_the_order_given_is_a_bad_row():
    assert read(dated("14/03/2026"), "mdy").bad_rows == ["Row 2: '14/03/2026' is not a date with the month first."]
