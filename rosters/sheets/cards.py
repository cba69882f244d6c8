"""What a member's card shows."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from rules.engine.pack import effects
from rules.engine.pack.catalogue import Item, Option, Rule
from rules.engine.pack.glossary import trait_rule
from rules.engine.pack.pack import Pack
from rules.engine.roster.crews import crew_of
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.gear_checks import is_weapon
from rules.engine.roster.naming import pick_name
from rules.engine.roster.prices import Sum, gear_name, member_worth
from rules.engine.roster.rating import model_value
from rules.engine.squad import Pick

# A longer track of XP is shown one tier at a time.
MAX_BOXES = 100


@dataclass(frozen=True)
class Stat:
    name: str
    value: int | None
    base: int | None
    is_save: bool = False

    @property
    def text(self) -> str:
        return "–" if self.value is None else f"{self.value}{'+' * self.is_save}"

    @property
    def change(self) -> str:
        if self.value is None or self.base is None or self.value == self.base:
            return ""
        return "up" if (self.value > self.base) != self.is_save else "down"


@dataclass(frozen=True)
class Carried:
    item: Item
    name: str
    count: int
    fixed: bool
    destroyed: int = 0


class Mention(NamedTuple):
    """A rule, and what the card calls it."""

    label: str
    rule: Rule

    def __str__(self) -> str:
        return self.label


@dataclass(frozen=True)
class Box:
    """One point of the XP track."""

    earned: bool
    advance: bool


def item_rules(pack: Pack, item: Item) -> list[Rule]:
    """Return the item's own rule, if it has one, and those behind the words of its profiles."""
    words = (word for profile in item.profiles for word in (profile.range, *profile.traits))
    return _explained([item, *filter(None, (trait_rule(pack, word) for word in words))])


def as_named(pack: Pack, rules: Iterable[Rule], picks: Iterable[Pick]) -> list[Rule]:
    """Return the rules, with each option that has an argument under its full name."""
    names: dict[str, list[str]] = {}
    for pick in picks:
        names.setdefault(pick.id, []).append(pick_name(pack, pick))
    return [replace(r, name=names[r.id].pop(0)) if isinstance(r, Option) and names.get(r.id) else r for r in rules]


def _explained(rules: Iterable[Rule]) -> list[Rule]:
    return list(dict.fromkeys(rule for rule in rules if rule.text or rule.rulings))


