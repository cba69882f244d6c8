"""What a pack offers: factions, units, items, skills and the rules on them."""

from typing import Literal, TypeVar

from rules.engine.pack.effects import BaseEffect, Effect
from rules.engine.pack.match import Match
from rules.engine.pack.tables import ImplantRow
from rules.engine.record import Record

E = TypeVar("E", bound=BaseEffect)
Grip = Literal["none", "one", "two", "basic"]  # a basic weapon leaves room for a one-handed one


class Rule(Record, frozen=True, kw_only=True):
    """A named rule. Without effects it matters only at the table, and is text on the card."""

    name: str
    text: str = ""
    rulings: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()

    def effects_of(self, kind: type[E]) -> list[E]:
        """Return the effects of one kind, whoever they are meant for."""
        return [effect for effect in self.effects if isinstance(effect, kind)]


class Entry(Rule, frozen=True, kw_only=True):
    """A rule that squads refer to, by an id that never changes."""

    id: str
    aliases: tuple[str, ...] = ()


class Option(Entry, frozen=True, kw_only=True):
    arguments: tuple[str, ...] = ()  # where it has any, one must be named
    free_text: bool = False  # the argument is whatever the player writes, and `arguments` only suggest
    from_xp: int = 0


class OptionSet(Record, frozen=True, kw_only=True):
    """A choice of at most one option, made at hiring or founding and kept for good."""

    name: str
    required: bool = False
    open: bool = False  # it may be left for later, with a warning
    per_skill: bool = False  # each skill that the member learns allows one more
    options: tuple[Option, ...]


class WeaponProfile(Record, frozen=True, kw_only=True):
    mode: str = ""  # names one of several profiles
    range: str = ""
    strength: str = ""
    ap: str = ""
    traits: tuple[str, ...] = ()


class ItemList(Record, frozen=True, kw_only=True):
    """A heading of the armouries, and the defaults of the items under it."""

    id: str
    name: str
    tags: tuple[str, ...] = ()
    hands: Grip = "none"
    per_model: int | None = None
    opened_by: str | None = None  # whoever has that list has this one
    heroes_only: bool = False
    lasts: Literal["game", "use"] | None = None
    bound: bool = False
    fixed: bool = False  # it holds what units come with and no armoury has


class Item(Entry, frozen=True, kw_only=True):
    faction: str | None = None  # None: the general armoury
    list: str
    cost: int | None = None  # None: not for sale
    rarity: int | None = None
    tags: tuple[str, ...] = ()
    profiles: tuple[WeaponProfile, ...] = ()
    hands: Grip | None = None  # None: as its list
    lasts: Literal["game", "use"] | None = None  # None: as its list
    bound: bool = False  # never sold, moved or stolen
    per_model: int | None = None  # None: as its list
    per_squad: int | None = None
    leader_only: bool = False
    only_for: tuple[str, ...] = ()  # the carrier has one of these tags
    needs_member: str | None = None  # a unit that the squad has when buying
    needs_item: tuple[str, ...] = ()  # the carrier has an item with one of these tags
    banned: bool = False


class Upgrade(Entry, frozen=True, kw_only=True):
    """A better make of an item, chosen when buying and written before its name."""

    prefix: str
    percent: int
    items: Match
    leader_only: bool = False


class SkillList(Record, frozen=True, kw_only=True):
    id: str
    name: str
    random: bool = False  # rolled on a D6 in the order listed, never chosen


class Skill(Entry, frozen=True, kw_only=True):
    faction: str | None = None
    list: str
    only_for: tuple[str, ...] = ()  # the learner has one of these tags
    per_squad: int | None = None
    repeatable: bool = False  # one that names a stat, once for each stat
    free_text: bool = False  # the player names it
    banned: bool = False


class Injury(Entry, frozen=True, kw_only=True):
    """A lasting result of an injury roll, of surgery, or of a hit on a hull."""

    curable: bool = True
    once: bool = False  # a member that has it gains no second
    retires_at: int | None = None  # having this many ends a career
    grievous: bool = False  # a lasting one kills a member that has any other
    fatal_after: tuple[str, ...] = ()  # if any are named, it kills only a member that has one of these
    brings: str | None = None  # another that the member gets with it
    passing: bool = False  # it heals after the squad's next game
    implants: tuple[ImplantRow, ...] = ()  # on a D6, what the best result of surgery leaves in its place
    implant: bool = False  # it is one of those
    damage: bool = False  # a report may give it to a hull

    def is_fatal_after(self, old: "Injury") -> bool:
        is_counted = old.grievous and (not self.fatal_after or old.id in self.fatal_after)
        return self.grievous and not self.passing and is_counted


