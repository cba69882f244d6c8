"""Each side's squad as it stood for a game."""

import dataclasses
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from league.battles.models import Battle, Side
from league.campaigns.models import Campaign, Entry
from league.fixtures.models import Fixture
from rosters.journal.replay import replay, standing
from rosters.models import JournalEntry, Squad
from rules.engine import squad as engine
from rules.engine.commands import TakeField
from rules.engine.pack.pack import Pack
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.rating import squad_rating
from rules.engine.roster.roster import Roster, roster_of
from rules.engine.transplant import check_known


@dataclass(frozen=True)
class Lineup:
    entry: Entry
    name: str
    position: int = 0
    roster: Roster | None = None  # None: the entry has no squad
    squad_id: int | None = None  # the entry may since have replaced it

    @property
    def rating(self) -> int | None:
        return squad_rating(self.roster).total if self.roster else None

    @property
    def leader(self) -> str:
        """The Leader's key, or blank if there is none."""
        return self.roster.leader.key if self.roster and self.roster.leader else ""

    @property
    def fighters(self) -> list[Fighter]:
        """Those fit to take part."""
        return [fighter for fighter in self.roster.fighters if fighter.can_fight] if self.roster else []


def lineups_for(
    campaign: Campaign, entries: Sequence[Entry], played_at: datetime, fixture: Fixture | None = None
) -> list[Lineup]:
    """Pin each squad where its game started or, if it was never started here, at the time played.

    Fetch the entries with their squads and members, and those that have changed since cost one query in all.
    """
    squads = {entry.squad_id for entry in entries}
    pins = {side.entry_id: side.position for side in fixture.sides.all() if side.squad_id in squads} if fixture else {}
    changed = [e.squad.pk for e in entries if e.squad and _has_changed(e.squad, played_at, pins.get(e.pk))]
    journals: dict[int | None, list[JournalEntry]] = defaultdict(list)
    for line in JournalEntry.objects.filter(squad__in=changed):
        journals[line.squad_id].append(line)
    return [_lineup(campaign.pack, e, journals[e.squad_id], played_at, pins.get(e.pk)) for e in entries]


def under_rules_of(battle: Battle, lineups: Sequence[Lineup]) -> list[Lineup]:
    """Read lineups under the version that an open report began with.

    If a squad fielded something that only a later version has, the game was played under that, and is moved to it.
    """
    states = [lineup.roster.squad for lineup in lineups if lineup.roster]
    if any(any(check_known(battle.pack, state)) for state in states):
        battle.rules_id = battle.campaign.rules_id
    return [dataclasses.replace(one, roster=one.roster and roster_of(battle.pack, one.roster.squad)) for one in lineups]


def _has_changed(squad: Squad, played_at: datetime, pin: int | None) -> bool:
    return squad.position != pin if pin else squad.updated_at > played_at


def _lineup(pack: Pack, entry: Entry, journal: list[JournalEntry], played_at: datetime, pin: int | None) -> Lineup:
    """`journal` is empty if the squad still stands as it did."""
    if (squad := entry.squad) is None:
        return Lineup(entry, entry.name)
    if journal:
        position = pin or _position_at(journal, played_at)
        state = replay(standing([line for line in journal if line.position <= position]))
    else:
        position, state = squad.position, squad.state
    return Lineup(entry, state.name, position, roster_of(pack, as_fielded(state)), squad.pk)


def _position_at(journal: list[JournalEntry], moment: datetime) -> int:
    """A game dated before the squad joined finds it as it joined."""
    fielded = next((line.position for line in journal if isinstance(line.command, TakeField)), 1)
    return max([fielded, *(line.position for line in journal if line.created_at <= moment)])


def as_fielded(state: engine.Squad) -> engine.Squad:
    return replace(state, progress=None, choices=(), market=engine.Market(), rivals=None)


def lineup_of(battle: Battle, side: Side) -> Lineup:
    """Return a side as its report pinned it."""
    state = side.roster
    return Lineup(side.entry, side.name, side.position, roster_of(battle.pack, state) if state else None, side.squad_id)
