"""The dice log of a battle or a squad. A period is the stretch of a journal in which one seed was the squad's own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from django.db.models import OuterRef, Q, Subquery
from django.utils import formats

from league.aftermaths.models import Aftermath
from league.battles.models import Battle, Side
from league.procedures.models import GameLog, LogEntry
from league.procedures.selectors import entries_of
from rosters.dice.ledger import period_of
from rosters.dice.origins import Origin, Origins, PublicSeed, TracedRoll
from rosters.models import DiceSeed, JournalEntry, Squad
from rules.engine import commands
from rules.engine.events import Rolled
from rules.engine.procedures.running import PURPOSE

MARKERS = ~Q(kind=JournalEntry.Kind.COMMAND)
MUSTERS = Q(command_data__command=commands.Muster.__name__)


@dataclass(frozen=True)
class LoggedRoll:
    traced: TracedRoll
    superseded: bool = False


@dataclass(frozen=True)
class Chapter:
    title: str
    rolls: list[LoggedRoll] = field(default_factory=list)
    seed: PublicSeed | None = None  # the one set aside for it, whether or not it has rolled anything
    url: str = ""
    is_waiting: bool = False  # its seed is still to be given the players' nonces

    @property
    def seeds(self) -> list[PublicSeed]:
        used = (seed for logged in self.rolls for seed in logged.traced.seeds)
        return list(dict.fromkeys(filter(None, [self.seed, *used])))


class _Journals:
    """The entries of some squads that match a filter, and where their dice came from."""

    def __init__(self, squad_ids: Sequence[int], wanted: Q, seed_ids: Iterable[int]) -> None:
        self.entries = list(JournalEntry.objects.filter(wanted | MARKERS, squad__in=squad_ids))
        self.superseded = {(entry.squad_id, position) for entry in self.entries for position in entry.supersedes}
        periods = (entry.seed_id for entry in self.entries if entry.kind == JournalEntry.Kind.COMMAND)
        self.origins = Origins(squad_ids, [*seed_ids, *periods])

    def rolls_in(self, entries: Iterable[JournalEntry]) -> list[LoggedRoll]:
        """A rewritten journal repeats its rolls. Each is listed once, as superseded only if it no longer stands."""
        found: dict[tuple[object, ...], LoggedRoll] = {}
        for entry in entries:
            superseded = (entry.squad_id, entry.position) in self.superseded
            for roll in entry.rolls:
                key = (period_of(roll.purpose, entry.seed_id), roll.purpose, roll.index, roll.dice, roll.outcome)
                if key not in found or not superseded:
                    found[key] = LoggedRoll(self.origins.trace(roll, entry.squad_id, entry.seed_id), superseded)
        return list(found.values())

    def unused(self, aftermath: Aftermath, logged: Sequence[LoggedRoll]) -> list[LoggedRoll]:
        """Return the dice typed for an aftermath that the journal has yet to take up, or that it never will."""
        used = {(row.traced.roll.purpose, die.index) for row in logged for die in row.traced.dice}
        typed = self.origins.typed_for(aftermath.squad_id, str(aftermath.battle_id))
        return [
            LoggedRoll(TracedRoll.of(roll, [Origin.of(die)]))
            for die in typed
            if (die.purpose, die.index) not in used
            for roll in [Rolled(die.purpose, die.index, (die.face,), "Typed for the aftermath", "Not applied yet.")]
        ]


def sides_of(battle: Battle) -> list[Side]:
    pinned = JournalEntry.objects.filter(squad=OuterRef("squad"), position=OuterRef("position"))
    sides = battle.sides.select_related("aftermath__seed", "squad__next_seed").defer("roster_data", "report_data")
    return list(sides.annotate(pinned_period=Subquery(pinned.values("seed"))))


def battle_log(battle: Battle, sides: Sequence[Side]) -> list[Chapter]:
    """`sides` come from `sides_of`."""
    periods = {side.squad_id: vars(side)["pinned_period"] for side in sides if side.squad_id}
    aftermaths: dict[int, Aftermath] = {side.pk: side.aftermath for side in sides if hasattr(side, "aftermath")}
    wanted = Q(battle=battle.key) | Q(MUSTERS, seed__in=periods.values())
    journals = _Journals(list(periods), wanted, (aftermath.seed_id for aftermath in aftermaths.values()))
    chapters = [*_fixture_log(battle), *table_chapters(entries_of(battle))]
    for side in sides:
        if side.squad is None:
            continue
        entries = [entry for entry in journals.entries if entry.squad_id == side.squad_id]
        musters = [e for e in entries if isinstance(e.command, commands.Muster) and e.seed_id == periods[side.squad.pk]]
        if any(entry.position <= side.position for entry in musters) and (rolls := journals.rolls_in(musters)):
            chapters.append(Chapter(f"{side.name}: who sits out", rolls))
        title = f"{side.name}: aftermath and later rolls"
        if aftermath := aftermaths.get(side.pk):
            after = (e for e in entries if e.battle == battle.key and not isinstance(e.command, commands.Muster))
            rolls = journals.rolls_in(after)
            rolls += journals.unused(aftermath, rolls)
            chapters.append(Chapter(title, rolls, PublicSeed.of(aftermath.seed), aftermath.get_absolute_url()))
        elif battle.is_open:
            chapters.append(Chapter(title, seed=PublicSeed.of(side.squad.next_seed), is_waiting=True))
    return chapters


def _fixture_log(battle: Battle) -> list[Chapter]:
    fixture = battle.fixture
    if fixture is None or fixture.seed is None or not fixture.rolls:
        return []
    origin = Origin(PublicSeed.of(fixture.seed))
    rolls = [LoggedRoll(TracedRoll.of(roll, [origin] * len(roll.dice))) for roll in fixture.rolls]
    return [Chapter("Before the game", rolls, url=fixture.get_absolute_url())]


def table_chapters(entries: Iterable[LogEntry], logs: Iterable[GameLog] = ()) -> list[Chapter]:
    """Return a chapter for each game log that has these entries, and for each of `logs` in any case."""
    rolls: dict[GameLog, list[LoggedRoll]] = {log: [] for log in logs}
    titles: dict[tuple[GameLog, int], str] = {}
    for entry in entries:
        origin = Origin(PublicSeed.of(entry.log.seed))
        title = titles[entry.log, entry.run] = entry.title or titles[entry.log, entry.run]
        for line in (line for line in entry.move.lines if line.dice):
            roll = Rolled(PURPOSE, line.index, line.dice, f"{title} · {line.label}", line.text)
            rolls.setdefault(entry.log, []).append(LoggedRoll(TracedRoll.of(roll, [origin] * len(line.dice))))
    return [Chapter("During the game", found, PublicSeed.of(log.seed)) for log, found in rolls.items()]


def periods_of(squad: Squad) -> list[int]:
    """Return the ids of the seeds that have been the squad's own, latest first."""
    periods = squad.journal.order_by().values_list("seed", flat=True).distinct()
    return sorted({squad.seed_id, *periods}, reverse=True)


