"""Each side's squad as it stood for a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Max, Min, Q
from msgspec.structs import replace

from league.battles.models import Battle, Side
from league.campaigns.models import Campaign, Entry
from league.fixtures.models import Fixture
from rosters.journal.replay import squad_at
from rosters.models import Squad
from rules.engine import squad as engine
from rules.engine.pack.pack import Pack
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import squad_rating
from rules.engine.roster.roster import Roster, roster_of


@dataclass(frozen=True)
class Lineup:
    entry: Entry
    name: str
    position: int = 0
    roster: Roster | None = None  # None: the entry has no squad

    @property
    def rating(self) -> int | None:
        return squad_rating(self.roster).total if self.roster else None

    @property
    def fighters(self) -> list[Fighter]:
        """Those fit to take part."""
        return [fighter for fighter in self.roster.fighters if fighter.member.can_fight] if self.roster else []


def lineups_for(
    campaign: Campaign, entries: Sequence[Entry], played_at: datetime, fixture: Fixture | None = None
) -> list[Lineup]:
    """Pin each squad where its game started or, if it was never started here, at the time played.

    Fetch the entries with their squads and members, and only a squad that has changed since costs a query.
    """
    pins = {side.entry_id: side.position for side in fixture.sides.all()} if fixture else {}
    return [_lineup(campaign.pack, entry, played_at, pins.get(entry.pk)) for entry in entries]


def _lineup(pack: Pack, entry: Entry, played_at: datetime, position: int | None) -> Lineup:
    if (squad := entry.squad) is None:
        return Lineup(entry, entry.name)
    position = position or _position_at(squad, played_at)
    state = squad.state if position == squad.position else squad_at(squad, position)
    return Lineup(entry, state.name, position, roster_of(pack, _as_fielded(state)))


def _position_at(squad: Squad, moment: datetime) -> int:
    if squad.updated_at <= moment:
        return squad.position
    found = squad.journal.aggregate(
        then=Max("position", filter=Q(created_at__lte=moment), default=0),
        fielded=Min("position", filter=Q(command_data__command="TakeField"), default=1),
    )
    return int(max(found.values()))


def _as_fielded(state: engine.Squad) -> engine.Squad:
    return replace(state, progress=None, choices=(), market=engine.Market(), rivals=None)


def lineup_of(battle: Battle, side: Side) -> Lineup:
    """Return a side as its report pinned it."""
    state = side.roster
    return Lineup(side.entry, side.name, side.position, roster_of(battle.pack, state) if state else None)
