"""A whole pack, as it is stored, and the indexes that the engine reads it through."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol, TypeVar

from rules.engine.pack.catalogue import (
    Asset,
    AssetList,
    Entry,
    Faction,
    Injury,
    Item,
    ItemList,
    Option,
    Quota,
    Role,
    Rule,
    Scenario,
    Skill,
    SkillList,
    Unit,
    Upgrade,
)
from rules.engine.pack.match import Armoury, Match
from rules.engine.pack.settings import Setting
from rules.engine.pack.tables import Tables
from rules.engine.pack.words import Words
from rules.engine.problems import Refused
from rules.engine.record import Record

PACK_FORMAT = 1
LEADER = "leader"
WEAPON = "weapon"


class Ruleset(Record, frozen=True, kw_only=True):
    format: int
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    credit: str
    currency: str
    currency_apart: bool = False  # "5 REQ", where otherwise "5cr"
    words: Words = Words()
    starting_funds: int
    min_models: int
    minimums_last: bool = True  # otherwise only a new squad needs its least models and roles
    needs_transport: bool = False  # a new squad has a way to the battle, and crews on top of its least models
    crew_on_top: bool = True  # otherwise those crews are among its least models
    founds_with_rare: bool = True  # otherwise a new squad buys only common items
    picks_team: bool = False  # members can be kept back from a game
    default_scenario: str | None = None
    sequence: tuple[str, ...]  # the post-game steps, in order
    hands: int = 2
    free_item: str
    free_item_hand: bool = False  # it fills a hand, unless the model has a two-handed weapon
    ride_tags: tuple[str, ...] = ()
    capturable_tags: tuple[str, ...] = ()  # the rides that an enemy can take
    stats: tuple[str, ...]
    wounds_stat: str
    save_stat: str | None = None  # where the profile has the armour save: 3 for 3+
    succession_stat: str
    heirs: Match = Match()  # the Heroes that can come to lead
    roles: tuple[Role, ...]
    quotas: tuple[Quota, ...] = ()
    lists: tuple[ItemList, ...]
    skill_lists: tuple[SkillList, ...]
    asset_lists: tuple[AssetList, ...] = ()
    rules: tuple[Rule, ...] = ()  # for every member of every squad


class PackPart(Record, frozen=True, kw_only=True):
    """One file of a pack. In a file with a `faction`, the units, items and skills are that faction's."""

    ruleset: Ruleset | None = None
    tables: Tables | None = None
    faction: Faction | None = None
    units: tuple[Unit, ...] = ()
    items: tuple[Item, ...] = ()
    upgrades: tuple[Upgrade, ...] = ()
    skills: tuple[Skill, ...] = ()
    traits: tuple[Entry, ...] = ()
    injuries: tuple[Injury, ...] = ()
    assets: tuple[Asset, ...] = ()
    scenarios: tuple[Scenario, ...] = ()
    settings: tuple[Setting, ...] = ()
    rulings: dict[str, str] = {}


class CompiledPack(Record, frozen=True, kw_only=True):
    ruleset: Ruleset
    tables: Tables
    factions: tuple[Faction, ...]
    units: tuple[Unit, ...]
    items: tuple[Item, ...]
    upgrades: tuple[Upgrade, ...]
    skills: tuple[Skill, ...]
    traits: tuple[Entry, ...]
    injuries: tuple[Injury, ...]
    assets: tuple[Asset, ...] = ()
    scenarios: tuple[Scenario, ...]
    settings: tuple[Setting, ...] = ()
    rulings: dict[str, str]


class Identified(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=Identified)


def by_id(entries: Iterable[T]) -> dict[str, T]:
    return {entry.id: entry for entry in entries}


def find(index: Mapping[str, T], key: str, what: str) -> T:
    """Return the entry that a command names, or raise Refused."""
    if key not in index:
        raise Refused.because(f"These rules have no {what} '{key[:60]}'.", "unknown-name")
    return index[key]


