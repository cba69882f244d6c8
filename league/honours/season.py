"""A season's confirmed games and its squads' careers. Reading them replays every journal, so only a job should."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from django.db.models import F, Prefetch

from league.battles.models import Battle, Side
from league.battles.reports import BattleReport, SideReport
from league.campaigns.models import Campaign, Entry
from league.honours.careers import Career, Incident, Line, career_of
from league.standings import season as standings
from league.standings.loading import season_of
from rosters.journal.replay import standing
from rosters.models import JournalEntry, Squad
from rules.engine.names import listed
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster
from rules.engine.squad import Deeds, Result


@dataclass(frozen=True)
class Part:
    """One side's part in a game."""

    side: Side
    told: SideReport
    deeds: list[tuple[Fighter, Deeds]]
    incidents: list[Incident]


@dataclass(frozen=True)
class RecordedGame:
    battle: Battle
    report: BattleReport
    round: int | None
    slot: int | None  # its place in a knockout
    day: date | None
    parts: list[Part]

    def who(self, result: Result) -> list[Part]:
        return [part for part in self.parts if part.told.result == result]

    def opponents_of(self, part: Part) -> str:
        return listed(other.side.name for other in self.parts if part.told.opposes(other.told))

    @cached_property
    def odds(self) -> int:
        """How far the winners' rating fell short of the best that they beat. Allies' ratings add up."""
        if not self.who("win") or any(part.side.rating is None for part in self.parts):
            return 0
        beaten = max(
            sum(p.side.rating or 0 for p in self.parts if not p.told.opposes(q.told)) for q in self.who("loss")
        )
        return max(0, beaten - sum(part.side.rating or 0 for part in self.who("win")))

    @property
    def is_upset(self) -> bool:
        """Whether the gap was one that the rules reward the weaker squad for."""
        tables = self.battle.pack.tables
        return self.odds >= (tables.requisition.gap_step or tables.experience.underdog_step)


@dataclass(frozen=True)
class SeasonRecord:
    campaign: Campaign
    entries: dict[int, Entry]
    table: standings.Season
    games: list[RecordedGame]  # in the order played
    careers: dict[int, Career]  # by squad id, with nothing that came of a voided battle


def read_season(campaign: Campaign) -> SeasonRecord:
    confirmed = campaign.battles.filter(state=Battle.State.CONFIRMED).annotate(
        round=F("fixture__round"), slot=F("fixture__slot")
    )
    battles = list(confirmed.prefetch_related(Prefetch("sides", Side.objects.defer("roster_data", "report_data"))))
    table = season_of(campaign)
    entries = campaign.entries.select_related("player", "squad").defer("squad__data").in_bulk()
    # A squad that has been replaced is found only through its games.
    squad_ids = {side.squad_id for battle in battles for side in battle.sides.all()}
    squad_ids |= {entry.squad_id for entry in entries.values()}
    careers = _careers({pk for pk in squad_ids if pk}, {"", *(battle.key for battle in battles)})
    games = [_game(battle, battle.round, battle.slot, careers) for battle in battles]
    # Games at the same moment go by their sides, so that the order of reporting changes nothing.
    games.sort(key=lambda g: (g.battle.played_at, g.round or 0, sorted(p.told.entry for p in g.parts), g.battle.pk))
    return SeasonRecord(campaign, entries, table, games, careers)


def _careers(squad_ids: set[int], battles: set[str]) -> dict[int, Career]:
    squads = Squad.objects.only("rules").in_bulk(squad_ids)
    journals = JournalEntry.objects.filter(squad__in=squads).order_by("squad_id", "position")
    careers = {}
    for squad_id, group in groupby(journals.iterator(), attrgetter("squad_id")):
        journal = list(group)
        # A correction writes entries again, and each keeps the time of the one that it began as.
        written = {entry.position: entry.created_at for entry in journal}
        lines = (Line(entry.command, entry.events, written[entry.origin]) for entry in standing(journal))
        career = career_of(squads[squad_id].pack, lines)
        # A battle that is voided in the table alone stays in the journals.
        careers[squad_id] = Career(career.roster, [i for i in career.incidents if i.battle in battles])
    return careers


def _game(battle: Battle, round_number: int | None, slot: int | None, careers: dict[int, Career]) -> RecordedGame:
    report = battle.report
    sides = {side.entry_id: side for side in battle.sides.all()}
    parts = [_part(battle, sides[told.entry], told, careers) for told in report.sides]
    return RecordedGame(battle, report, round_number, slot, battle.day, parts)


def _part(battle: Battle, side: Side, told: SideReport, careers: dict[int, Career]) -> Part:
    if (career := careers.get(side.squad_id or 0)) is None:
        return Part(side, told, [], [])
    roster = career.roster
    if {deeds.member for deeds in told.deeds} - {member.key for member in roster.squad.members}:
        # A correction has dropped the hiring of someone who fought, and the game stands as played.
        roster = Roster(roster.pack, side.roster or roster.squad)
    deeds = [(roster.resolve(roster.squad.member(deeds.member)), deeds) for deeds in told.deeds]
    return Part(side, told, deeds, [incident for incident in career.incidents if incident.battle == battle.key])
