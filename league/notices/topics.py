"""People choose by topic, and each kind of event belongs to one."""

from django.db import models


class Topic(models.TextChoices):
    WAITING = "waiting", "Things that wait for me"
    FIXTURES = "fixtures", "My fixtures"
    RESULTS = "results", "My results"
    RULINGS = "rulings", "Corrections and rulings"
    ANNOUNCEMENTS = "announcements", "Announcements"


MAILED_AT_FIRST = (Topic.WAITING, Topic.FIXTURES, Topic.RULINGS, Topic.ANNOUNCEMENTS)
# Those that a Discord channel may take.
POSTED = {
    Topic.RESULTS: "Results",
    Topic.FIXTURES: "Fixtures: drawn, moved or called off",
    Topic.RULINGS: "Corrections and rulings",
    Topic.ANNOUNCEMENTS: "Announcements",
}

# By the start of a kind's name. The first match counts.
TOPICS = {
    "announcement": Topic.ANNOUNCEMENTS,
    "campaign-finished": Topic.ANNOUNCEMENTS,
    "battle-confirmed": Topic.RESULTS,
    "captive-settled": Topic.RESULTS,
    "report-withdrawn": Topic.RESULTS,
    "stage-won": Topic.RESULTS,
    "adjustment": Topic.RULINGS,
    "battle-corrected": Topic.RULINGS,
    "battle-voided": Topic.RULINGS,
    "battle-restored": Topic.RULINGS,
    "decided-for-player": Topic.RULINGS,
    "override": Topic.RULINGS,
    "put-through": Topic.RULINGS,
    "rules": Topic.RULINGS,
    "scoring-changed": Topic.RULINGS,
    "challenge-accepted": Topic.FIXTURES,
    "fixture": Topic.FIXTURES,
    "night": Topic.FIXTURES,
    "stage": Topic.FIXTURES,
}


def topic_of(kind: str) -> Topic | None:
    return next((topic for start, topic in TOPICS.items() if kind.startswith(start)), None)