class Role(Record, frozen=True, kw_only=True):
    id: str
    name: str
    plural: str
    tags: tuple[str, ...] = ()
    hero: bool = False  # explores, and earns XP for kills and objectives
    leads: bool = False  # founds the squad and is never hired again
    hired: bool = False  # outside the squad's size, and paid upkeep
    machine: bool = False  # not counted among the squad's models
    group: int = 1  # the most models in one member
    least: int = 0
    most: int | None = None
    track: str | None = None
    advances: str | None = None
    injuries: str | None = None
    injuries_without_xp: str | None = None  # another table, for its members that gain no XP


class Promotion(Record, frozen=True, kw_only=True):
    """A member becomes another unit, and keeps what it has earned.

    One that is `offered` is asked about after a game, and later advances wait for the answer. One with an `item`
    buys it, and buying the item brings the promotion.
    """

    to: str
    from_xp: int = 0
    how: Literal["automatic", "offered", "on-request"] = "automatic"
    item: str | None = None
    paid: bool = False  # at the new unit's price


class Quota(Record, frozen=True, kw_only=True):
    """At most `plus` of these units, and one for `every` models or points of rating. One is always allowed."""

    id: str
    name: str
    units: Match
    when: Literal["hiring", "promoting"]
    of: Literal["models", "rating"]
    every: int
    plus: int = 0
    round_up: bool = False
    rulings: tuple[str, ...] = ()


class Unit(Record, frozen=True, kw_only=True):
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    faction: str | None = None  # None: open to every faction
    role: str
    cost: int
    upkeep: int | None = None
    limit: int | None = None  # in choices
    per_choice: int = 1  # models that share one choice
    restricted: bool = False  # only once the squad has fought
    size: float = 1  # what one model counts for against the squad's maximum
    fills_minimum: bool = True
    free_item: bool = True
    starting_xp: int | None = None  # None: gains none
    profile: dict[str, int | None]
    maximums: str | None = None
    lists: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    fixed: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    hired_by: tuple[str, ...] = ()  # only these factions
    refuses: tuple[str, ...] = ()  # any faction but these
    follows: str | None = None  # needs a member of that unit, and leaves with it
    needs_asset: str | None = None  # standing, when it is hired
    for_hire: bool = True  # otherwise only a promotion leads to it
    replacement: bool = False  # of a role that leads: hired whenever nobody fills that role
    promotions: tuple[Promotion, ...] = ()
    banned: bool = False
    options: tuple[OptionSet, ...] = ()
    rulings: tuple[str, ...] = ()
    rules: tuple[str | Rule, ...] = ()  # a string names one of the pack's traits

    @property
    def has_profile(self) -> bool:
        return any(value is not None for value in self.profile.values())


class Faction(Record, frozen=True, kw_only=True):
    """Its rules and options apply to all its members, but only its bans on items bind mercenaries."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    text: str = ""
    max_models: int | None = None
    role_maximums: dict[str, int] = {}  # where they differ from the roles' own
    options: tuple[OptionSet, ...] = ()
    rules: tuple[str | Rule, ...] = ()


class AssetList(Record, frozen=True, kw_only=True):
    """A kind of thing that a squad's base can have."""

    id: str
    name: str
    text: str = ""
    rulings: tuple[str, ...] = ()
    limit: int | None = None  # of each
    one_use: bool = False  # used up in a game, and never destroyed
    rated: bool = False  # each that stands adds 1 to the rating


class Asset(Entry, frozen=True, kw_only=True):
    """Part of a base. While it stands, its effects apply to every member."""

    list: str
    cost: int
    needs: str | None = None  # another that stands, when buying
    banned: bool = False


class Prize(Record, frozen=True, kw_only=True):
    funds: int = 0
    shards: int = 0


class Rewards(Record, frozen=True, kw_only=True):
    """A scenario's own XP, where None keeps the book's figure, and what it pays on top of exploration."""

    survival: int | None = None
    leading: int | None = None
    kill: int | None = None
    objective: int | None = None
    winning: int = 0  # for each survivor on a winning side
    win: Prize = Prize()
    draw: Prize = Prize()
    loss: Prize = Prize()


NO_REWARDS = Rewards()


class Scenario(Entry, frozen=True, kw_only=True):
    """The book's scenarios are rolled on a D6 in the order listed. A club's own are only ever chosen."""

    objective: str | None = None  # what earns a Hero the objective XP
    smaller_defends: bool = False
    rewards: Rewards = NO_REWARDS
    house: bool = False  # a club's own
    retired: bool = False  # kept for the games that name it, and not offered for others

    @property
    def label(self) -> str:
        return f"{self.name} (club's own)" if self.house else self.name
