"""The fault run's checks pass an honest ledger, and notice each way of doctoring it."""

from collections import Counter

import pytest

from tests.faults.checks import Census, find_failures
from tests.faults.ledger import Ledger

PURCHASE = ("purchase", 7, 12, "grenade")


@pytest.fixture
def ledger():
    ledger = Ledger()
    ledger.acknowledge(PURCHASE)
    ledger.count("503 answers")
    ledger.time(("report", "up"), 0.1)
    ledger.time(("report", "stopped"), 0.2)
    return ledger


def census(**changes):
    honest = {"facts": Counter([PURCHASE]), "feeds": {1: (3, [1, 2, 3])}, "aftermaths": [(5, "done", 1)], "jobs": []}
    return Census(**honest | changes)


def test_a_database_that_matches_the_ledger_passes(ledger):
    assert list(find_failures(ledger, census())) == []


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"facts": Counter()}, "Lost"),
        ({"facts": Counter([PURCHASE, PURCHASE])}, "Doubled"),
        ({"facts": Counter([PURCHASE, ("purchase", 7, 13, "grenade")])}, "Never acknowledged"),
        ({"feeds": {1: (3, [1, 3])}}, "not numbered from 1 to 3"),
        ({"feeds": {1: (3, [1, 2])}}, "not numbered from 1 to 3"),
        ({"aftermaths": [(5, "running", 0)]}, "is running"),
        ({"aftermaths": [(5, "done", 0)]}, "announced 0 times"),
        ({"aftermaths": [(5, "done", 2)]}, "announced 2 times"),
        ({"jobs": ["Run aftermaths 7"]}, "A job is left"),
    ],
)
def test_each_difference_is_one_failure(ledger, changes, complaint):
    (failure,) = find_failures(ledger, census(**changes))

    assert complaint in failure


def test_a_crash_or_a_wait_for_redis_is_a_failure(ledger):
    ledger.count("other 5xx answers")
    ledger.time(("report", "frozen"), 3)

    crash, wait = find_failures(ledger, census())

    assert "5xx" in crash
    assert wait == "With Redis frozen, a report took 3.0 s, against 0.1 s."
