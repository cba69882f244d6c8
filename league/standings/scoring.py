"""What a campaign gives points for, and how it breaks ties."""

from typing import Any

import msgspec

from rules.engine.pack.pack import Pack
from rules.engine.pack.words import Words
from rules.engine.record import Record

SCORING_FORMAT = 1
MAX_POINTS = 100
MAX_BEST_OF = 1000
MAX_BONUSES = 10
# The fields of Scoring that hold a number of points.
POINTS_FOR = ("win", "draw", "loss", "bye", "forfeit_received", "forfeit_given", "leader_down", "objective", "painted")
OBJECTIVE = "Objective"


class Bonus(Record, frozen=True):
    """Reports name a bonus by its key, so it can be renamed."""

    key: str
    name: str
    points: int


# Defaults are stored too, so that a release with other defaults cannot rescore a season.
class Scoring(Record, frozen=True, kw_only=True, omit_defaults=False):
    format: int = SCORING_FORMAT
    win: int = 3
    draw: int = 1
    loss: int = 0
    bye: int = 0
    forfeit_received: int = 3
    forfeit_given: int = 0
    leader_down: int = 0
    objective: int = 0
    painted: int = 0
    own_bonuses: tuple[Bonus, ...] = ()
    best_of: int | None = None  # None: every result counts
    tie_breaks: tuple[str, ...] = ("wins", "casualty-difference")

    def points_for(self, what: str) -> int:
        """`what` is one of POINTS_FOR."""
        points: int = getattr(self, what)
        return points

    def tickable(self, words: Words) -> tuple[Bonus, ...]:
        """The bonuses that a report ticks, even one that is worth nothing."""
        return (Bonus("painted", painted_name(words), self.painted), *self.own_bonuses)


def scoring_for(pack: Pack) -> Scoring:
    """Return what a new campaign starts with. Without squads, no casualties are counted."""
    return Scoring() if pack.has_squads else Scoring(tie_breaks=("wins", "head-to-head"))


def leader_down_name(words: Words) -> str:
    return f"Enemy {words.leader} down"


def painted_name(words: Words) -> str:
    return f"Painted {words.squad}"


def stored(scoring: Scoring) -> dict[str, Any]:
    """Return the value for `Campaign.scoring_data`, as it will be read back."""
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(scoring))
    return data


def default_scoring() -> dict[str, Any]:
    return stored(Scoring())
