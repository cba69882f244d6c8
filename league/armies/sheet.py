"""A checked list, laid out once for its page and for paper."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.urls import reverse

from league.armies.selectors import Conditions
from rules.engine.armies.army import Army, ArmyUnit
from rules.engine.armies.verdict import Breach, CheckedDetachment
from rules.engine.names import counted, listed
from rules.engine.roster.prices import Sum
from rules.files.books import shipped_books


def article_path(key: str) -> str:
    return reverse("library-article", args=key.split("/")) if key else ""


@dataclass(frozen=True)
class Remark:
    message: str
    link: str

    @classmethod
    def of(cls, breach: Breach) -> "Remark":
        return cls(breach.message, article_path(breach.article))


@dataclass(frozen=True)
class Row:
    unit: ArmyUnit
    price: Sum
    has_problem: bool

    @property
    def kind(self) -> str:
        unit = self.unit
        parts = (unit.slot, unit.faction, counted(unit.models, "model") if unit.models > 1 else "")
        return " · ".join(filter(None, parts))

    @property
    def details(self) -> list[str]:
        return list(_details(self.unit))


@dataclass(frozen=True)
class Part:
    checked: CheckedDetachment
    title: str
    link: str
    rows: list[Row]


def _details(unit: ArmyUnit) -> Iterator[str]:
    if unit.traits:
        yield ", ".join(unit.traits)
    if unit.weapons:
        yield ", ".join(
            f"{weapon.name} (master-crafted)" if weapon.master_crafted else weapon.name for weapon in unit.weapons
        )
    if unit.armour:
        yield f"Armour {unit.armour}"
    if unit.limited:
        yield f"0-1: {', '.join(unit.limited)}"
    if unit.bought_for:
        yield f"Transport of {unit.bought_for}"
    if unit.carries:
        yield f"Carries {listed(unit.carries)}"


class ArmySheet:
    """What templates/armies/sheet.html shows."""

    def __init__(self, army: Army, conditions: Conditions, opponents: Sequence[Army] = ()) -> None:
        self.army, self.campaign = army, conditions.campaign
        self.verdict = verdict = conditions.check(army, opponents)
        self.problems = [Remark.of(problem) for problem in verdict.problems]
        self.notes = [Remark.of(note) for note in verdict.notes]
        self.books = [book.name for book in shipped_books().values() if book.id in conditions.books]
        faulty = {problem.member for problem in verdict.problems}
        self.parts = [
            Part(
                checked,
                checked.chart.name if checked.chart else typed.chart,
                article_path(checked.chart.article if checked.chart else ""),
                [
                    Row(unit, price, unit.name in faulty)
                    for unit, price in zip(typed.units, checked.prices, strict=True)
                ],
            )
            for typed, checked in zip(army.detachments, verdict.detachments, strict=True)
        ]

    @property
    def spare(self) -> int | None:
        return None if self.verdict.limit is None else self.verdict.limit - self.verdict.points
