"""An organiser corrects or voids a confirmed battle, having seen all that it will change."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django.db import transaction
from django.db.models import Q

from league.access import lock_as_organiser
from league.accounts.models import User
from league.aftermaths.casualties import hold_casualties
from league.aftermaths.models import Aftermath
from league.aftermaths.running import sync_aftermaths, wake
from league.battles.checks import Lineups, check_battle, check_outline, report_for
from league.battles.foresight import BracketChanges, TableChanges, foresee
from league.battles.lineups import lineup_of
from league.battles.models import Battle, Revision, Side
from league.battles.records import headline, record_report, record_revision
from league.battles.reports import BattleReport
from league.battles.wrecks import with_wrecks
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import MAX_NOTE, Campaign
from league.fixtures.models import FixtureSide
from league.stages.following import follow_results
from rosters.dice.ledger import ServerDice, StandInDice
from rosters.dice.seeds import reveal
from rosters.journal.corrections import plan_correction, with_dealings
from rosters.journal.history import summary_of
from rosters.journal.rewriting import Rewrite, commit
from rosters.journal.writing import lock_squads
from rosters.models import JournalEntry, Squad
from rules.engine import commands
from rules.engine.dice import Dice
from rules.engine.problems import Refused, refuse
from rules.engine.roster.differences import Difference, differences
from rules.engine.roster.roster import roster_of
from rules.engine.squad import Report


@dataclass(frozen=True)
class Correction:
    report: BattleReport | None  # None voids the battle
    table_only: bool = False


@dataclass(frozen=True)
class SquadPreview:
    squad: Squad
    differences: list[Difference]
    dropped: list[tuple[str, str]]  # what no longer happens, and why
    unrolled: list[str]  # rolls that are made on saving; until then each of their dice counts as a 4


@dataclass(frozen=True)
class Preview:
    squads: list[SquadPreview]
    table: TableChanges
    bracket: BracketChanges
    stamp: str  # names the state that was previewed


@dataclass(frozen=True)
class _Case:
    campaign: Campaign
    battle: Battle
    lineups: Lineups
    squads: dict[int, Squad]
    correction: Correction

    @property
    def stamp(self) -> str:
        # Positions only rise, so their sum changes whenever any squad does.
        return f"{self.battle.version}-{sum(squad.position for squad in self.squads.values())}"

    @property
    def reports(self) -> dict[int, Report | None]:
        """What the correction gives each side's aftermath, by squad id."""
        report = self.correction.report
        told = {side.entry: side for side in report.sides} if report else {}
        return {
            lineup.squad_id: report_for(self.battle.key, report, told[entry], self.lineups) if report else None
            for entry, lineup in self.lineups.items()
            if lineup.squad_id
        }

    @property
    def changes_nothing(self) -> bool:
        # After a correction of the table alone, the squads' reports differ from the battle's.
        given = {side.squad_id: side.report for side in self.battle.sides.exclude(squad=None)}
        return self.correction.report == self.battle.report and (self.correction.table_only or given == self.reports)

    def plan(self, dice_of: Callable[[Squad, int], Dice]) -> dict[int, Rewrite]:
        if self.correction.table_only:
            return {}
        return plan_correction(self.squads, self.battle.key, self.reports, dice_of, played_since=self._played_since())

    def _played_since(self) -> set[int]:
        """Return the squads with a later game, reported or only started, that their journals do not have yet."""
        later = Side.objects.filter(squad__in=self.squads, battle__played_at__gt=self.battle.played_at)
        later = later.exclude(battle__state__in=[Battle.State.VOID, Battle.State.DRAFT]).exclude(aftermath__opened=True)
        under_way = FixtureSide.objects.filter(
            entry__squad__in=self.squads, fixture__started_at__gt=self.battle.confirmed_at, fixture__battles=None
        )
        return {*later.values_list("squad", flat=True), *under_way.values_list("entry__squad", flat=True)}


def lock_battle_as_organiser(battle_id: int, by: User) -> tuple[Campaign, Battle]:
    campaign = lock_as_organiser(Battle.objects.get(pk=battle_id).campaign_id, by)
    return campaign, Battle.objects.select_for_update(no_key=True).get(pk=battle_id)


def checked_reason(reason: str) -> str:
    if not 0 < len(reason.strip()) <= MAX_NOTE:
        raise Refused.because("Give a reason, which the whole campaign can read.", "bad-input")
    return reason.strip()


