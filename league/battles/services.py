"""Reporting a game, and agreeing the report."""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from league import jobs
from league.access import check_involved, is_organiser, lock_campaign
from league.accounts.models import User
from league.aftermaths.casualties import hold_casualties
from league.aftermaths.models import Aftermath
from league.aftermaths.running import run_aftermaths
from league.battles.checks import check_battle, check_outline
from league.battles.lineups import lineups_for, under_rules_of
from league.battles.models import Battle, Revision, Side
from league.battles.records import headline, record_report, record_revision
from league.battles.reports import BattleReport
from league.battles.wrecks import with_wrecks
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import MAX_NOTE, MAY_FIGHT, Campaign, Entry
from league.notices.sending import close_notices, notify
from league.orders.services import show_all_orders
from league.procedures.closing import file_logs_with
from league.stages.following import follow_results
from rosters.dice.seeds import claim_seed, reveal
from rosters.ids import unused_id
from rosters.journal.writing import lock_squads
from rules.engine.problems import Problem, Refused, refuse

NONCE = re.compile(r"[0-9a-f]{1,64}")


@transaction.atomic
def report_battle(
    *,
    campaign_id: int,
    report: BattleReport,
    by: User,
    fixture_id: int | None = None,
    submit: bool = True,
    confirm: bool = False,
    nonce: str = "",
    token: UUID | None = None,
) -> Battle:
    """Report a game, as one of its players or an organiser.

    Without `submit` it is kept as a draft. With `confirm` an organiser records it for the players. A repeat with the
    same `token` returns the same battle.
    """
    campaign = lock_campaign(campaign_id)
    if token and (known := campaign.battles.filter(token=token).first()):
        return known
    fixture = campaign.fixtures.filter(pk=fixture_id).first() if fixture_id else None
    check_involved(fixture, by, "Only its players or an organiser may report that game.")
    if fixture_id and (fixture is None or fixture.battles.exclude(state=Battle.State.VOID).exists()):
        raise Refused.because("That game has been reported or cancelled since the page was shown.", "stale")
    if fixture and fixture.forfeiters:
        raise Refused.because("That game has been forfeited. To report it, take the forfeit back first.", "stale")
    battle = Battle(id=unused_id(Battle), campaign=campaign, fixture=fixture, rules_id=campaign.rules_id, token=token)
    return _file(campaign, battle, report, by, submit=submit, confirm=confirm, nonce=nonce)


@transaction.atomic
def edit_report(
    *,
    battle_id: int,
    version: int,
    report: BattleReport,
    by: User,
    submit: bool = True,
    confirm: bool = False,
    nonce: str = "",
) -> Battle:
    """Change a report that is not yet confirmed. Every other side must then confirm it afresh."""
    campaign, battle, _ = _lock_open(battle_id, version, by)
    submit = submit or battle.state != Battle.State.DRAFT
    return _file(campaign, battle, report, by, submit=submit, confirm=confirm, nonce=nonce)


