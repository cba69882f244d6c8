"""Plays a procedure, from one wait to the next."""

from functools import reduce

from rules.engine.dice import Dice, Roll
from rules.engine.problems import Problem, Refused, refuse
from rules.engine.procedures.formulas import Values, fill_in, work_out
from rules.engine.procedures.procedure import Procedure, Result, Step
from rules.engine.record import Record

# All of a game's dice are one numbered series, so no choice of procedure or input changes which die comes next.
PURPOSE = "table"


class Position(Record, frozen=True):
    """The step that is to be played next, and the values so far."""

    step: str
    values: dict[str, int]


class Line(Record, frozen=True, kw_only=True):
    label: str = ""
    text: str
    dice: tuple[int, ...] = ()
    index: int = 0  # of its first die


class Move(Record, frozen=True, kw_only=True):
    """What one press of a button did."""

    lines: tuple[Line, ...]
    waiting: Position | None = None


def begin(procedure: Procedure, inputs: Values) -> Position:
    """An input that is left out takes its default. Raise Refused for one that is not allowed."""
    values = {wanted.id: inputs.get(wanted.id, wanted.default) for wanted in procedure.inputs}
    refuse(
        Problem("bad-input", f"{wanted.label} cannot be {values[wanted.id]}.")
        for wanted in procedure.inputs
        if values[wanted.id] not in wanted.allowed
    )
    return Position(procedure.steps[0].id, values)


def settle(step: Step, values: Values, choice: str = "") -> tuple[Result, dict[str, int]]:
    """Return the step's result and the values after it. `values` include what it rolled."""
    after = dict(values)
    for name, formula in step.let.items():
        after[name] = work_out(formula, after)
    for result in step.results:
        if result.choice == choice and (not result.when or work_out(result.when, after)):
            return result, after
    raise Refused.because("Choose one of the answers that are offered.", "bad-input")


def play(procedure: Procedure, position: Position, dice: Dice, index: int = 0, choice: str = "") -> Move:
    """Play the position's step, and those that follow at once. `index` is how many dice the game has rolled."""
    step, values = procedure.step(position.step), position.values
    lines: list[Line] = []

    def throw(formula: str, label: str) -> tuple[int, tuple[int, ...]]:
        nonlocal index
        first, count = index, work_out(formula, values) if formula else 0
        index += count
        return first, dice.roll(Roll(PURPOSE, first, count, label)) if count else ()

    while True:
        label, rolled = fill_in(step.label, values), dict(values)
        first, faces = throw(step.dice, label)
        if step.dice:
            rolled["roll"] = reduce(lambda total, die: step.add_die(total, die, values), faces, 0)
        if step.against:
            lines.append(Line(label=label, text=f"Scores {rolled['roll']}.", dice=faces, index=first))
            label = step.against_label
            first, faces = throw(step.against, label)
            rolled["against"] = sum(faces)
        result, after = settle(step, rolled, choice)
        if text := result.say or (result.outcome and f"{result.outcome}."):
            lines.append(Line(label=label, text=fill_in(text, after), dice=faces, index=first))
        if result.again:
            continue
        if not result.then:
            return Move(lines=tuple(lines))
        step, values, choice = procedure.step(result.then), after, ""
        if step.waits:
            return Move(lines=tuple(lines), waiting=Position(step.id, values))
