"""The vocabulary in which a pack declares its special rules.

Effects select things by tag.

- An item's tags are its id, its list, its list's tags and its own; `leader-only` where it is so;
  and `marked` where it is leader-only or has `only_for` or `needs_member`.
- A unit's tags are its id, its role, its role's tags and its own.
- A member's tags are its unit's, the ids of its skills, those that `tag` effects give it, and
  `leader` for as long as it leads.
"""

from typing import Literal

from rules.engine.record import Record

Armoury = Literal["general", "own", "foreign"]
XpSource = Literal["survival", "leading", "winning", "kill", "knockdown", "objective", "mission", "underdog", "injury"]


class Match(Record, frozen=True):
    """Selects items or units. An empty match selects them all."""

    tags: tuple[str, ...] = ()  # any one of these
    unless: tuple[str, ...] = ()  # and none of these
    armoury: tuple[Armoury, ...] = ()  # items only, as seen from the squad's faction

    def accepts(self, tags: frozenset[str], armoury: Armoury | None = None) -> bool:
        return (
            (not self.tags or not tags.isdisjoint(self.tags))
            and tags.isdisjoint(self.unless)
            and (not self.armoury or armoury in self.armoury)
        )


class BaseEffect(Record, frozen=True, kw_only=True, tag_field="kind"):
    """An effect applies to a member only if it has a tag in `who`, none in `unless`, and XP within its bounds."""

    who: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    from_xp: int = 0
    below_xp: int | None = None


# What a member is


class ChangeStat(BaseEffect, frozen=True, tag="stat"):
    """Changes the profile. It sits on top of the maximum and never counts towards it."""

    stat: str
    by: int


class RaiseMaximum(BaseEffect, frozen=True, tag="maximum"):
    """Lifts the limit on advances. Without `stat`, the stat is the one named when the skill is learned."""

    by: int = 1
    stat: str | None = None


class Save(BaseEffect, frozen=True, tag="save"):
    """Gives an armour save (4 for 4+), a bonus to it, or an invulnerable save."""

    armour: int | None = None
    bonus: int = 0
    invulnerable: int | None = None


class GiveTag(BaseEffect, frozen=True, tag="tag"):
    """Gives the member a tag, for other rules to select it by."""

    tag: str


class KnowSkill(BaseEffect, frozen=True, tag="skill"):
    """The member has this skill without an advance, and outside its `per_squad` limit."""

    skill: str


class CloseSkills(BaseEffect, frozen=True, tag="close-skills"):
    """The member can neither learn nor use the skills of this list."""

    list: str


class RandomSkills(BaseEffect, frozen=True, tag="random-skills"):
    """The member starts with `start` rolled skills of this list, and may roll another for a skill advance."""

    list: str
    start: int


class Mastery(BaseEffect, frozen=True, tag="mastery"):
    """The member's psychic mastery is at least this level."""

    level: int


class Rated(BaseEffect, frozen=True, tag="rated"):
    """Counts as this many special rules in a rating that counts them."""

    by: int = 1


# What it may carry


class OpenList(BaseEffect, frozen=True, tag="open-list"):
    """Opens a list of the general armoury and the squad's own."""

    list: str


class OpenItems(BaseEffect, frozen=True, tag="open-items"):
    """Opens these items whatever their list or armoury. With `buy: false` they may be used but not bought."""

    items: Match
    buy: bool = True


class OpenArmouries(BaseEffect, frozen=True, tag="open-armouries"):
    """Opens these items of other factions, within the member's own lists."""

    items: Match = Match()
    rivals_only: bool = False  # only factions that have a squad in the campaign
    common_as: int | None = None  # the rarity that a common item takes
    rarity_plus: int = 0


class LeaderGear(BaseEffect, frozen=True, tag="leader-gear"):
    """Lifts the leader-only mark from these items."""

    items: Match = Match()


class Allowance(BaseEffect, frozen=True, tag="allowance"):
    """Lets the member take one item of a list that it otherwise lacks. Allowances add up."""

    list: str
    at_hiring: bool = False  # only until its first game


class BarItems(BaseEffect, frozen=True, tag="bar"):
    """Forbids these items, whatever opens them."""

    items: Match = Match()


class LimitItems(BaseEffect, frozen=True, tag="limit"):
    """Caps how many of these items one model carries, fixed equipment included.

    With `when_buying` it only stops purchases, and what the member already has stays legal.
    """

    items: Match
    most: int
    when_buying: bool = False


class Supplant(BaseEffect, frozen=True, tag="supplant"):
    """Buying one of these puts aside any other of them that is fixed equipment."""

    items: Match


class RequireItem(BaseEffect, frozen=True, tag="require"):
    """The member must carry one of these. With `locked` it counts as fixed once the squad is in a campaign."""

    items: Match
    locked: bool = False


class IssueItem(BaseEffect, frozen=True, tag="issue"):
    """Adds fixed equipment, in place of any of the unit's own that `replaces` selects."""

    item: str
    replaces: Match | None = None


class Hands(BaseEffect, frozen=True, tag="hands"):
    """Adds or removes room for one-handed weapons."""

    by: int


class OneHanded(BaseEffect, frozen=True, tag="one-handed"):
    """These weapons take one hand."""

    items: Match = Match()


# What things cost


class Surcharge(BaseEffect, frozen=True, tag="surcharge"):
    """Adds to the price of each model, or takes from it."""

    cost: int


