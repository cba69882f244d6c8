"""What it may carry."""

from rules.engine.names import counted
from rules.engine.pack.effects.base import BaseEffect, more_or_fewer
from rules.engine.pack.match import Match
from rules.engine.pack.words import Naming


class OpenList(BaseEffect, frozen=True, tag="open-list"):
    """Opens a list of the general armoury and the squad's own."""

    list: str

    def phrase(self, pack: Naming) -> str:
        return f"may take from the {pack.lists[self.list].name} list"


class OpenItems(BaseEffect, frozen=True, tag="open-items"):
    """Opens these items whatever their list or armoury. With `buy: false` they may be used but not bought."""

    items: Match
    buy: bool = True

    def phrase(self, pack: Naming) -> str:
        return f"may {'take' if self.buy else 'use, but not buy,'} {self.items.describe(pack)}"


class OpenArmouries(BaseEffect, frozen=True, tag="open-armouries"):
    """Opens these items of other factions, within the member's own lists.

    `rivals_only` keeps to factions in the campaign. `common_as` and `rarity_plus` set the rarity.
    """

    items: Match = Match()
    rivals_only: bool = False  # only factions that have a squad in the campaign
    common_as: int | None = None  # the rarity that a common item takes
    rarity_plus: int = 0

    def phrase(self, pack: Naming) -> str:
        terms = [
            f"may take {self.items.describe(pack)} of {'rival' if self.rivals_only else 'other'} {pack.words.factions}",
            f"common ones at rarity {self.common_as}" if self.common_as else "",
            f"rare ones at {self.rarity_plus:+} rarity" if self.rarity_plus else "",
        ]
        return ", ".join(filter(None, terms))


class LeaderGear(BaseEffect, frozen=True, tag="leader-gear"):
    """Lifts the leader-only mark from these items."""

    items: Match = Match()

    def phrase(self, pack: Naming) -> str:
        return f"may take {self.items.describe(pack)} that would be for the {pack.words.leader} only"


class Allowance(BaseEffect, frozen=True, tag="allowance"):
    """Allows one item of a list that the member lacks; with `at_hiring`, only before its first game. They add up."""

    list: str
    at_hiring: bool = False  # only until its first game

    def phrase(self, pack: Naming) -> str:
        return f"may take one item of the {pack.lists[self.list].name} list{' before its first game' * self.at_hiring}"


class BarItems(BaseEffect, frozen=True, tag="bar"):
    """Forbids these items, whatever opens them."""

    items: Match = Match()

    def phrase(self, pack: Naming) -> str:
        return f"may not take {self.items.describe(pack)}"


class LimitItems(BaseEffect, frozen=True, tag="limit"):
    """Caps how many of these items one model carries, fixed equipment included.

    With `when_buying` it only stops purchases, and what the member already has stays legal.
    """

    items: Match
    most: int
    when_buying: bool = False

    def phrase(self, pack: Naming) -> str:
        return f"may {'buy' if self.when_buying else 'carry'} at most {self.most} of {self.items.describe(pack)}"


class Supplant(BaseEffect, frozen=True, tag="supplant"):
    """Buying one of these puts aside any other of them that is fixed equipment."""

    items: Match

    def phrase(self, pack: Naming) -> str:
        return f"buying {self.items.describe(pack)} puts aside fixed equipment of that sort"


class RequireItem(BaseEffect, frozen=True, tag="require"):
    """The member must carry one of these. With `locked` it counts as fixed once the squad is in a campaign."""

    items: Match
    locked: bool = False

    def phrase(self, pack: Naming) -> str:
        return f"must carry {self.items.describe(pack)}{', and keep it' * self.locked}"


class IssueItem(BaseEffect, frozen=True, tag="issue"):
    """Adds fixed equipment, in place of any of the unit's own that `replaces` selects."""

    item: str
    replaces: Match | None = None

    def phrase(self, pack: Naming) -> str:
        instead = f" in place of {self.replaces.describe(pack, 'its other fixed equipment')}" if self.replaces else ""
        return f"always has {pack.name_of(self.item)}{instead}"


class Hands(BaseEffect, frozen=True, tag="hands"):
    """Adds or removes room for one-handed weapons."""

    by: int

    def phrase(self, pack: Naming) -> str:
        return f"holds {counted(abs(self.by), f'{more_or_fewer(self.by)} one-handed weapon')}"


class OneHanded(BaseEffect, frozen=True, tag="one-handed"):
    """These weapons take one hand."""

    items: Match = Match()

    def phrase(self, pack: Naming) -> str:
        return f"holds {self.items.describe(pack)} in one hand"


class Wants(BaseEffect, frozen=True, tag="wants"):
    """On an item: lacking one of these brings a warning, and is legal."""

    items: Match

    def phrase(self, pack: Naming) -> str:
        return f"does nothing without {self.items.describe(pack)}"
