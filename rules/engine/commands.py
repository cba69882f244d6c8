"""Everything that can be asked of a squad. Members are named by key, and None stands for the stash."""

from typing import TYPE_CHECKING, Literal

from rules.engine.record import Record, any_kind_of
from rules.engine.squad import Gear, Pick, Report, Squad

Fate = Literal["ransomed", "exchanged", "released", "sold", "sacrificed"]
Field = Literal[
    "funds",
    "shards",
    "xp",
    "count",
    "misses",
    "wounds_lost",
    "status",
    "leader",
    "add-item",
    "remove-item",
    "add-injury",
    "remove-injury",
    "add-skill",
    "remove-skill",
    "raise-stat",
    "lower-stat",
    "add-member",
    "unit",
    "mend-weapon",
    "add-asset",
    "remove-asset",
]


class BaseCommand(Record, frozen=True, tag=True, tag_field="command"):
    """Stored under its class's name. `decide.HANDLERS` says what each does."""


class ByPlayer(BaseCommand, frozen=True):
    """One that a squad's player may send from the builder or through the API, and may undo unless it rolled."""


# Founding


class Found(BaseCommand, frozen=True):
    """Start a journal from this draft: an empty one, an import, a suggestion or a copy."""

    squad: Squad


class SetBudget(ByPlayer, frozen=True):
    budget: int


class SetOptions(ByPlayer, frozen=True):
    options: tuple[Pick, ...]
    member: str | None = None  # None: the squad's own


class TakeField(BaseCommand, frozen=True):
    """Stop being a draft. Only a legal squad may."""


# Housekeeping


class Rename(ByPlayer, frozen=True):
    name: str
    member: str | None = None  # None: the squad


class Move(ByPlayer, frozen=True):
    member: str
    by: int


class Bench(ByPlayer, frozen=True):
    """Name everyone who is to be kept back from the coming games. All others take the field."""

    members: tuple[str, ...]


class Appoint(ByPlayer, frozen=True):
    """Hand command to another member of the role that leads."""

    member: str


class Disband(BaseCommand, frozen=True):
    pass


# Trading


class Hire(ByPlayer, frozen=True):
    unit: str
    name: str = ""
    count: int = 1
    options: tuple[Pick, ...] = ()
    gear: tuple[Gear, ...] = ()
    key: str | None = None  # set when a correction decides it again


class Duplicate(ByPlayer, frozen=True):
    """Hire a raw recruit of the same unit, with the same equipment."""

    member: str
    key: str | None = None


class Resize(ByPlayer, frozen=True):
    member: str
    by: int


class Dismiss(ByPlayer, frozen=True):
    member: str


class Buy(ByPlayer, frozen=True):
    item: str
    member: str | None = None
    upgrade: str | None = None
    cure: str | None = None  # the injury to cancel, for an item that cures


class Sell(ByPlayer, frozen=True):
    item: str
    member: str | None = None
    upgrade: str | None = None


class Transfer(ByPlayer, frozen=True):
    item: str
    member: str | None = None
    to: str | None = None
    upgrade: str | None = None


class Search(ByPlayer, frozen=True):
    member: str
    item: str
    knacks: tuple[str, ...] = ()


class Haggle(ByPlayer, frozen=True):
    knack: str
    item: str


class Repair(ByPlayer, frozen=True):
    member: str


class Promote(ByPlayer, frozen=True):
    member: str
    unit: str


class Retrain(ByPlayer, frozen=True):
    """Exchange a skill that a house rule has banned. With no `skill`, it is given up or rolled anew."""

    member: str
    banned: str
    skill: str | None = None
    argument: str | None = None


class Operate(ByPlayer, frozen=True):
    """Roll for surgery on one of a member's injuries."""

    member: str
    injury: str


class Inter(ByPlayer, frozen=True):
    member: str
    vehicle: str


# The base


class Build(ByPlayer, frozen=True):
    """Buy an asset, or rebuild one that lies in ruins."""

    asset: str


class Raze(ByPlayer, frozen=True):
    """Record that an asset was destroyed. A draft gets its price back instead."""

    asset: str


# Battles


class Muster(BaseCommand, frozen=True):
    """Make the rolls that decide who sits out the coming game."""


class OpenAftermath(BaseCommand, frozen=True):
    """Start the post-game sequence, and run it up to a choice that it cannot go past."""

    report: Report


class ContinueAftermath(BaseCommand, frozen=True):
    pass


class Answer(BaseCommand, frozen=True):
    choice: str
    option: str
    text: str = ""  # for an option that the player writes in


class SettleCaptive(BaseCommand, frozen=True):
    """The captive's own squad's half of a settlement."""

    member: str
    fate: Fate
    ransom: int = 0


class DisposeOfCaptive(BaseCommand, frozen=True):
    """The captor's half."""

    name: str
    fate: Fate
    ransom: int = 0
    gear: tuple[Gear, ...] = ()


class Override(BaseCommand, frozen=True):
    """An organiser's ruling. It answers to no rule, so it needs a reason."""

    field: Field
    value: str
    reason: str
    member: str | None = None
    key: str | None = None  # of a member that it adds; set when a correction decides it again


class CatchUp(BaseCommand, frozen=True):
    """A campaign's grant to a squad that is behind the rest."""

    amount: int
    reason: str


class LeaveRules(BaseCommand, frozen=True):
    """A squad's last command under a version of the rules. `repriced` names the items that the next prices anew."""

    text: str
    repriced: tuple[str, ...] = ()


if TYPE_CHECKING:
    PlayerCommand = ByPlayer
    Command = BaseCommand
else:
    PlayerCommand = any_kind_of(ByPlayer)
    Command = any_kind_of(BaseCommand)
