"""A squad's rows, and the rosters that its battles pinned, against its journal."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace

from league.aftermaths.models import Aftermath
from league.battles.lineups import as_fielded
from rosters.journal.replay import replay, squads_through, standing
from rosters.models import JournalEntry, Squad
from rules.engine import commands, events
from rules.engine import squad as engine
from rules.engine.roster.rating import squad_rating
from rules.engine.roster.roster import roster_of


def compare(what: str, stored: object, rebuilt: object) -> Iterator[str]:
    """Yield each difference, going into records field by field."""
    if stored == rebuilt:
        return
    if isinstance(stored, Struct) and isinstance(rebuilt, Struct):
        for field, value in asdict(stored).items():
            yield from compare(f"{what}.{field}", value, getattr(rebuilt, field))
    else:
        yield f"{what} is stored as {stored!r}, but its history gives {rebuilt!r}."


def _compare_squads(what: str, stored: engine.Squad, rebuilt: engine.Squad) -> Iterator[str]:
    yield from compare(what, replace(stored, members=(), rivals=None), replace(rebuilt, members=()))
    yield from compare(f"{what}.members", [m.key for m in stored.members], [m.key for m in rebuilt.members])
    known = {member.key: member for member in rebuilt.members}
    for member in stored.members:
        yield from compare(f"{what}.{member.key}", member, known.get(member.key, member))


def check_rows(squad: Squad, journal: Sequence[JournalEntry]) -> Iterator[str]:
    positions = {entry.position for entry in journal}
    if missing := sorted(set(range(1, max(positions, default=1) + 1)) - positions):
        yield f"The journal has no entry {missing[0]}."
    state = replay(standing(journal))
    roster = roster_of(squad.pack, state)
    yield from _compare_squads("squad", squad.state, state)
    columns = {
        "position": max(positions),
        "name": state.name,
        "phase": state.phase,
        "rating": squad_rating(roster).total,
        "model_count": roster.models,
        "keys_used": _highest_key(journal),
    }
    for column, value in columns.items():
        yield from compare(column, getattr(squad, column), value)
    yield from compare("faction", squad.faction.slug, state.faction)
    rows = [(member.order, member.key) for member in squad.members.all()]
    yield from compare("The order of members", rows, list(enumerate(member.key for member in state.members)))


def _highest_key(journal: Sequence[JournalEntry]) -> int:
    """An undo frees no key, so superseded entries count."""
    happened = [event for entry in journal for event in entry.events]
    founders = [event.squad.hired for event in happened if isinstance(event, events.Founded)]
    return max([*founders, *(int(event.member.key[1:]) for event in happened if isinstance(event, events.Hired))])


def check_funds(squad: Squad, journal: Sequence[JournalEntry]) -> Iterator[str]:
    happened = [event for entry in standing(journal) for event in entry.events]
    opening = sum(event.squad.funds for event in happened if isinstance(event, events.Founded))
    changes = sum(event.by for event in happened if isinstance(event, events.FundsChanged))
    yield from compare("funds", squad.funds, opening + changes)


def check_sides(squad: Squad, journal: Sequence[JournalEntry]) -> Iterator[str]:
    states = dict(squads_through(journal))
    for side in squad.sides.select_related("battle"):
        where = f"In battle {side.battle_id}, its"
        if side.position not in states:
            yield f"{where} roster is that of entry {side.position}, which the journal lacks."
            continue
        state = as_fielded(states[side.position])
        yield from _compare_squads(f"{where} roster", side.roster or engine.Squad(), state)
        roster = roster_of(side.battle.pack, state)
        yield from compare(f"{where} rating", side.rating, squad_rating(roster).total)
        yield from compare(f"{where} Leader", side.leader, roster.leader.key if roster.leader else "")


def check_aftermaths(squad: Squad, journal: Sequence[JournalEntry]) -> Iterator[str]:
    """The journal holds each aftermath that has started and is not void, once, as its battle reports it."""
    orders = (entry.command for entry in standing(journal))
    reports = [command.report for command in orders if isinstance(command, commands.OpenAftermath)]
    started = list(squad.aftermaths.filter(opened=True).exclude(state=Aftermath.State.VOID).select_related("side"))
    yield from compare("The list of battles", [str(each.battle_id) for each in started], [r.battle for r in reports])
    by_battle = {report.battle: report for report in reports}
    for aftermath in started:
        if report := by_battle.get(str(aftermath.battle_id)):
            yield from compare(f"In battle {report.battle}, its report", aftermath.side.report, report)
