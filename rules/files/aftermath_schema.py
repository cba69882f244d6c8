"""The keys of an aftermath file, and their limits."""

from typing import Annotated, Literal

from msgspec import Meta

from rules.engine.record import Record
from rules.engine.squad import Result
from rules.files.squad_schema import MAX_MONEY, Name, Names, SquadFile, Tally

Faces = Annotated[tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(max_length=1000)]


class DeedsEntry(Record, frozen=True, kw_only=True):
    out_of_action: Tally = 0
    kills: Tally = 0
    objective: bool = False
    wounds_lost: Tally = 0
    used: Names = ()
    died: bool = False
    bounty: Tally = 0
    ride: Literal["kept", "destroyed", "captured"] = "kept"
    knockdowns: Tally = 0
    bonus_xp: Tally = 0
    damage: Names = ()
    broken: Names = ()


class BattleEntry(Record, frozen=True, kw_only=True):
    scenario: Name = ""  # may be left out where the rules have a default
    result: Result
    opponent_rating: Annotated[int, Meta(ge=0, le=MAX_MONEY)] | None = None
    versus_player: bool = True
    bonus: Annotated[int, Meta(ge=0, le=MAX_MONEY)] = 0
    assets_lost: Names = ()
    members: dict[str, DeedsEntry] = {}


class DiceEntry(Record, frozen=True, kw_only=True):
    """Each key is the first part of a roll's purpose."""

    injury: dict[str, Faces] = {}
    advance: dict[str, Faces] = {}
    ride: dict[str, Faces] = {}
    experience: dict[str, Faces] = {}
    exploration: Faces = ()
    income: Faces = ()
    veterans: Faces = ()


class AftermathFile(Record, frozen=True, kw_only=True):
    squad: SquadFile
    battle: BattleEntry
    dice: DiceEntry = DiceEntry()
