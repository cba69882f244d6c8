"""The keys of a squad file, and their limits."""

from typing import Annotated

from msgspec import Meta

from rules.engine.record import Record
from rules.engine.squad import MAX_COUNT, MAX_MEMBERS, MAX_NAME

SQUAD_FORMAT = 1
MAX_MONEY = 1_000_000_000

Name = Annotated[str, Meta(max_length=MAX_NAME)]
Names = Annotated[tuple[Name, ...], Meta(max_length=100)]
# An option or a skill, and after it an argument that may be as long as any name.
Picks = Annotated[tuple[Annotated[str, Meta(max_length=2 * MAX_NAME + 2)], ...], Meta(max_length=100)]
Tally = Annotated[int, Meta(ge=0, le=100_000)]


class MemberEntry(Record, frozen=True, kw_only=True):
    unit: Name
    name: Name = ""
    count: Annotated[int, Meta(ge=1, le=MAX_COUNT)] = 1
    options: Picks = ()
    equipment: Names = ()
    xp: Tally | None = None
    advances: Picks = ()
    injuries: Names = ()
    leader: bool | None = None  # None: as the rules of succession have it
    misses: Tally = 0
    wounds_lost: Tally = 0
    captured: bool = False
    has_fought: bool | None = None  # None: if the squad has
    hired_as: Name = ""  # the unit that it began as
    broken: Names = ()
    benched: bool = False


class SquadFile(Record, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1, le=SQUAD_FORMAT)] | None = None
    ruleset: Name = ""
    faction: Name
    name: Name = ""
    options: Picks = ()
    budget: Annotated[int, Meta(ge=0, le=MAX_MONEY)] | None = None
    battles: Tally = 0
    funds: Annotated[int, Meta(ge=-MAX_MONEY, le=MAX_MONEY)] = 0
    shards: Tally = 0
    members: Annotated[tuple[MemberEntry, ...], Meta(max_length=MAX_MEMBERS)] = ()
    stash: Annotated[tuple[Name, ...], Meta(max_length=2000)] = ()
    assets: Names = ()
    ruins: Names = ()
