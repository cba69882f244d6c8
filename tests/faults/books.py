"""What the bots field and buy under each book."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Book:
    ruleset: str
    scenario: str
    squad: dict  # the rest of a squad file
    may_fall: tuple  # never the leader, so that no squad has to disband
    ware: str | None = None  # bought for the stash after each battle


# Every aftermath stops to ask something, so a battle takes twice the requests and jobs of a company's.
WORLD_IN_ARMS = Book(
    ruleset="world-in-arms",
    scenario="search-and-destroy",
    squad={
        "faction": "Imperial Guard",
        "members": [
            {"unit": "Junior Officer", "name": "Halden", "equipment": ["Laspistol"]},
            {"unit": "guard-veteran", "name": "Marsh", "equipment": ["Lasgun"]},
            {"unit": "Guardsmen", "name": "Riflemen", "count": 4, "equipment": ["Lasgun"]},
        ],
    },
    may_fall=("m2", "m3", "m3"),
    ware="general-frag",
)
COMPANY = Book(
    ruleset="company-campaign",
    scenario="open-battle",
    squad={
        "faction": "Dark Angels",
        "members": [
            {"unit": "Champion", "name": "Azrin"},
            {"unit": "Scout", "name": "Cael"},
            {"unit": "Scout", "name": "Ezra"},
            {"unit": "Aerial Insertion"},
        ],
    },
    may_fall=("m2", "m3"),
)
