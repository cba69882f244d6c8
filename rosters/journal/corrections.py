"""Correcting or voiding one battle in the journals of the squads that it touches."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache, partial

from rosters.journal.deals import Amendment, amend_deal
from rosters.journal.replay import replay, standing
from rosters.journal.rewriting import Rewrite, latest_opening, plan_rewrite
from rosters.models import JournalEntry, Squad
from rules.engine import commands
from rules.engine.commands import Command
from rules.engine.dice import Dice
from rules.engine.squad import Report
from rules.engine.trading.surgery import allows_surgery
from rules.versions import pack_of

# When a squad's latest battle is voided, these are all that outlast the trading that followed it.
NOT_TRADING = (
    commands.Answer,  # of a question that an earlier game left
    commands.Rename,
    commands.Move,
    commands.Bench,
    commands.Appoint,
    commands.Raze,
    commands.Operate,  # on an older wound, whose roll must stand
    commands.Override,
    commands.CatchUp,
    commands.LeaveRules,
    commands.Disband,
    commands.SettleCaptive,
    commands.DisposeOfCaptive,
)


def with_dealings(squad_ids: Iterable[int]) -> set[int]:
    """Return these squads and all that a chain of two-squad commands joins to them."""
    found, frontier = set[int](), set(squad_ids)
    while frontier:
        found |= frontier
        deals = JournalEntry.objects.filter(squad__in=frontier, deal__isnull=False).values("deal")
        frontier = set(JournalEntry.objects.filter(deal__in=deals).values_list("squad", flat=True)) - found
    return found


def plan_correction(
    squads: Mapping[int, Squad],
    battle: str,
    reports: Mapping[int, Report | None],
    dice_of: Callable[[Squad, int], Dice],
    *,
    played_since: Collection[int] = (),
) -> dict[int, Rewrite]:
    """Plan each journal that changes, by squad id.

    `reports` gives each side's new report, or None to void the battle; `squads` is `with_dealings` of those.
    `played_since` names squads with a later game that their journal does not have yet.
    """
    journals = {pk: standing(list(squad.journal.all())) for pk, squad in squads.items()}
    changes: dict[int, dict[int, Command | None]] = {pk: {} for pk in squads}
    for pk, report in reports.items():
        changes[pk] = _changes(journals[pk], battle, report, keep_trading=pk in played_since)
    dice = cache(lambda pk, seed_id: dice_of(squads[pk], seed_id))
    while True:
        plans = {
            pk: plan_rewrite(squads[pk], journals[pk], changes[pk], partial(dice, pk), on_credit=True)
            for pk in squads
            if changes[pk]
        }
        amendments = [
            (entry, command)
            for entry, command in _amendments(journals, plans, played_since)
            if changes[entry.squad_id].get(entry.position, entry.command) not in (None, command)
        ]
        if not amendments:
            return plans
        for entry, command in amendments:
            changes[entry.squad_id][entry.position] = command


def _amendments(
    journals: Mapping[int, list[JournalEntry]], plans: Mapping[int, Rewrite], played_since: Collection[int]
) -> Iterator[Amendment]:
    """A command on two squads is corrected in both."""
    deals = defaultdict(list)
    for entry in (entry for entries in journals.values() for entry in entries if entry.deal):
        deals[entry.deal].append(entry)
    latest = {
        pk: latest_opening([*plans[pk].kept, *plans[pk].entries] if pk in plans else entries).origin
        for pk, entries in journals.items()
    }
    for deal in deals.values():
        fought_since = {e.squad_id: e.squad_id in played_since or latest[e.squad_id] > e.origin for e in deal}
        yield from amend_deal(deal, plans, fought_since)


def _changes(
    entries: list[JournalEntry], battle: str, report: Report | None, *, keep_trading: bool
) -> dict[int, Command | None]:
    opening = next((e for e in entries if e.battle == battle and isinstance(e.command, commands.OpenAftermath)), None)
    if opening is None or (report and opening.command == commands.OpenAftermath(report)):
        return {}
    if report:
        return {opening.position: commands.OpenAftermath(report)}
    if keep_trading or opening is not latest_opening(entries):
        return dict.fromkeys(entry.position for entry in (opening, *_spare_muster(entries, opening)))
    start = entries.index(opening)
    needed = _built_for_surgery(entries[:start], entries[start:])
    return {e.position: None for e in entries[start:] if not isinstance(e.command, NOT_TRADING) and e not in needed}


def _built_for_surgery(before: list[JournalEntry], since: list[JournalEntry]) -> list[JournalEntry]:
    """Return the purchases that surgery on an older wound rests on. They stand with it, if need be as a debt."""
    wounds = {commands.Operate(member.key, injury) for member in replay(before).members for injury in member.injuries}
    last = max((entry.position for entry in since if entry.command in wounds), default=0)
    return [
        entry
        for entry in since
        if entry.position < last
        and isinstance(entry.command, commands.Build)
        and allows_surgery(pack_of(entry.rules_id).assets[entry.command.asset])
    ]


def _spare_muster(entries: list[JournalEntry], opening: JournalEntry) -> list[JournalEntry]:
    """Return the rolls for who sat out a voided game, if the next game has its own. Only one set can stand."""
    marks = [entry for entry in entries if isinstance(entry.command, commands.Muster | commands.OpenAftermath)]
    place = marks.index(opening)
    around = marks[max(place - 1, 0) : place + 2]
    return around[:1] if [isinstance(e.command, commands.Muster) for e in around] == [True, False, True] else []