def _file(
    campaign: Campaign, battle: Battle, report: BattleReport, by: User, *, submit: bool, confirm: bool, nonce: str
) -> Battle:
    refuse(check_outline(battle.pack, report))
    wanted = {side.entry for side in report.sides}
    earlier = {} if battle._state.adding else dict(battle.sides.values_list("entry", "squad"))
    entries = list(campaign.entries.filter(pk__in=wanted))
    if {entry.pk for entry in entries if entry.state in MAY_FIGHT or entry.pk in earlier} != wanted:
        squad = campaign.words.squad
        raise Refused.because(f"Every side must be a {squad} that is playing in this campaign.", "bad-input")
    if battle.fixture and set(battle.fixture.sides.values_list("entry", flat=True)) != wanted:
        raise Refused.because("Those are not this fixture's sides. Report it as an unscheduled game.", "bad-input")
    if (confirm or all(entry.player_id != by.pk for entry in entries)) and not is_organiser(by, campaign.pk):
        raise PermissionDenied("Only its players may report a game, and only an organiser may record one outright.")

    squads = lock_squads([*(entry.squad_id for entry in entries), *earlier.values()])
    for entry in entries:
        entry.squad = squads.get(entry.squad_id or 0)
    fielded = lineups_for(campaign, entries, report.played_at, battle.fixture)
    lineups = {lineup.entry.pk: lineup for lineup in under_rules_of(battle, fielded)}
    report = with_wrecks(report, lineups)
    refuse(check_battle(battle.pack, report, lineups, battle.fixture))
    if any(side.is_force for side in report.sides) and not is_organiser(by, campaign.pk):
        refuse(_check_forces(battle, report, entries))

    battle.state, battle.reported_by = Battle.State.SUBMITTED if submit else Battle.State.DRAFT, by
    sides = record_report(battle, report, lineups)
    battle.sides.update(agreed=False)
    record_revision(battle, Revision.Kind.SUBMITTED if submit else Revision.Kind.DRAFTED, by)
    if submit:
        _agree([side for side in sides if side.entry.player_id == by.pk], nonce)
        hold_casualties(squads.values())
        if confirm:
            _confirm(campaign, battle, by, as_organiser=True)
        else:
            _start_clock(campaign, battle)
            _ask_to_confirm(campaign, battle, sides, by)
    return battle


def _check_forces(battle: Battle, report: BattleReport, entries: Sequence[Entry]) -> Iterator[Problem]:
    """A player takes a force at its usual figure, or at the one that the report had before this edit."""
    earlier = {} if battle._state.adding else {side.entry: side.force_rating for side in battle.report.sides}
    told = {side.entry: side.force_rating for side in report.sides}
    for entry in entries:
        if entry.is_force and told[entry.pk] not in (entry.force_rating, earlier.get(entry.pk)):
            figure = f"{battle.pack.words.rating} {entry.force_rating}"
            yield Problem("not-allowed", f"{entry.name} has {figure}, which only an organiser can change.")


def _stop_asking(campaign: Campaign, battle: Battle, user: User | None = None) -> None:
    close_notices(campaign, [battle.get_absolute_url()], "report-to-confirm", "battle-disputed", user=user)


def _ask_to_confirm(campaign: Campaign, battle: Battle, sides: Sequence[Side], by: User) -> None:
    """With no other player to ask, it falls to the organisers."""
    players = {side.entry.player_id for side in sides} - {None, by.pk}
    _stop_asking(campaign, battle)
    news = f"{by} reported that {headline(battle)}."
    announce(campaign, EventKind.BATTLE_REPORTED, news, by=by, battle=battle)
    text = f"{news} Confirm it, or say what is wrong."
    notify(campaign, players or campaign.organisers.all(), "report-to-confirm", text, battle.get_absolute_url(), by=by)


def _lock_open(battle_id: int, version: int, by: User) -> tuple[Campaign, Battle, list[Side]]:
    """Lock a battle that the user may act on and has seen as it stands, and return their own sides of it."""
    campaign_id = Battle.objects.filter(pk=battle_id).values_list("campaign", flat=True).first()
    campaign = lock_campaign(campaign_id) if campaign_id else None
    battle = Battle.objects.select_for_update(no_key=True).filter(pk=battle_id).first()
    if campaign is None or battle is None:
        raise Refused.because("That report has been withdrawn.", "stale")
    own = list(battle.sides.filter(entry__player=by))
    if not own and not is_organiser(by, campaign.pk):
        raise PermissionDenied("Only its players or an organiser may act on a report.")
    if not battle.is_open:
        raise Refused.because(f"This battle is {battle.state} already. Only an organiser can correct it.", "stale")
    if battle.version != version:
        raise Refused.because("The report has changed since that page was shown. Read it again first.", "stale")
    return campaign, battle, own


