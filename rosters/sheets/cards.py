"""What a member's card shows."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from rules.engine.pack.catalogue import Item, Rule
from rules.engine.pack.glossary import trait_rule
from rules.engine.pack.pack import Pack
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import Sum, gear_name, member_cost
from rules.engine.roster.rating import model_value
from rules.engine.trading.drafting import pick_name


@dataclass(frozen=True)
class Stat:
    name: str
    value: int | None
    base: int | None

    @property
    def change(self) -> str:
        if self.value is None or self.base is None or self.value == self.base:
            return ""
        return "up" if self.value > self.base else "down"


@dataclass(frozen=True)
class Carried:
    item: Item
    name: str
    count: int
    fixed: bool


@dataclass(frozen=True)
class Box:
    """One point of the XP track."""

    earned: bool
    advance: bool


def item_rules(pack: Pack, item: Item) -> list[Rule]:
    """Return the item's own rule, if it has one, and those behind the words of its profiles."""
    words = (word for profile in item.profiles for word in (profile.range, *profile.traits))
    return _explained([item, *filter(None, (trait_rule(pack, word) for word in words))])


def _explained(rules: Iterable[Rule]) -> list[Rule]:
    return list(dict.fromkeys(rule for rule in rules if rule.text or rule.rulings))


class Card:
    def __init__(self, fighter: Fighter) -> None:
        self.fighter = fighter
        self.member = fighter.member
        self.pack = fighter.pack

    @property
    def stats(self) -> list[Stat]:
        profile, base = self.fighter.profile, self.fighter.unit.profile
        return [Stat(name, profile[name], base[name]) for name in self.pack.ruleset.stats]

    @cached_property
    def carried(self) -> list[Carried]:
        fighter, pack = self.fighter, self.pack
        bought = Counter((pack.items[gear.item], gear_name(pack, gear)) for gear in self.member.gear)
        fixed = Counter(filter(None, [*fighter.fixed, fighter.free_item]))
        return [
            *(Carried(item, name, count, fixed=False) for (item, name), count in bought.items()),
            *(Carried(item, item.name, count, fixed=True) for item, count in fixed.items()),
        ]

    @property
    def weapons(self) -> list[Carried]:
        return [carried for carried in self.carried if carried.item.profiles]

    @property
    def equipment(self) -> list[Carried]:
        return [carried for carried in self.carried if not carried.item.profiles]

    @property
    def skills(self) -> list[str]:
        fighter = self.fighter
        learned = (
            pick_name(self.pack, pick) + (" (cannot use)" if fighter.cannot_use(skill) else "")
            for pick, skill in zip(self.member.skills, fighter.learned, strict=True)
        )
        return [*(skill.name for skill in fighter.innate), *learned]

    @cached_property
    def special_rules(self) -> list[Rule]:
        general = (
            rule for rule in self.pack.ruleset.rules if rule.text and any(map(self.fighter.is_meant_by, rule.effects))
        )
        return [*general, *self.fighter.own_rules]

    @property
    def injuries(self) -> list[str]:
        return [*(i.name for i in self.fighter.injuries), *(f"{i.name} (cured)" for i in self.fighter.cured)]

    @property
    def rules(self) -> list[Rule]:
        """Everything that the card names and the pack explains, each once."""
        fighter, pack = self.fighter, self.pack
        unit = Rule(name=fighter.unit.name, rulings=fighter.unit.rulings)
        upgrades = (pack.upgrades[gear.upgrade] for gear in self.member.gear if gear.upgrade)
        items = (rule for carried in self.carried for rule in item_rules(pack, carried.item))
        return _explained(
            [*self.special_rules, *fighter.innate, *fighter.learned, *fighter.injuries, *upgrades, *items, unit]
        )

    @property
    def next_advance(self) -> int | None:
        return next((threshold for threshold in self.fighter.track if threshold > self.member.xp), None)

    @property
    def boxes(self) -> list[Box]:
        """The track as far as the advance after next, since the whole of a Hero's would fill the card."""
        track, xp = self.fighter.track, self.member.xp
        end = max([t for t in track if t > xp][:2] or track, default=0)
        return [Box(earned=point <= xp, advance=point in track) for point in range(1, end + 1)]

    @property
    def cost(self) -> int:
        return member_cost(self.fighter)

    @cached_property
    def value(self) -> Sum:
        """That of one model."""
        return model_value(self.fighter)

    @property
    def total_value(self) -> int:
        return self.value.total * self.member.count
