"""Rolling a procedure into a game's log. The campaign's lock keeps the log's entries and dice in one order."""

from uuid import UUID

import msgspec
from django.core.exceptions import PermissionDenied
from django.db import transaction

from league.access import is_organiser, lock_campaign
from league.accounts.models import User
from league.fixtures.models import Fixture
from league.fixtures.progress import is_over
from league.procedures.models import MAX_ENTRIES, GameLog, LogEntry
from league.procedures.selectors import Run, open_log_of, procedures_for
from rosters.dice.seeds import new_seed
from rosters.ids import unused_id
from rules.engine.dice import SeededDice
from rules.engine.problems import Refused
from rules.engine.procedures.formulas import Values
from rules.engine.procedures.procedure import Procedure
from rules.engine.procedures.running import Line, Move, Position, begin, play


def _lock_game(fixture: Fixture, by: User) -> Fixture:
    """Return the fixture afresh, if it is being played and the user may roll in it."""
    campaign = lock_campaign(fixture.campaign_id)
    current = campaign.fixtures.filter(pk=fixture.pk).first()
    if current is None or current.sides.count() < 2 or is_over(current):
        raise Refused.because("That game is no longer being played, so nothing more is rolled in it.", "stale")
    if not current.sides.filter(entry__player=by).exists() and not is_organiser(by, campaign.pk):
        raise PermissionDenied("Only its players or an organiser may roll in a game.")
    if not current.started_at:
        raise Refused.because("Start the game first.", "not-yet")
    return current


def _log_for(fixture: Fixture) -> GameLog:
    """A game's first log uses the fixture's secret, whose commitment has been on show since it was made."""
    if log := open_log_of(fixture):
        return log
    if fixture.seed is None or fixture.seed.revealed_at:
        raise Refused.because("This game's secret is public. Seal new dice before you roll.", "stale")
    return fixture.logs.create(id=unused_id(GameLog), campaign=fixture.campaign, seed=fixture.seed, title=str(fixture))


@transaction.atomic
def seal_new_dice(*, fixture: Fixture, by: User) -> None:
    """Give a game a new secret, once a void or a reopening has left its own public. Otherwise do nothing."""
    fixture = _lock_game(fixture, by)
    if open_log_of(fixture) is None and (fixture.seed is None or fixture.seed.revealed_at):
        fixture.logs.create(id=unused_id(GameLog), campaign=fixture.campaign, seed=new_seed(), title=str(fixture))


def _play(log: GameLog, procedure: Procedure, position: Position, choice: str = "") -> Move:
    rolled = sum(len(line.dice) for entry in log.entries.only("log", "move_data") for line in entry.move.lines)
    return play(procedure, position, SeededDice(log.seed.secret), rolled, choice)


def _append(log: GameLog, move: Move, by: User, run: int = 0, **description: object) -> LogEntry:
    number = log.entries.count() + 1
    if number > MAX_ENTRIES:
        raise Refused.because(f"A game's log holds up to {MAX_ENTRIES} entries, and this one is full.")
    data = msgspec.to_builtins(move)
    return log.entries.create(number=number, run=run or number, by=by, move_data=data, **description)


@transaction.atomic
def begin_procedure(*, fixture: Fixture, key: str, inputs: Values, token: UUID, by: User, note: str = "") -> LogEntry:
    """Roll a procedure as far as its first wait. A repeat with the same `token` returns the same entry."""
    fixture = _lock_game(fixture, by)
    if known := LogEntry.objects.filter(log__fixture=fixture, token=token).first():
        return known
    if (shipped := procedures_for(fixture.campaign, fixture).get(key)) is None:
        raise Refused.because("That rule is not in force for this game.", "stale")
    procedure, log = shipped.rule, _log_for(fixture)
    position = begin(procedure, inputs)
    return _append(
        log,
        _play(log, procedure, position),
        by,
        token=token,
        procedure=key,
        title=f"{procedure.name}: {note}" if note else procedure.name,
        inputs=position.values,
        particulars=" · ".join(wanted.describe(position.values[wanted.id]) for wanted in procedure.inputs),
    )


@transaction.atomic
def continue_procedure(*, fixture: Fixture, after: int, by: User, choice: str = "", stop: bool = False) -> LogEntry:
    """Take the step that the entry with the id `after` waits at, or `stop` there. A repeat returns the same entry."""
    fixture = _lock_game(fixture, by)
    log = open_log_of(fixture)
    if log is None or (seen := log.entries.filter(pk=after).first()) is None:
        raise Refused.because("That roll is not in this game's open log.", "stale")
    run = Run(list(log.entries.filter(run=seen.run)))
    if not run.is_led_by(by.pk, is_organiser=is_organiser(by, fixture.campaign_id)):
        raise PermissionDenied("Only whoever began a procedure, or an organiser, may go on with it.")
    if seen != run.last:
        return run.entries[run.entries.index(seen) + 1]
    if not (run.procedure and run.position and run.step):
        raise Refused.because("That procedure has ended.", "stale")
    if stop:
        move = Move(lines=(Line(text=f"{by} left it there."),))
    else:
        move = _play(log, run.procedure.rule, run.position, choice)
    return _append(log, move, by, seen.run)