def _open_case(battle_id: int, correction: Correction, by: User) -> _Case:
    campaign, battle = lock_battle_as_organiser(battle_id, by)
    voids_the_rest = correction == Correction(None) and battle.is_void_in_table_alone
    if battle.state != Battle.State.CONFIRMED and not voids_the_rest:
        raise Refused.because(f"Only a confirmed battle is corrected, and this one is {battle.state}.", "stale")
    lineups = {side.entry_id: lineup_of(battle, side) for side in battle.sides.select_related("entry")}
    if report := correction.report:
        refuse(check_outline(battle.pack, report))
        if {side.entry for side in report.sides} != lineups.keys():
            raise Refused.because("A correction keeps the sides. Void this battle, and record the right one.")
        report = with_wrecks(report, lineups)
        correction = Correction(report, correction.table_only)
        refuse(check_battle(battle.pack, report, lineups, battle.fixture))
    if battle.is_imported:
        return _Case(campaign, battle, lineups, {}, Correction(correction.report, table_only=True))
    squads = lock_squads(with_dealings(filter(None, (lineup.squad_id for lineup in lineups.values()))))
    return _Case(campaign, battle, lineups, squads, correction)


@transaction.atomic
def preview_correction(*, battle_id: int, correction: Correction, by: User) -> Preview:
    """Say what `correct_battle` would change. Nothing is saved, and no die is rolled."""
    case = _open_case(battle_id, correction, by)
    unrolled: dict[int, list[str]] = defaultdict(list)
    plans = case.plan(lambda squad, seed_id: StandInDice(squad, seed_id, unrolled[squad.pk]))
    squads = [
        SquadPreview(squad, differences(squad.roster, roster_of(squad.pack, plan.state)), _dropped(plan), unrolled[pk])
        for pk, plan in plans.items()
        for squad in [case.squads[pk]]
    ]

    def record() -> None:
        _record_result(case)
        follow_results(case.campaign, by)

    return Preview(squads, *foresee(case.campaign, record), case.stamp)


def _record_result(case: _Case) -> None:
    if report := case.correction.report:
        record_report(case.battle, report, case.lineups, table_only=case.correction.table_only)
    else:
        case.battle.state = Battle.State.VOID
        case.battle.save()


def _dropped(plan: Rewrite) -> list[tuple[str, str]]:
    reasons = {entry.position: why for entry, why in plan.dropped}
    # The routine answers that a correction gives all share the origin of their aftermath's opening.
    standing = {(entry.origin, entry.command) for entry in plan.entries}
    amended = {entry.origin for entry in plan.entries if entry.deal}
    unseen = (commands.OpenAftermath, commands.ContinueAftermath, commands.Muster)
    return [
        (summary_of(entry), reasons.get(entry.position, "It followed from this battle."))
        for entry in plan.superseded
        if (entry.origin, entry.command) not in standing
        and entry.origin not in amended
        and not isinstance(entry.command, unseen)
    ]


@transaction.atomic
def correct_battle(*, battle_id: int, correction: Correction, reason: str, by: User, stamp: str | None = None) -> None:
    """Correct or void a battle. With a preview's `stamp`, it is refused if anything has changed since."""
    case = _open_case(battle_id, correction, by)
    battle, correction, report, reason = case.battle, case.correction, correction.report, checked_reason(reason)
    if stamp not in (None, case.stamp):
        squads = battle.pack.words.squads
        raise Refused.because(f"The battle or one of its {squads} has changed since that preview. Look again.", "stale")
    if case.changes_nothing:
        return
    was = headline(battle)
    plans = case.plan(partial(ServerDice, fresh=True))

    kind = Revision.Kind.CORRECTED if report else Revision.Kind.VOIDED
    _record_result(case)
    own_interest = any(lineup.entry.player_id == by.pk for lineup in case.lineups.values())
    record_revision(battle, kind, by, reason=reason, own_interest=own_interest, table_only=correction.table_only)
    if not correction.table_only:
        _rewrite_squads(case, plans, f"{by} {kind} the battle in which {was}. Reason: {reason}", by)
    scope = " in the table alone" if correction.table_only else ""
    text = f"{by} {kind}{scope} the battle in which {was}. Reason: {reason}"
    # A deal over a captive can carry a correction to a squad that was not in the battle.
    touched = case.campaign.entries.filter(squad__in=plans).values_list("player", flat=True)
    event = EventKind.BATTLE_CORRECTED if report else EventKind.BATTLE_VOIDED
    announce(case.campaign, event, text, by=by, battle=battle, own_interest=own_interest, tell=touched)
    follow_results(case.campaign, by)


def _rewrite_squads(case: _Case, plans: dict[int, Rewrite], text: str, by: User) -> None:
    aftermaths = case.battle.aftermaths.all()
    # A roll that was being waited for belongs to the old history. Dice already typed are kept.
    Aftermath.objects.filter(Q(battle=case.battle) | Q(squad__in=plans)).update(wanted_data=None)
    if case.correction.report is None:
        reveal(aftermaths.values_list("seed", flat=True))
        aftermaths.update(state=Aftermath.State.VOID)
    for pk, plan in plans.items():
        commit(case.squads[pk], plan, kind=JournalEntry.Kind.CORRECTION, text=text, by=by)
        case.squads[pk].captive_offers.all().delete()
    for squad in case.squads.values():
        sync_aftermaths(squad)
        wake(squad)
    hold_casualties(case.squads.values())
