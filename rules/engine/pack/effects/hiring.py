"""Who may join."""

from rules.engine.names import counted
from rules.engine.pack.effects.base import BaseEffect
from rules.engine.pack.match import Match
from rules.engine.pack.words import Naming


class BarUnits(BaseEffect, frozen=True, tag="bar-units"):
    """The squad may not have these units."""

    units: Match

    def phrase(self, pack: Naming) -> str:
        return f"the {pack.words.squad} may not have {self.units.describe(pack, 'any unit')}"


class Enlist(BaseEffect, frozen=True, tag="enlist"):
    """On a faction or its option: the first member of `unit` takes `role` and fills `choices` of it.

    It keeps its upkeep.
    """

    unit: str
    role: str
    choices: int

    def phrase(self, pack: Naming) -> str:
        choices = counted(self.choices, f"{pack.roles[self.role].name} choice")
        return f"the first {pack.name_of(self.unit)} fills {choices}"
