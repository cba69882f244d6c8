"""The notation in which a procedure says how many dice it rolls, and what they come to."""

from rules.engine.procedures.formulas import BadFormula, names_in, work_out

REFUSAL = BadFormula


def seeds():
    return [b"2", b"max(1, models // 5)", b"(roll + 1) // 2 * 3 - 1", b"not roll % 2 and 4 <= min(roll, 6)"]


def read(content):
    formula = content.decode(errors="replace")
    for face in (1, 6):
        work_out(formula, dict.fromkeys(names_in(formula), face))
