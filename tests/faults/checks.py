"""The verdict. Each check yields a sentence for everything that is wrong."""

from collections import Counter
from dataclasses import dataclass
from statistics import median

from tests.faults.visitor import TIMED

# How much slower than usual the median page or report may be without Redis. Loose, for the sake of a busy machine.
SECONDS_OF_GRACE = 1


@dataclass
class Census:
    facts: Counter
    feeds: dict  # by campaign: the length that it claims, and its items' numbers in order
    aftermaths: list  # each one's battle and state, and how often the feed says that it finished
    jobs: list


def find_failures(ledger, census):
    yield from check_writes(ledger, census)
    yield from check_feeds(census)
    yield from check_aftermaths(ledger, census)
    yield from (f"A job is left: {job}" for job in census.jobs)
    yield from check_answers(ledger)


def check_writes(ledger, census):
    """The bots insist on an answer to every write, so the database may hold neither less nor more than the ledger."""
    for fact in ledger.facts | census.facts:
        told, found = ledger.facts[fact], census.facts[fact]
        if found != told:
            fault = "Lost" if found < told else "Doubled" if told else "Never acknowledged"
            yield f"{fault}: {fact} has {told} in the ledger and {found} in the database."


def check_feeds(census):
    for campaign, (length, numbers) in census.feeds.items():
        if numbers != list(range(1, length + 1)):
            yield f"The feed of campaign {campaign} is not numbered from 1 to {length}."


def check_aftermaths(ledger, census):
    for battle, state, announcements in census.aftermaths:
        if state != "done":
            yield f"An aftermath of battle {battle} is {state}."
        # A correction may reopen one, which then finishes again.
        elif not 1 <= announcements <= 1 + ledger.facts["correction", battle]:
            yield f"The end of an aftermath of battle {battle} was announced {announcements} times."


def check_answers(ledger):
    if crashes := ledger.counts["other 5xx answers"]:
        yield f"{crashes} answers were a 5xx other than a 503 with Retry-After."
    for what in TIMED:
        for condition in ("stopped", "frozen"):
            usual, times = ledger.seconds[what, "up"], ledger.seconds[what, condition]
            if times and median(times) > median(usual) + SECONDS_OF_GRACE:
                yield f"With Redis {condition}, a {what} took {median(times):.1f} s, against {median(usual):.1f} s."