class ChangePrice(BaseEffect, frozen=True, tag="price"):
    """Scales the price of these items, rounding up, then adds `by`. With `once`, only the first that is taken."""

    items: Match
    percent: int = 100
    by: int = 0
    once: bool = False


class MakeCommon(BaseEffect, frozen=True, tag="make-common"):
    """The whole squad buys these items with no rarity roll."""

    items: Match


class OutsiderRarity(BaseEffect, frozen=True, tag="outsider-rarity"):
    """On a faction: its armoury has exactly this rarity for every other faction."""

    rarity: int


class RarityBonus(BaseEffect, frozen=True, tag="rarity-bonus"):
    """Adds to one rarity roll after each game."""

    by: int


class Discount(BaseEffect, frozen=True, tag="discount"):
    """Takes this many D6 off the price of one item after each game."""

    dice: int


class CureInjury(BaseEffect, frozen=True, tag="cure"):
    """Buying the item cancels one of the member's curable injuries."""


# Who may join the squad


class BarUnits(BaseEffect, frozen=True, tag="bar-units"):
    """The squad may not have these units."""

    units: Match


class Enlist(BaseEffect, frozen=True, tag="enlist"):
    """The squad's first member of this unit takes `role` and fills `choices` of it. It keeps its upkeep."""

    unit: str
    role: str
    choices: int


# Vehicles


class Transport(BaseEffect, frozen=True, tag="transport"):
    """Gets the squad to a battle or, with `self_only`, just this member.

    With `seats` it carries only so many models, and is not enough to found a squad with.
    """

    self_only: bool = False
    seats: int | None = None


class Crew(BaseEffect, frozen=True, tag="crew"):
    """It needs a driver from among `by`, and a gunner too if it carries an item of `gunner_for`."""

    by: Match = Match()
    gunner_for: Match | None = None


class Hull(BaseEffect, frozen=True, tag="hull"):
    """In place of an injury roll, lost wounds and damage last until repaired. With a `price`, each can be paid for."""

    price: int | None = None


class Workshop(BaseEffect, frozen=True, tag="workshop"):
    """A damaged hull rolls on the repair table after each game."""


class Sarcophagus(BaseEffect, frozen=True, tag="sarcophagus"):
    """It fights only once a member from among `takes` that has this injury is interred in it."""

    injury: str
    takes: Match = Match()


class OneGame(BaseEffect, frozen=True, tag="one-game"):
    """The member leaves after the first game that it takes part in."""


# After a game


class XpOnly(BaseEffect, frozen=True, tag="xp-only"):
    """The member earns XP from these sources alone."""

    sources: tuple[XpSource, ...]


class StopXp(BaseEffect, frozen=True, tag="stop-xp"):
    """The member's XP goes no higher than `at`, or than it is now."""

    at: int = 0


class ShiftInjury(BaseEffect, frozen=True, tag="shift-injury"):
    """The player may move the member's injury roll up or down by this much, after seeing it."""

    by: int


class Surgery(BaseEffect, frozen=True, tag="surgery"):
    """The member may roll on the surgery table for an injury that has implants. Bonuses add up."""

    bonus: int = 0


class Repairs(BaseEffect, frozen=True, tag="repairs"):
    """In place of an injury roll, each lost wound heals on `heals_on`; the rest cost `price` each."""

    heals_on: int
    price: int


class FirstHeir(BaseEffect, frozen=True, tag="heir"):
    """The member succeeds the Leader before anyone else."""


class Explore(BaseEffect, frozen=True, tag="explore"):
    """Adds exploration dice or re-rolls."""

    dice: int = 0
    rerolls: int = 0


class Sacrifice(BaseEffect, frozen=True, tag="sacrifice"):
    """On a faction: it may kill a captive, for this much XP to its Leader."""

    xp: int


class FedByKills(BaseEffect, frozen=True, tag="fed-by-kills"):
    """No upkeep is due after a game in which the member took an enemy out of action."""


class Bounty(BaseEffect, frozen=True, tag="bounty"):
    """Taking its named target out of action pays this share of the target's value, and waives upkeep."""

    percent: int


class MayKill(BaseEffect, frozen=True, tag="may-kill"):
    """The item can kill its user outright, so a report may say that it did."""


class Wants(BaseEffect, frozen=True, tag="wants"):
    """The item does nothing without one of these. Lacking one is worth a warning, and is legal."""

    items: Match


class SitOut(BaseEffect, frozen=True, tag="sit-out"):
    """Before each game the member rolls a D6, and misses the game on `up_to` or less."""

    up_to: int


Effect = (
    ChangeStat
    | RaiseMaximum
    | Save
    | GiveTag
    | KnowSkill
    | CloseSkills
    | RandomSkills
    | OpenList
    | OpenItems
    | OpenArmouries
    | LeaderGear
    | Allowance
    | BarItems
    | LimitItems
    | RequireItem
    | IssueItem
    | Hands
    | OneHanded
    | Surcharge
    | ChangePrice
    | MakeCommon
    | OutsiderRarity
    | RarityBonus
    | Discount
    | CureInjury
    | BarUnits
    | Enlist
    | XpOnly
    | Repairs
    | FirstHeir
    | Explore
    | Sacrifice
    | FedByKills
    | Bounty
    | MayKill
    | Wants
    | SitOut
    | Mastery
    | Rated
    | Supplant
    | Transport
    | Crew
    | Hull
    | Workshop
    | Sarcophagus
    | OneGame
    | StopXp
    | ShiftInjury
    | Surgery
)
