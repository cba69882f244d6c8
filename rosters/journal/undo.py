"""A player takes back a purchase or a choice made since the last game. A roll is never taken back."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from django.contrib.auth.base_user import AbstractBaseUser

from rosters.dice.ledger import RecordedDice
from rosters.journal.history import lines_of, summary_of
from rosters.journal.replay import standing
from rosters.journal.rewriting import commit, plan_rewrite
from rosters.models import JournalEntry, Squad
from rules.engine import commands
from rules.engine.dice import DiceNeeded
from rules.engine.events import StatusChanged
from rules.engine.problems import Refused

PLAYERS_OWN = (*get_args(commands.PlayerCommand), commands.Answer)
# Enough of a journal's tail to hold what a page offers to undo.
RECENT = 60


def undoable(squad: Squad, entries: Sequence[JournalEntry]) -> list[JournalEntry]:
    """Return those of the standing entries that may be undone, latest first, unless something since relies on one."""
    last_roll = max((entry.position for entry in entries if entry.rolls), default=0)
    return [e for e in _own_acts(squad, entries) if e.position > last_roll or not _steers_later_rolls(e)]


def _steers_later_rolls(entry: JournalEntry) -> bool:
    """The rolls that follow depend on the exploration dice that were kept, and on who survived a shifted injury."""
    if not isinstance(entry.command, commands.Answer):
        return False
    return "/shift/" in entry.command.choice or any(line.step == "exploration" for line in lines_of(entry))


def _own_acts(squad: Squad, entries: Sequence[JournalEntry]) -> list[JournalEntry]:
    found = []
    for entry in reversed(entries if squad.phase != "disbanded" else ()):
        if isinstance(entry.command, commands.OpenAftermath | commands.TakeField):
            break
        if isinstance(entry.command, commands.SetBudget) and squad.destination:
            # The campaign that it is being built for sets its budget.
            continue
        if isinstance(entry.command, PLAYERS_OWN) and entry.origin > squad.sealed and not entry.rolls:
            found.append(entry)
    return found


def latest_undoable(squad: Squad) -> JournalEntry | None:
    # It is nearly always the last entry, so that is read alone first.
    for length in (1, RECENT):
        tail = list(squad.journal.filter(position__gt=max(squad.position - length, squad.sealed)))
        if entries := undoable(squad, standing(tail)):
            return entries[0]
    return None


def undo(squad: Squad, position: int, *, by: AbstractBaseUser) -> JournalEntry:
    """Undo one entry of a locked squad and return it, or raise Refused. All that followed it must still stand."""
    entries = standing(list(squad.journal.all()))
    target = next((entry for entry in entries if entry.position == position), None)
    if target is None:
        raise Refused.because(f"That has been undone already, or the {squad.words.squad} has changed since.", "stale")
    if target.rolls:
        raise Refused.because("Dice were rolled for that, and a roll is never undone.")
    if target not in _own_acts(squad, entries):
        raise Refused.because(
            f"Only purchases and choices made since the {squad.words.squad}'s last game can be undone."
        )
    changes_a_roll = Refused.because("Dice have been rolled since, which this would change. A roll is never undone.")
    try:
        rewrite = plan_rewrite(squad, entries, {position: None}, partial(RecordedDice, squad), on_credit=False)
    except DiceNeeded:
        raise changes_a_roll from None
    if _dice_in(rewrite.entries) != _dice_in(rewrite.superseded):
        raise changes_a_roll
    if _is_for_one_since_lost(target, rewrite.superseded):
        raise Refused.because("That was for a member who has since died on a roll, and what they had is lost too.")
    if rewrite.dropped:
        raise Refused.because(f"Something later relies on that. Undo this first: {summary_of(rewrite.dropped[-1][0])}")
    commit(squad, rewrite, kind=JournalEntry.Kind.UNDO, text=f"Undone: {summary_of(target)}", by=by)
    return target


def _is_for_one_since_lost(target: JournalEntry, since: Sequence[JournalEntry]) -> bool:
    fates = (event for entry in since if entry.rolls for event in entry.events if isinstance(event, StatusChanged))
    return getattr(target.command, "member", None) in {fate.member for fate in fates if fate.status == "dead"}


def _dice_in(entries: Sequence[JournalEntry]) -> list[tuple[str, tuple[int, ...], str]]:
    return [(roll.purpose, roll.dice, roll.outcome) for entry in entries for roll in entry.rolls]