class Pack:
    """A compiled pack with everything indexed by id. Treat it as immutable: processes share one per version."""

    def __init__(self, compiled: CompiledPack) -> None:
        self.compiled = compiled
        self.ruleset = compiled.ruleset
        self.words = compiled.ruleset.words
        self.money_suffix = " " * self.ruleset.currency_apart + self.ruleset.currency
        self.tables = compiled.tables
        self.rulings = compiled.rulings
        self.roles = by_id(self.ruleset.roles)
        self.lists = by_id(self.ruleset.lists)
        self.skill_lists = by_id(self.ruleset.skill_lists)
        self.factions = by_id(compiled.factions)
        self.units = by_id(compiled.units)
        self.items = by_id(compiled.items)
        self.upgrades = by_id(compiled.upgrades)
        self.skills = by_id(compiled.skills)
        self.traits = by_id(compiled.traits)
        self.injuries = by_id(compiled.injuries)
        self.asset_lists = by_id(self.ruleset.asset_lists)
        self.assets = by_id(compiled.assets)
        self.scenarios = by_id(compiled.scenarios)
        self.settings = by_id(compiled.settings)
        self.scenarios_on_offer = by_id(scenario for scenario in compiled.scenarios if not scenario.retired)
        owners: list[Faction | Unit] = [*compiled.factions, *compiled.units]
        self.options: dict[str, Option] = by_id(
            option for owner in owners for choice in owner.options for option in choice.options
        )
        self.item_tags = {item.id: self._tag_item(item) for item in compiled.items if item.list in self.lists}

    def _tag_item(self, item: Item) -> frozenset[str]:
        tags = {item.id, item.list, *self.lists[item.list].tags, *item.tags}
        if item.leader_only:
            tags.add("leader-only")
        if item.leader_only or item.only_for or item.needs_member:
            tags.add("marked")
        return frozenset(tags)

    def unit_tags(self, unit: Unit) -> frozenset[str]:
        return frozenset({unit.id, unit.role, *self.roles[unit.role].tags, *unit.tags})

    def rules_of(self, owner: Unit | Faction) -> list[Rule]:
        """Return a unit's or faction's rules, with its traits looked up."""
        return [self.traits[rule] if isinstance(rule, str) else rule for rule in owner.rules]

    def every_rule(self) -> Iterator[Rule]:
        """Yield each rule that a member or a squad could come under. A trait comes once more for each that has it."""
        yield from self.ruleset.rules
        for index in (self.items, self.upgrades, self.skills, self.traits, self.injuries, self.options, self.assets):
            yield from index.values()
        owners: list[Faction | Unit] = [*self.factions.values(), *self.units.values()]
        yield from (rule for owner in owners for rule in self.rules_of(owner))

    @property
    def has_squads(self) -> bool:
        """Without them an entry is only a name and a game only a result, and players bring army lists."""
        return bool(self.factions)

    def plays(self, step: str) -> bool:
        """Whether the post-game sequence has this step, and so whether what it deals in exists at all."""
        return step in self.ruleset.sequence

    def is_mercenary(self, unit: Unit) -> bool:
        return self.roles[unit.role].hired

    def own_units(self, faction: str) -> list[Unit]:
        """Return the units that make up a squad of the faction, without mercenaries."""
        return [unit for unit in self.units.values() if unit.faction in (None, faction) and not self.is_mercenary(unit)]

    @property
    def skills_heading(self) -> str:
        lists = self.ruleset.skill_lists
        return lists[0].name if len(lists) == 1 else "Skills"

    def money(self, amount: int) -> str:
        return f"{amount}{self.money_suffix}"

    def name_of(self, tag: str) -> str:
        """Return what players call an id or a tag."""
        for index in (self.units, self.items, self.skills, self.lists, self.roles, self.factions, self.assets):
            if tag in index:
                return index[tag].name
        return tag.replace("-", " ")


def armoury_of(item: Item, faction: str) -> Armoury:
    if item.faction is None:
        return "general"
    return "own" if item.faction == faction else "foreign"
