"""What checking an army list finds."""

from rules.engine.armies.vocabulary import Chart, Place
from rules.engine.problems import Problem
from rules.engine.record import Record
from rules.engine.roster.prices import Sum


class Breach(Problem, frozen=True):
    """A list's problem. `member` is the unit's name."""

    article: str = ""
    detachment: int | None = None  # counted from 1


class Filled(Record, frozen=True):
    place: Place
    count: int

    @property
    def is_short(self) -> bool:
        return self.count < self.place.least

    def __str__(self) -> str:
        needs = f", needs {self.place.least}" if self.is_short else ""
        return f"{self.place.label}: {self.count} of {self.place.most}{needs}"


class CheckedDetachment(Record, frozen=True, kw_only=True):
    number: int
    chart: Chart | None  # None: there is none of that name
    faction: str
    places: tuple[Filled, ...]
    prices: tuple[Sum, ...]  # one for each unit, in order

    @property
    def points(self) -> int:
        return sum(price.total for price in self.prices)


class ArmyVerdict(Record, frozen=True, kw_only=True):
    detachments: tuple[CheckedDetachment, ...]
    limit: int | None
    problems: tuple[Breach, ...]
    notes: tuple[Breach, ...]  # what could not be decided, or looks like a slip; these leave a list legal

    @property
    def points(self) -> int:
        return sum(detachment.points for detachment in self.detachments)

    @property
    def legal(self) -> bool:
        return not self.problems
