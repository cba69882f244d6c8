"""After a game."""

from typing import Annotated, Literal

from msgspec import Meta

from rules.engine.names import counted, listed
from rules.engine.pack.effects.base import BaseEffect, all_of, more_or_fewer
from rules.engine.pack.words import Naming

XpSource = Literal["survival", "leading", "winning", "kill", "knockdown", "objective", "mission", "underdog", "injury"]


class XpOnly(BaseEffect, frozen=True, tag="xp-only"):
    """The member earns XP only for these sources.

    They are `survival`, `leading`, `winning`, `kill`, `knockdown`, `objective`, `mission`, `underdog` and `injury`.
    """

    sources: tuple[XpSource, ...]

    def phrase(self, pack: Naming) -> str:
        xp = pack.words.xp
        return f"earns {xp} only for: {listed(self.sources)}" if self.sources else f"earns no {xp}"


class StopXp(BaseEffect, frozen=True, tag="stop-xp"):
    """The member's XP goes no higher than `at`, or than it is now."""

    at: int = 0

    def phrase(self, pack: Naming) -> str:
        return f"gains no {pack.words.xp} past {self.at}" if self.at else f"gains no more {pack.words.xp}"


class ShiftInjury(BaseEffect, frozen=True, tag="shift-injury"):
    """The player may move the member's injury roll up or down by this much, after seeing it."""

    by: int

    def phrase(self, pack: Naming) -> str:
        return f"an injury roll may be moved by {self.by}"


class Surgery(BaseEffect, frozen=True, tag="surgery"):
    """The member may roll on the surgery table for an injury that has implants. Bonuses add up."""

    bonus: int = 0

    def phrase(self, pack: Naming) -> str:
        return f"allows surgery, at {self.bonus:+}" if self.bonus else "allows surgery"


class Repairs(BaseEffect, frozen=True, tag="repairs"):
    """In place of an injury roll, each lost wound heals on `heals_on`; the rest cost `price` each."""

    heals_on: int
    price: int

    def phrase(self, pack: Naming) -> str:
        return f"rolls no injury: each lost wound heals on {self.heals_on}+, or for {pack.money(self.price)}"


class FirstHeir(BaseEffect, frozen=True, tag="heir"):
    """The member succeeds the Leader before anyone else."""

    def phrase(self, pack: Naming) -> str:
        return f"is first to succeed the {pack.words.leader}"


class Explore(BaseEffect, frozen=True, tag="explore"):
    """Adds exploration dice, up to 50 for a squad, or re-rolls."""

    dice: int = 0
    rerolls: int = 0

    needs_step = "exploration"

    def phrase(self, pack: Naming) -> str:
        more = f"{more_or_fewer(self.dice)} exploration"
        return all_of(
            self.dice and counted(abs(self.dice), f"{more} die", f"{more} dice"),
            self.rerolls and counted(self.rerolls, "exploration re-roll"),
        )


class Sacrifice(BaseEffect, frozen=True, tag="sacrifice"):
    """On a faction: it may kill a captive, for this much XP to its Leader."""

    xp: int

    def phrase(self, pack: Naming) -> str:
        return f"may kill a captive, for {self.xp} {pack.words.xp} to its {pack.words.leader}"


class FedByKills(BaseEffect, frozen=True, tag="fed-by-kills"):
    """No upkeep is due after a game in which the member took an enemy out of action."""

    needs_step = "upkeep"

    def phrase(self, pack: Naming) -> str:
        return "needs no upkeep after a game in which it made a kill"


class Bounty(BaseEffect, frozen=True, tag="bounty"):
    """Taking its named target out of action pays this share of the target's value, and waives upkeep."""

    percent: int

    needs_step = "bounties"

    def phrase(self, pack: Naming) -> str:
        return f"earns {self.percent}% of the value of a named target that it takes down"


class MayKill(BaseEffect, frozen=True, tag="may-kill"):
    """On an item: a report may say that it killed its user."""

    def phrase(self, pack: Naming) -> str:
        return "can kill its user"


class SitOut(BaseEffect, frozen=True, tag="sit-out"):
    """Before each game the member rolls a D6, and misses the game on `up_to` or less."""

    up_to: Annotated[int, Meta(description="The highest roll that misses the game.")]

    def phrase(self, pack: Naming) -> str:
        return f"misses a game on a D6 of {self.up_to} or less"