class Card:
    """Follows from its fighter alone, so it can be the key of what is drawn from it."""

    def __init__(self, fighter: Fighter) -> None:
        self.fighter = fighter
        self.member = fighter.member
        self.pack = fighter.pack

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and other.fighter is self.fighter

    def __hash__(self) -> int:
        return hash(self.fighter)

    @property
    def stats(self) -> list[Stat]:
        """The profile and then the save. Nothing for a member whose line would be all dashes but for its hull."""
        profile, base, ruleset = self.fighter.profile, self.fighter.unit.profile, self.pack.ruleset
        if all(value is None for name, value in base.items() if name != ruleset.wounds_stat):
            return []
        save = Stat(ruleset.save_stat or "Sv", self.fighter.armour_save, base.get(ruleset.save_stat or ""), True)
        return [*(Stat(name, profile[name], base[name]) for name in ruleset.stats if name != ruleset.save_stat), save]

    @property
    def hull_points(self) -> tuple[int, int] | None:
        """Those left, and those it has when whole."""
        whole = self.fighter.hull and self.fighter.unit.profile[self.pack.ruleset.wounds_stat]
        return (max(whole - self.member.wounds_lost, 0), whole) if whole else None

    @property
    def is_wreck(self) -> bool:
        return 0 < self.fighter.hull <= self.member.wounds_lost

    @property
    def crew(self) -> int:
        return crew_of(self.fighter)

    @cached_property
    def carried(self) -> list[Carried]:
        fighter, pack = self.fighter, self.pack
        bought = Counter((pack.items[gear.item], gear_name(pack, gear)) for gear in self.member.gear)
        fixed, broken = Counter(filter(None, [*fighter.fixed, fighter.free_item])), Counter(self.member.broken)
        return [
            *(Carried(item, name, count, False, broken[item.id]) for (item, name), count in bought.items()),
            *(Carried(item, item.name, count, fixed=True) for item, count in fixed.items()),
        ]

    @property
    def weapons(self) -> list[Carried]:
        return [carried for carried in self.carried if self._is_weapon(carried.item)]

    @property
    def equipment(self) -> list[Carried]:
        return [carried for carried in self.carried if not self._is_weapon(carried.item)]

    def _is_weapon(self, item: Item) -> bool:
        return bool(item.profiles) or is_weapon(self.fighter, item)

    @property
    def skills_heading(self) -> str:
        return self.pack.skills_heading

    @property
    def skills(self) -> list[Mention]:
        fighter = self.fighter
        learned = (
            Mention(pick_name(self.pack, pick) + (" (cannot use)" if fighter.cannot_use(skill) else ""), skill)
            for pick, skill in zip(self.member.skills, fighter.learned, strict=True)
        )
        return [*(Mention(skill.name, skill) for skill in fighter.innate), *learned]

    @cached_property
    def special_rules(self) -> list[Rule]:
        general = (
            rule for rule in self.pack.ruleset.rules if rule.text and any(map(self.fighter.is_meant_by, rule.effects))
        )
        return [*general, *as_named(self.pack, self.fighter.own_rules, self.member.options)]

    @cached_property
    def listed_rules(self) -> list[Rule]:
        """The special rules, less those that the card gives as figures: its hull points and its crew."""
        return [
            rule
            for rule in self.special_rules
            if not rule.effects or not all(isinstance(effect, effects.Hull | effects.Crew) for effect in rule.effects)
        ]

    @property
    def injuries(self) -> list[Mention]:
        lasting = (Mention(hurt.name, hurt) for hurt in self.fighter.injuries if not (hurt.implant or hurt.damage))
        return [*lasting, *(Mention(f"{injury.name} (cured)", injury) for injury in self.fighter.cured)]

    @property
    def implants(self) -> list[Mention]:
        return [Mention(injury.name, injury) for injury in self.fighter.injuries if injury.implant]

    @property
    def damage(self) -> list[Mention]:
        return [Mention(injury.name, injury) for injury in self.fighter.injuries if injury.damage]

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
        limit = self.fighter.xp_limit
        ahead = (threshold for threshold in self.fighter.track if threshold > self.member.xp)
        return next((threshold for threshold in ahead if limit is None or threshold <= limit), None)

    @property
    def tier(self) -> tuple[int, int] | None:
        """The first and last XP of the tier that it is in, where the track is shown by tiers and has a next one."""
        track, xp = self.fighter.track, self.member.xp
        if not (self._is_tiered and self.next_advance):
            return None
        return max((threshold for threshold in track if threshold <= xp), default=0), self.next_advance - 1

    @property
    def _is_tiered(self) -> bool:
        return max(self.fighter.track, default=0) > MAX_BOXES

    @property
    def boxes(self) -> list[Box]:
        """The track as far as the advance after next, since the whole of a Hero's would fill the card."""
        track, xp = self.fighter.track, self.member.xp
        if self._is_tiered:
            points = range(max(self.tier[0], 1), self.tier[1] + 2)[-MAX_BOXES:] if self.tier else range(0)
        else:
            points = range(1, max([t for t in track if t > xp][:2] or track, default=0) + 1)
        return [Box(earned=point <= xp, advance=point in track) for point in points]

    @property
    def cost(self) -> int:
        return member_worth(self.fighter)

    @cached_property
    def value(self) -> Sum:
        """That of one model."""
        return model_value(self.fighter)

    @property
    def total_value(self) -> int:
        return self.value.total * self.member.count
