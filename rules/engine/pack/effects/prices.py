"""What things cost."""

from typing import Annotated

from msgspec import Meta

from rules.engine.names import describe_dice
from rules.engine.pack.effects.base import BaseEffect, all_of
from rules.engine.pack.match import Match
from rules.engine.pack.words import Naming


def _dearer(pack: Naming, by: int) -> str:
    return f"{pack.money(abs(by))} {'less' if by < 0 else 'more'}"


class Surcharge(BaseEffect, frozen=True, tag="surcharge"):
    """Adds to the price of each model, or takes from it."""

    cost: Annotated[int, Meta(description="What is added to the price of each model.")]

    def phrase(self, pack: Naming) -> str:
        return f"each model costs {_dearer(pack, self.cost)}"


class ChangePrice(BaseEffect, frozen=True, tag="price"):
    """Scales the price of these items, rounding up, then adds `by`. With `once`, only the first that is taken."""

    items: Match
    percent: int = 100
    by: int = 0
    once: bool = False

    def phrase(self, pack: Naming) -> str:
        scaled = f"{self.percent}%" if self.percent != 100 or not self.by else ""
        price = all_of(scaled, self.by and _dearer(pack, self.by))
        return f"pays {price} for {self.items.describe(pack)}{', the first time' * self.once}"


class MakeCommon(BaseEffect, frozen=True, tag="make-common"):
    """The whole squad buys these items with no rarity roll."""

    items: Match

    def phrase(self, pack: Naming) -> str:
        return f"the {pack.words.squad} buys {self.items.describe(pack)} with no rarity roll"


class OutsiderRarity(BaseEffect, frozen=True, tag="outsider-rarity"):
    """On a faction: its armoury has exactly this rarity for every other faction."""

    rarity: int

    needs_step = "market"

    def phrase(self, pack: Naming) -> str:
        return f"its armoury has rarity {self.rarity} for other {pack.words.factions}"


class RarityBonus(BaseEffect, frozen=True, tag="rarity-bonus"):
    """Adds to one rarity roll after each game."""

    by: int

    needs_step = "market"

    def phrase(self, pack: Naming) -> str:
        return f"{self.by:+} to one rarity roll after each game"


class Discount(BaseEffect, frozen=True, tag="discount"):
    """Takes this many D6 off the price of one item after each game."""

    dice: int

    needs_step = "market"

    def phrase(self, pack: Naming) -> str:
        return f"{describe_dice(self.dice) or 0} {pack.words.money} off one item after each game"


class CureInjury(BaseEffect, frozen=True, tag="cure"):
    """On an item: buying it cancels one curable injury."""

    def phrase(self, pack: Naming) -> str:
        return "cancels one curable injury"