def squad_log(squad: Squad, periods: Sequence[int]) -> list[Chapter]:
    journals = _Journals([squad.pk], Q(seed__in=periods), periods)
    seeds = DiceSeed.objects.in_bulk(periods)
    played = squad.aftermaths.filter(seed__in=periods).select_related("side", "battle__campaign")
    aftermaths = {aftermath.seed_id: aftermath for aftermath in played.defer("side__roster_data")}
    chapters = []
    for period in periods:
        seed = PublicSeed.of(seeds[period])
        rolls = journals.rolls_in(entry for entry in journals.entries if entry.seed_id == period)
        if aftermath := aftermaths.get(period):
            rolls += journals.unused(aftermath, rolls)
            chapters.append(Chapter(_title_of(aftermath), rolls, seed, aftermath.battle.get_absolute_url()))
        else:
            chapters.append(Chapter("From its founding", rolls, seed))
    return chapters


def _title_of(aftermath: Aftermath) -> str:
    battle, report = aftermath.battle, aftermath.side.report
    against = f" against {report.opponent}" if report and report.opponent else ""
    day = formats.date_format(battle.played_at.astimezone(battle.campaign.zone).date(), "j M Y")
    return f"After the game{against}, {day}{' (void)' if battle.state == Battle.State.VOID else ''}"
