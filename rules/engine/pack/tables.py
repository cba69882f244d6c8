"""The tables and figures of the post-game sequence."""

from collections.abc import Sequence
from typing import Literal, TypeVar

from rules.engine.record import Record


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
    misses: int = 0
    misses_d3: bool = False
    xp: int = 0
    then: "tuple[InjuryRow, ...]" = ()  # a further D6


class InjuryTable(Record, frozen=True, kw_only=True):
    dice: Literal["D6", "D66"]
    rows: tuple[InjuryRow, ...]


class AdvanceRow(Band, frozen=True, kw_only=True):
    """A skill; one stat; a pair of stats, split by a D6 or by the player; or, with none of these, a re-roll."""

    skill: bool = False
    stats: tuple[str, ...] = ()
    player_picks: bool = False


class AdvanceTable(Record, frozen=True, kw_only=True):
    per_stat: int | None = None  # how often one stat may rise; a row with nothing left to raise is rolled again
    rows: tuple[AdvanceRow, ...]


class Experience(Record, frozen=True, kw_only=True):
    survival: int
    leading: int
    kill: int
    objective: int
    underdog_step: int
    underdog_most: int
    value: int  # what one XP adds to the rating, and to a recruit's price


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
    multiplier: int
    rows: tuple[SaleRow, ...]


class PitFight(Record, frozen=True, kw_only=True):
    text: str
    prize: int
    xp: int
    loser_up_to: int  # a loser's injury roll is repeated until it is no higher
    loser_loses: tuple[str, ...]


class Tables(Record, frozen=True, kw_only=True):
    credit: str
    maximums: dict[str, dict[str, int]]
    minimums: dict[str, int]
    tracks: dict[str, tuple[int, ...]]
    experience: Experience
    injuries: dict[str, InjuryTable]
    advances: dict[str, AdvanceTable]
    exploration: Exploration
    income: Income
    pit_fight: PitFight
    captive_price: int  # for each pip of a D6
    ride_lost_up_to: int  # on a D6, for a ride that was brought down
    veteran_dice: int  # 0: recruits draw on no pool of XP
    resale_percent: int