def _agree(sides: Sequence[Side], nonce: str) -> None:
    for side in sides:
        # The first nonce is frozen, so that disputing and confirming again cannot shake the dice.
        side.agreed, side.nonce = True, side.nonce or (nonce if NONCE.fullmatch(nonce) else "")
        side.save(update_fields=["agreed", "nonce"])


@transaction.atomic
def confirm_battle(*, battle_id: int, version: int, by: User, nonce: str = "", as_organiser: bool = False) -> Battle:
    """Agree to a report for the user's own side, or for everyone as an organiser. The last to agree confirms it."""
    campaign, battle, own = _lock_open(battle_id, version, by)
    as_organiser = as_organiser or not own
    if as_organiser and not is_organiser(by, campaign.pk):
        raise PermissionDenied("Only an organiser may confirm for everyone.")
    if battle.state == Battle.State.DRAFT:
        raise Refused.because("This report is a draft, and must be submitted first.", "not-yet")
    if not as_organiser and battle.reported_by_id == by.pk:
        raise Refused.because("You made this report, so your opponent or an organiser confirms it.")
    _agree(own, nonce)
    # A side with no player cannot agree, so it is left out. Someone besides the reporter has just agreed.
    if as_organiser or not battle.sides.filter(agreed=False, entry__player__isnull=False).exists():
        _confirm(campaign, battle, by, as_organiser=as_organiser)
        return battle
    _stop_asking(campaign, battle, by)
    if battle.state == Battle.State.DISPUTED and not _is_still_disputed(battle):
        battle.state = Battle.State.SUBMITTED
    battle.save(update_fields=["state", "updated_at"])
    return battle


def _is_still_disputed(battle: Battle) -> bool:
    """Whether anyone who has disputed the report as it stands has yet to come round."""
    filed = battle.revisions.filter(kind=Revision.Kind.SUBMITTED).latest("number")
    disputers = set(battle.revisions.filter(pk__gt=filed.pk).values_list("by", flat=True))
    return not disputers <= set(battle.sides.filter(agreed=True).values_list("entry__player", flat=True))


def _was_contested(battle: Battle) -> bool:
    disputes = battle.revisions.filter(kind=Revision.Kind.DISPUTED)
    return disputes.exists() or any(tracked.needs_attention for tracked in battle.tracked_games.all())


def _start_clock(campaign: Campaign, battle: Battle) -> None:
    """Give a submitted report its full time from now. One that has ever been contested needs a person to confirm it."""
    battle.confirms_at = None
    if campaign.days_to_confirm and not _was_contested(battle):
        battle.confirms_at = timezone.now() + timedelta(days=campaign.days_to_confirm)
        jobs.enqueue(confirm_overdue_report, battle.pk, campaign_id=campaign.pk, due_at=battle.confirms_at)
    battle.save(update_fields=["confirms_at", "updated_at"])


def restart_clocks(campaign: Campaign) -> None:
    """Bring a locked campaign's waiting reports into line with its setting. None confirms itself without warning."""
    for battle in campaign.battles.filter(state=Battle.State.SUBMITTED):
        _start_clock(campaign, battle)


@jobs.job
@transaction.atomic
def confirm_overdue_report(battle_id: int) -> None:
    """Confirm a report whose time has run out. If its clock has since been stopped or restarted, do nothing."""
    overdue = Battle.objects.filter(pk=battle_id, state=Battle.State.SUBMITTED, confirms_at__lte=timezone.now())
    if campaign_id := overdue.values_list("campaign", flat=True).first():
        campaign = lock_campaign(campaign_id, even_finished=True)
        if not campaign.finished_at and (battle := overdue.select_for_update(no_key=True).first()):
            _confirm(campaign, battle, None, as_organiser=False)


