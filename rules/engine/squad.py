"""A squad at one moment. It names the pack's entries by id, and holds nothing that the rules can derive."""

from typing import Literal

from msgspec.structs import replace

from rules.engine.problems import Refused
from rules.engine.record import Record

MAX_NAME = 120
MAX_MEMBERS = 500
MAX_COUNT = 100
MAX_FUNDS = 1_000_000

Phase = Literal["draft", "active", "disbanded"]
Status = Literal["active", "captured", "dead", "retired", "left"]
Result = Literal["win", "loss", "draw"]
ChoiceKind = Literal[
    "skill", "stat", "promotion", "leader", "captive", "pit-fight", "shift", "dice", "reroll", "sale", "upkeep"
]


class Pick(Record, frozen=True):
    """An option or a skill, with its argument where it takes one."""

    id: str
    argument: str | None = None


class Gear(Record, frozen=True):
    """An item that was bought or chosen. In a group, every model has one."""

    item: str
    upgrade: str | None = None
    paid: int | None = None  # where it was less than the list price, or that has changed since


class Member(Record, frozen=True, kw_only=True):
    """One Hero, mercenary or vehicle, or a group of identical Troops."""

    key: str
    unit: str
    name: str
    count: int = 1
    xp: int = 0
    options: tuple[Pick, ...] = ()
    gear: tuple[Gear, ...] = ()
    raised: tuple[str, ...] = ()
    skills: tuple[Pick, ...] = ()
    injuries: tuple[str, ...] = ()  # cures apply from the first
    misses: int = 0
    wounds_lost: int = 0
    status: Status = "active"
    leader: bool = False
    has_fought: bool = False
    hired_as: str | None = None  # the unit that it began as, if it has become another
    broken: tuple[str, ...] = ()  # destroyed weapons, by item
    benched: bool = False  # its player means to keep it back from the next game

    @property
    def on_roster(self) -> bool:
        return self.status in ("active", "captured")


class Deeds(Record, frozen=True, kw_only=True):
    """What one member did and suffered in a battle."""

    member: str
    out_of_action: int = 0  # models
    kills: int = 0
    objective: bool = False
    wounds_lost: int = 0
    used: tuple[str, ...] = ()  # one-use items
    carried: tuple[str, ...] | None = None  # the items that it took into the game; None: those that it has
    as_machine: bool | None = None  # whether it fought as one; None: as it is now
    died: bool = False  # outright, with no injury roll
    bounty: int = 0  # the value of the named target that it took out of action
    ride: Literal["kept", "destroyed", "captured"] = "kept"
    knockdowns: int = 0
    bonus_xp: int = 0
    damage: tuple[str, ...] = ()  # to a hull, by injury
    broken: tuple[str, ...] = ()  # a hull's weapons that were destroyed, by item


class Report(Record, frozen=True, kw_only=True):
    """One side of a battle. It has deeds for every member that took part, and for no other."""

    battle: str  # opaque
    scenario: str
    result: Result
    rating: int
    opponent_rating: int
    opponent: str = ""
    leader: str | None = None
    deeds: tuple[Deeds, ...] = ()
    spoils: tuple[Gear, ...] = ()
    versus_player: bool = True
    bonus: int = 0  # money that the mission pays
    assets_lost: tuple[str, ...] = ()  # used up, or destroyed


class Choice(Record, frozen=True, kw_only=True):
    """A question that waits for the player. Its key is the same however often the battle is replayed."""

    key: str
    kind: ChoiceKind
    member: str | None = None
    among: tuple[str, ...] = ()  # a pair of stats, the tied heirs, or the injury roll to shift
    battle: str = ""


class Progress(Record, frozen=True, kw_only=True):
    """How far the latest aftermath has got."""

    report: Report
    steps: tuple[str, ...] = ()  # still to run
    dice: tuple[int, ...] = ()  # exploration
    rerolled: tuple[int, ...] = ()  # positions in `dice`
    mending: tuple[str, ...] = ()  # members that had a passing injury when the aftermath began


class Bargain(Record, frozen=True):
    item: str
    off: int


class Market(Record, frozen=True, kw_only=True):
    """What the trading post has for this squad until its next aftermath."""

    searchers: tuple[str, ...] = ()  # Heroes that have yet to look for a rare item
    spent: tuple[str, ...] = ()  # knacks that have been used
    finds: tuple[str, ...] = ()
    bargains: tuple[Bargain, ...] = ()
    pool: int = 0  # XP that recruits to experienced groups may bring


class Squad(Record, frozen=True, kw_only=True):
    name: str = ""
    faction: str = ""
    phase: Phase = "draft"
    options: tuple[Pick, ...] = ()
    members: tuple[Member, ...] = ()  # the dead and departed too
    stash: tuple[Gear, ...] = ()
    assets: tuple[str, ...] = ()  # what stands at its base
    ruins: tuple[str, ...] = ()  # and what has been destroyed there
    budget: int = 0
    funds: int = 0
    shards: int = 0
    battles: int = 0
    hired: int = 0  # the highest number in a member's key
    captives_sold: int = 0
    operations: tuple[str, ...] = ()  # every surgery so far, as "member/injury"
    mustered: bool = False  # its rolls before the next game are made
    progress: Progress | None = None
    choices: tuple[Choice, ...] = ()
    market: Market = Market()
    rivals: tuple[str, ...] | None = None  # the campaign's factions, set from outside the journal; None: all

    @property
    def is_draft(self) -> bool:
        return self.phase == "draft"

    @property
    def is_founding(self) -> bool:
        """A draft that has never fought: it spends a budget, and gets full refunds."""
        return self.is_draft and not self.battles

    @property
    def battle(self) -> str:
        """The key of the battle whose aftermath was the last to start."""
        return self.progress.report.battle if self.progress else ""

    @property
    def next_key(self) -> str:
        return f"m{self.hired + 1}"

    def as_draft(self) -> "Squad":
        """Return a copy of the roster, stash and treasury, free of any campaign or aftermath."""
        members = tuple(replace(member, status="active") for member in self.members if member.on_roster)
        return replace(
            self,
            phase="draft",
            members=members,
            operations=(),
            mustered=False,
            progress=None,
            choices=(),
            market=Market(),
            rivals=None,
        )

    def member(self, key: str) -> Member:
        """Return the member, whatever its status, or raise Refused."""
        for member in self.members:
            if member.key == key:
                return member
        raise Refused.because("That member is no longer in this squad.", "stale")
