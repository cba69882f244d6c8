"""Vehicles."""

from rules.engine.names import counted
from rules.engine.pack.effects.base import BaseEffect
from rules.engine.pack.match import Match
from rules.engine.pack.words import Naming


class Transport(BaseEffect, frozen=True, tag="transport"):
    """Gets the squad to a battle or, with `self_only`, just this member.

    With `seats` it carries only so many models, and is not enough to found a squad with.
    """

    self_only: bool = False
    seats: int | None = None

    def phrase(self, pack: Naming) -> str:
        load = counted(self.seats, "model") if self.seats else f"the {pack.words.squad}"
        return f"gets {'itself' if self.self_only else load} to a battle"


class Crew(BaseEffect, frozen=True, tag="crew"):
    """It needs a driver from among `by`, and a gunner too if it carries an item of `gunner_for`."""

    by: Match = Match()
    gunner_for: Match | None = None

    def phrase(self, pack: Naming) -> str:
        gunner = f", and a gunner if it has {self.gunner_for.describe(pack)}" if self.gunner_for else ""
        return f"needs a driver ({self.by.describe(pack, 'any model')}){gunner}"


class Hull(BaseEffect, frozen=True, tag="hull"):
    """In place of an injury roll, lost wounds and damage last until repaired. With a `price`, each can be paid for."""

    price: int | None = None

    needs_step = "damage"

    def phrase(self, pack: Naming) -> str:
        price = "" if self.price is None else f", at {pack.money(self.price)} a point"
        return f"damage lasts until it is repaired{price}"


class Workshop(BaseEffect, frozen=True, tag="workshop"):
    """A damaged hull rolls on the repair table after each game."""

    needs_step = "repairs"

    def phrase(self, pack: Naming) -> str:
        return "a damaged hull rolls for repairs after each game"


class Sarcophagus(BaseEffect, frozen=True, tag="sarcophagus"):
    """It fights only once a member from among `takes` that has this injury is interred in it."""

    injury: str
    takes: Match = Match()

    def phrase(self, pack: Naming) -> str:
        return f"fights once it holds {self.takes.describe(pack, 'a model')} with {pack.injuries[self.injury].name}"


class OneGame(BaseEffect, frozen=True, tag="one-game"):
    """The member leaves after the first game that it takes part in."""

    needs_step = "one-game"

    def phrase(self, pack: Naming) -> str:
        return "leaves after one game"
