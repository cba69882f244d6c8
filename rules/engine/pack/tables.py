"""The tables and figures of the post-game sequence."""

from collections.abc import Sequence
from typing import Literal, TypeVar

from rules.engine.pack.match import Match
from rules.engine.record import Record

# The tables that a club can replace and a book has at most one of, each with the post-game step that reads it.
SINGLE_TABLES = {"exploration": "exploration", "income": "sale", "requisition": "requisition", "upkeep": "requisition"}
Subject = Literal["injuries", "advances", "exploration", "income", "surgery", "repairs"]


class Band(Record, frozen=True, kw_only=True):
    """A row of a table. It covers every roll above the row before, as far as `up_to`."""

    up_to: int


B = TypeVar("B", bound=Band)


def look_up(rows: Sequence[B], roll: int) -> B:
    """Return the row for a roll; the last row also takes anything higher."""
    return next((row for row in rows if roll <= row.up_to), rows[-1])


class InjuryRow(Band, frozen=True, kw_only=True):
    name: str
    text: str = ""
    result: Literal["none", "dead", "multiple", "robbed", "captured", "pit"] = "none"
    injury: str | None = None
    also: tuple[str, ...] = ()  # further injuries
    misses: int = 0
    misses_d3: bool = False
    xp: int = 0
    xp_dice: int = 0
    then: "tuple[InjuryRow, ...]" = ()  # a further D6


class InjuryTable(Record, frozen=True, kw_only=True):
    dice: Literal["D6", "D66"]
    rows: tuple[InjuryRow, ...]


class AdvanceRow(Band, frozen=True, kw_only=True):
    """A skill; one stat; a pair of stats, split by a D6 or by the player; or nothing. With none of these, a re-roll."""

    skill: bool = False
    stats: tuple[str, ...] = ()
    player_picks: bool = False
    nothing: bool = False


class AdvanceBonus(Record, frozen=True, kw_only=True):
    at: int  # the threshold of XP whose roll gets it
    by: int


class AdvanceTable(Record, frozen=True, kw_only=True):
    per_stat: int | None = None  # how often one stat may rise; a row with nothing left to raise is rolled again
    instead: str | None = None  # a table whose stats may be rolled for in place of a skill
    bonuses: tuple[AdvanceBonus, ...] = ()
    rows: tuple[AdvanceRow, ...]


class Experience(Record, frozen=True, kw_only=True):
    survival: int = 0
    survival_dice: int = 0
    leading: int = 0
    kill: int = 0
    knockdown: int = 0
    objective: int = 0
    missions: bool = False  # a report may give a member bonus XP
    underdog_step: int = 1
    underdog_most: int = 0
    underdog_round_up: bool = False  # a step that is only begun counts
    value: int = 0  # what one XP adds to the rating, and to a recruit's price
    past_track: bool = False  # XP goes on after the last threshold


class Rating(Record, frozen=True, kw_only=True):
    """Either each model's price and the value of its XP, or a tally of what the other figures weigh."""

    price: bool = False
    starting_xp: bool = True  # a price counts the XP that a model was hired with
    absent: bool = True  # members who must miss the next game count
    stash: bool = False  # at its list price
    funds: bool = False
    wounds: int = 0
    items: Match | None = None  # 1 for each
    skills: int = 0  # special implants and `rated` rules too
    mastery: int = 0
    xp_above: int = 0
    xp_step: int = 0  # 1 for each full step above `xp_above`
    adjustment: int = 0  # what the players may agree to add or take off for one battle


class ShardRow(Band, frozen=True, kw_only=True):
    shards: int


class Exploration(Record, frozen=True, kw_only=True):
    keep: int
    winner_dice: int
    rows: tuple[ShardRow, ...]


class SaleRow(Band, frozen=True, kw_only=True):
    """What a squad of up to `up_to` models gets in all for one shard, two shards, and so on."""

    pays: tuple[int, ...]


class Income(Record, frozen=True, kw_only=True):
    rows: tuple[SaleRow, ...]


class Criterion(Record, frozen=True, kw_only=True):
    """`kills` asks for this `percent` of the losses, and `preserved` for this `percent` of those fielded."""

    test: Literal["leader-stood", "versus-player", "won", "kills", "preserved"]
    name: str
    percent: int = 0
    flat: int = 0
    dice: int = 0


class UpkeepRow(Band, frozen=True, kw_only=True):
    """The share of its income that a squad of up to `up_to` models loses."""

    percent: int


class Upkeep(Record, frozen=True, kw_only=True):
    rows: tuple[UpkeepRow, ...]


class Requisition(Record, frozen=True, kw_only=True):
    """Income that is rolled for what the squad achieved."""

    dice: int = 0
    criteria: tuple[Criterion, ...] = ()
    gap_step: int = 0  # a winner rolls a die for each full step by which its rating was lower; 0: none
    gap_most: int | None = None


class SurgeryRow(Band, frozen=True, kw_only=True):
    name: str
    result: Literal["dead", "cured", "improved"]
    text: str = ""  # follows the name, in the log


class ImplantRow(Band, frozen=True, kw_only=True):
    injury: str


class RepairRow(Band, frozen=True, kw_only=True):
    name: str
    mends: int = 0  # this many lost wounds, and as much other damage


class PitFight(Record, frozen=True, kw_only=True):
    text: str
    prize: int
    xp: int
    loser_up_to: int  # a loser's injury roll is repeated until it is no higher
    loser_loses: tuple[str, ...]
    losses: str = "gear"  # what those tags come to, after "the loss of"


class Tables(Record, frozen=True, kw_only=True):
    """A table that the pack's sequence never reads may be left out."""

    credit: str
    explained_by: dict[Subject, str] = {}  # the trait that the library leads to, from each subject's tables
    maximums: dict[str, dict[str, int]]
    minimums: dict[str, int]
    tracks: dict[str, tuple[int, ...]]
    experience: Experience
    injuries: dict[str, InjuryTable]
    advances: dict[str, AdvanceTable]
    rating: Rating
    income_percent: int = 100  # scales a sale of shards, or a requisition
    exploration: Exploration = Exploration(keep=0, winner_dice=0, rows=())
    leader_dice: int = 0  # further exploration dice, for the founding Leader while in action
    multiples: Literal["dice", "sets", "none"] = "dice"  # what adds 1 to the exploration total, among dice that match
    income: Income = Income(rows=())
    mouths: Literal["models", "with-hired", "size"] = "models"  # what a squad's size is, for its income
    keeps_shards: bool = True
    upkeep_of: Literal["income", "treasury", "cost"] = "income"  # what a requisition's upkeep is a share of
    shift_by_results: bool = False  # a moved injury roll skips the numbers that its dice cannot show
    requisition: Requisition = Requisition()
    upkeep: Upkeep = Upkeep(rows=())  # taken from a requisition
    surgery: tuple[SurgeryRow, ...] = ()
    repairs: tuple[RepairRow, ...] = ()
    pit_fight: PitFight = PitFight(text="", prize=0, xp=0, loser_up_to=66, loser_loses=())
    captive_price: int = 0  # for each pip of a D6
    captive_buyers: str = "traders"  # plural, as in the middle of a sentence
    ride_lost_up_to: int = 0  # on a D6, for a ride that was brought down
    veteran_dice: int = 0  # 0: recruits draw on no pool of XP
    resale_percent: int = 0
    rebuild_percent: int = 100
    rebuild_round_up: bool = True