def _confirm(campaign: Campaign, battle: Battle, by: User | None, *, as_organiser: bool) -> None:
    sides = list(battle.sides.select_related("entry"))
    squads = lock_squads(side.squad_id for side in sides)
    own_interest = as_organiser and by is not None and any(side.entry.player_id == by.pk for side in sides)
    battle.state, battle.confirmed_at, battle.confirms_at = Battle.State.CONFIRMED, timezone.now(), None
    record_revision(battle, Revision.Kind.CONFIRMED, by, own_interest=own_interest)
    nonces = [side.nonce for side in sides if side.nonce]
    rolling = []
    for side in sides:
        if (squad := squads.get(side.squad_id or 0)) and squad.phase == "active":
            Aftermath.objects.create(battle=battle, side=side, squad=squad, seed=claim_seed(squad, nonces))
            rolling.append(squad)
    # Whoever confirms is taken straight to their aftermath, so it goes first.
    for squad in sorted(rolling, key=lambda squad: by is None or squad.owner_id != by.pk):
        jobs.enqueue(run_aftermaths, squad.pk, campaign_id=campaign.pk)
    if battle.fixture:
        reveal([battle.fixture.seed_id])
        file_logs_with(battle)
        show_all_orders(battle.fixture)
        plans = ("fixture", "fixture-arranged", "fixture-changed", "fixture-list", "date-proposed")
        close_notices(campaign, [battle.fixture.get_absolute_url()], *plans)
    text = f"{headline(battle)}." if by else f"{headline(battle)}. The report confirmed itself when its time ran out."
    _stop_asking(campaign, battle)
    announce(campaign, EventKind.BATTLE_CONFIRMED, text, by=by, battle=battle, own_interest=own_interest)
    follow_results(campaign, by)


@transaction.atomic
def dispute_battle(*, battle_id: int, version: int, reason: str, by: User) -> Battle:
    """Say what is wrong with a report. It then waits for an edit, a change of mind, or an organiser."""
    campaign, battle, own = _lock_open(battle_id, version, by)
    if battle.state == Battle.State.DRAFT or not 0 < len(reason.strip()) <= MAX_NOTE:
        raise Refused.because("To dispute a submitted report, say what is wrong with it.", "bad-input")
    battle.state, battle.confirms_at = Battle.State.DISPUTED, None
    battle.sides.filter(pk__in=[side.pk for side in own]).update(agreed=False)
    record_revision(battle, Revision.Kind.DISPUTED, by, reason=reason.strip())
    _stop_asking(campaign, battle, by)
    announce(campaign, EventKind.BATTLE_DISPUTED, f"{by} disputed the report of {battle}.", by=by, battle=battle)
    return battle


@transaction.atomic
def withdraw_report(*, battle_id: int, version: int, by: User) -> None:
    """Delete a report that is not confirmed, as whoever made it or as an organiser."""
    campaign, battle, _ = _lock_open(battle_id, version, by)
    if battle.reported_by_id != by.pk and not is_organiser(by, campaign.pk):
        raise PermissionDenied("Only whoever made a report, or an organiser, may withdraw it.")
    squads = lock_squads(battle.sides.values_list("squad", flat=True))
    if battle.state != Battle.State.DRAFT:
        players = battle.sides.values_list("entry__player", flat=True)
        text, url = f"{by} withdrew the report of {battle}.", campaign.get_absolute_url()
        _stop_asking(campaign, battle)
        announce(campaign, EventKind.REPORT_WITHDRAWN, text, by=by, battle=battle, tell=players, url=url)
        campaign.fixtures.filter(pk=battle.fixture_id or 0).update(updated_at=timezone.now())
    battle.delete()
    follow_results(campaign, by)
    hold_casualties(squads.values())


def confirm_for_players(*, campaign: Campaign, battle_id: int, version: int, by: User) -> Battle:
    """Confirm a report for every side. One that has been confirmed meanwhile is left as it is."""
    battle = campaign.battles.filter(pk=battle_id).first()
    if battle is None:
        raise Refused.because("That report has been withdrawn.", "stale")
    if battle.state != Battle.State.CONFIRMED:
        confirm_battle(battle_id=battle.pk, version=version, by=by, as_organiser=True)
    return battle
