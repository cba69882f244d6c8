"""What a book may declare about army lists: slots, traits, detachment charts and rules."""

from typing import ClassVar

from rules.engine.names import listed
from rules.engine.record import Record


class Term(Record, frozen=True, kw_only=True):
    name: str
    aliases: tuple[str, ...] = ()


class Match(Record, frozen=True, kw_only=True):
    """Picks out the units that meet every condition given."""

    slots: tuple[str, ...] = ()
    all: tuple[str, ...] = ()
    any: tuple[str, ...] = ()
    none: tuple[str, ...] = ()
    models: int = 1  # or more
    transport: tuple[str, ...] = ()  # one that was bought for it has any of these traits
    chart: str = ""


class Trait(Term, frozen=True, kw_only=True):
    help: str = ""
    implies: tuple[str, ...] = ()
    in_names: tuple[str, ...] = ()  # a unit has it if any of these is a part of its name
    when: tuple[Match, ...] = ()  # worked out from any of these, and never typed
    of_army: bool = False
    offered: bool = True
    granted_by: str = ""  # the article without which no unit may have it


class Place(Record, frozen=True, kw_only=True):
    """One line of a chart."""

    name: str = ""
    slots: tuple[str, ...] = ()
    also: tuple[Match, ...] = ()  # units that fit whatever their slot
    unless: tuple[str, ...] = ()  # traits that keep a unit out
    least: int = 0
    most: int

    @property
    def label(self) -> str:
        return self.name or listed(self.slots, "or")

    @property
    def span(self) -> str:
        return str(self.most) if self.least == self.most else f"{self.least}-{self.most}"


class Chart(Term, frozen=True, kw_only=True):
    id: str
    article: str = ""  # without one, it may always be used
    source: str = ""  # where its figures come from, if not from an article
    one_faction: bool = False
    by_model: Match | None = None  # units that fill a place with each of their models
    places: tuple[Place, ...]

    @property
    def slots(self) -> list[str]:
        return list(dict.fromkeys(slot for place in self.places for slot in place.slots))


class Rule(Record, frozen=True, kw_only=True, tag_field="kind"):
    reads: ClassVar[tuple[str, ...]] = ()  # the fields of a unit that a form must ask for

    article: str
    text: str  # the rule as one sentence, which opens each problem's message


class Needs(Rule, frozen=True, kw_only=True, tag="needs"):
    units: Match
    must: Match


class AtMost(Rule, frozen=True, kw_only=True, tag="at-most"):
    units: Match
    most: int


class OneOf(Rule, frozen=True, kw_only=True, tag="one-of"):
    units: Match
    traits: tuple[str, ...]


class Band(Record, frozen=True, kw_only=True):
    above: int
    points: int


class Price(Rule, frozen=True, kw_only=True, tag="price"):
    trait: str
    points: int


class PriceByArmour(Price, frozen=True, kw_only=True, tag="price-by-armour"):
    reads = ("armour",)

    bands: tuple[Band, ...]


class Opponent(Rule, frozen=True, kw_only=True, tag="opponent"):
    units: Match
    trait: str


class OneChoice(Rule, frozen=True, kw_only=True, tag="one-choice"):
    """Units with these traits, one of each, fill a single place between them."""

    traits: tuple[str, ...]


class Companions(Rule, frozen=True, kw_only=True, tag="companions"):
    """In a detachment that has a unit like `beside`, all `units` are held to `must`."""

    beside: Match
    units: Match
    must: Match


class CompulsoryFirst(Rule, frozen=True, kw_only=True, tag="compulsory-first"):
    pass


class Limited(Rule, frozen=True, kw_only=True, tag="limited"):
    reads = ("limited",)


class Hands(Rule, frozen=True, kw_only=True, tag="hands"):
    reads = ("weapons",)

    units: Match
    weapons: int
    hands: int


class Crafted(Rule, frozen=True, kw_only=True, tag="crafted"):
    reads = ("weapons",)

    most: int


class Pairs(Rule, frozen=True, kw_only=True, tag="pairs"):
    reads = ("sponsons",)


class NoSlot(Rule, frozen=True, kw_only=True, tag="no-slot"):
    """A bought transport fills no place, even if it was typed with a slot."""

    reads = ("bought_for",)


class Passengers(Rule, frozen=True, kw_only=True, tag="passengers"):
    """A bought transport takes its own unit and any `joiners`. Another takes one unit and one of them.

    A carrier whose `Cargo` rule gives it a capacity of its own goes by that alone.
    """

    reads = ("bought_for", "carries", "capacity")

    joiners: Match


class Cargo(Rule, frozen=True, kw_only=True, tag="cargo"):
    reads = ("carries",)

    carriers: Match = Match()
    must: Match
    most: int | None = None


ListRule = (
    Needs
    | AtMost
    | OneOf
    | Price
    | PriceByArmour
    | Opponent
    | OneChoice
    | Companions
    | CompulsoryFirst
    | Limited
    | Hands
    | Crafted
    | Pairs
    | NoSlot
    | Passengers
    | Cargo
)


class ListRules(Record, frozen=True, kw_only=True):
    """One book's `lists.yaml`, or several joined."""

    slots: tuple[Term, ...] = ()
    traits: tuple[Trait, ...] = ()
    charts: tuple[Chart, ...] = ()
    rules: tuple[ListRule, ...] = ()

    def __add__(self, other: "ListRules") -> "ListRules":
        return ListRules(
            slots=self.slots + other.slots,
            traits=self.traits + other.traits,
            charts=self.charts + other.charts,
            rules=self.rules + other.rules,
        )
