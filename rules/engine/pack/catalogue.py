"""What a pack offers: factions, units, items, skills and the rules on them."""

from typing import Literal

from rules.engine.pack.effects import Effect, Match
from rules.engine.record import Record

Grip = Literal["none", "one", "two", "basic"]  # a basic weapon leaves room for a one-handed one


class Rule(Record, frozen=True, kw_only=True):
    """A named rule. Without effects it matters only at the table, and is text on the card."""

    name: str
    text: str = ""
    rulings: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()


class Entry(Rule, frozen=True, kw_only=True):
    """A rule that squads refer to, by an id that never changes."""

    id: str
    aliases: tuple[str, ...] = ()


class Option(Entry, frozen=True, kw_only=True):
    arguments: tuple[str, ...] = ()  # where it has any, one must be named


class OptionSet(Record, frozen=True, kw_only=True):
    """A choice of at most one option, made at hiring or founding and kept for good."""

    name: str
    required: bool = False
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


class Injury(Entry, frozen=True, kw_only=True):
    """A lasting result of an injury roll."""

    curable: bool = True
    retires_at: int | None = None  # having this many ends a career


class Role(Record, frozen=True, kw_only=True):
    id: str
    name: str
    plural: str
    tags: tuple[str, ...] = ()
    hero: bool = False  # explores, and earns XP for kills and objectives
    leads: bool = False  # founds the squad and is never hired again
    hired: bool = False  # outside the squad's size, and paid upkeep
    group: int = 1  # the most models in one member
    least: int = 0
    most: int | None = None
    track: str
    advances: str
    injuries: str


class Unit(Record, frozen=True, kw_only=True):
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    faction: str | None = None  # None: for hire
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
    options: tuple[OptionSet, ...] = ()
    rulings: tuple[str, ...] = ()
    rules: tuple[str | Rule, ...] = ()  # a string names one of the pack's traits


class Faction(Record, frozen=True, kw_only=True):
    """Its rules and options apply to the units of the faction. Only its bans on items bind those for hire."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    text: str = ""
    max_models: int
    role_maximums: dict[str, int] = {}  # where they differ from the roles' own
    options: tuple[OptionSet, ...] = ()
    rules: tuple[str | Rule, ...] = ()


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
