"""The state machine: a worker runs a squad's aftermaths, one at a time, each as far as its next choice."""

from typing import Any

import msgspec
from django.db import transaction

from league import jobs
from league.accounts.models import User
from league.aftermaths.announcing import announce_aftermath
from league.aftermaths.casualties import hold_casualties
from league.aftermaths.models import UNFINISHED, Aftermath, WantedRolls
from rosters.dice.ledger import RecordedDice, ServerDice
from rosters.dice.seeds import reveal, switch_seed
from rosters.journal import writing
from rosters.models import Squad
from rules.engine import commands
from rules.engine import squad as engine
from rules.engine.aftermath.sequence import can_continue, is_settled
from rules.engine.dice import DiceNeeded
from rules.engine.events import Rolled, Told
from rules.engine.problems import Refused

State = Aftermath.State
MOST_ROLLS_AT_ONCE = 40


@jobs.job
def run_aftermaths(squad_id: int) -> None:
    """Run whatever is ready. Each command is a transaction of its own, so a second worker finds it done."""
    while _run_one_command(squad_id):
        pass


@transaction.atomic
def _run_one_command(squad_id: int) -> bool:
    squad = writing.lock_squad(squad_id)
    aftermath = squad.aftermaths.filter(state__in=UNFINISHED).select_related("side", "battle__campaign").first()
    if aftermath is None or aftermath.state == State.TYPING:
        return False
    command: commands.Command
    if wanted := aftermath.wanted:
        command = wanted.command
    elif not aftermath.opened and (report := aftermath.side.report):
        command = commands.OpenAftermath(report)
    elif can_continue(squad.state):
        command = commands.ContinueAftermath()
    else:
        return False
    if isinstance(command, commands.OpenAftermath) and not _may_open_another(squad.state):
        # A correction has reopened a question since the last aftermath was done.
        return False
    try:
        with transaction.atomic():
            carry_out(squad, aftermath, command, by=None)
    except Refused:
        if not wanted:
            raise
        # The squad has changed while the dice were being typed, and the command no longer fits it.
        Aftermath.objects.filter(pk=aftermath.pk).update(wanted_data=None)
        sync_aftermaths(writing.lock_squad(squad_id))
    return True


def carry_out(squad: Squad, aftermath: Aftermath, command: commands.Command, *, by: User | None) -> None:
    """Give a locked squad one of its aftermath's commands. Under table dice, it may have to wait for a roll."""
    seed_id = aftermath.seed_id
    dice = RecordedDice(squad, seed_id) if aftermath.battle.campaign.table_dice else ServerDice(squad, seed_id)
    row = Aftermath.objects.filter(pk=aftermath.pk)
    if isinstance(command, commands.OpenAftermath):
        switch_seed(squad, seed_id)
    try:
        writing.append(squad, command, by=by, dice=dice, rules_id=aftermath.battle.rules_id)
    except DiceNeeded as needed:
        so_far = tuple(event for event in needed.so_far if isinstance(event, Told | Rolled))
        wanted = WantedRolls(command, needed.rolls[:MOST_ROLLS_AT_ONCE], so_far)
        row.update(state=State.TYPING, wanted_data=msgspec.to_builtins(wanted))
        return
    row.update(opened=True, wanted_data=None)
    sync_aftermaths(squad)
    if isinstance(command, commands.OpenAftermath):
        hold_casualties([squad])


def _may_open_another(state: engine.Squad) -> bool:
    """A question raised before the squad's first aftermath has no page yet, so it is asked in that one."""
    return is_settled(state) or not state.battle


def _state_for(state: engine.Squad) -> Aftermath.State:
    return State.RUNNING if can_continue(state) else State.DONE if is_settled(state) else State.CHOOSING


def sync_aftermaths(squad: Squad) -> None:
    """Set a locked squad's aftermaths from its journal, which only ever has the latest in hand."""
    unfinished = list(squad.aftermaths.filter(state__in=UNFINISHED).values_list("pk", flat=True))
    _set_states(squad)
    finished = squad.aftermaths.filter(pk__in=unfinished, state=State.DONE)
    for pk, campaign_id in finished.values_list("pk", "battle__campaign"):
        jobs.enqueue(announce_aftermath, pk, campaign_id=campaign_id)


def _set_states(squad: Squad) -> None:
    live = squad.aftermaths.exclude(state=State.VOID)
    if squad.phase == "disbanded":
        reveal([squad.seed_id, *live.values_list("seed", flat=True)])
        live.update(state=State.DONE, wanted_data=None)
        return
    opened, latest = live.filter(opened=True), int(squad.state.battle or 0)
    opened.filter(state__in=UNFINISHED).exclude(battle=latest).update(state=State.DONE, wanted_data=None)
    opened.filter(battle=latest, wanted_data__isnull=True).update(state=_state_for(squad.state))
    if not _may_open_another(squad.state):
        # A question that has reopened comes first. Dice already typed for the next aftermath are kept.
        live.filter(opened=False).update(wanted_data=None)
    live.filter(opened=False, wanted_data__isnull=True).update(state=State.QUEUED)


def wake(squad: Squad) -> None:
    """Queue a worker, if the squad has anything for one to do."""
    ready = [State.QUEUED, State.RUNNING] if _may_open_another(squad.state) else [State.RUNNING]
    if campaign_id := squad.aftermaths.filter(state__in=ready).values_list("battle__campaign", flat=True).first():
        jobs.enqueue(run_aftermaths, squad.pk, campaign_id=campaign_id)


def follow_squad(*, squad: Squad, before: engine.Squad, **signal: Any) -> None:
    """Keep a squad's aftermaths in step with it, whichever service changed it."""
    after = squad.state
    if before.is_draft:
        return
    if after.phase != before.phase:
        hold_casualties([squad])
    if squad.aftermaths.filter(state=State.TYPING).update(state=State.RUNNING):
        # The roll that it waited for may no longer be wanted, so a worker works that out again.
        wake(squad)
    if (after.phase, _state_for(after)) != (before.phase, _state_for(before)) and after.battle == before.battle:
        sync_aftermaths(squad)
        wake(squad)
