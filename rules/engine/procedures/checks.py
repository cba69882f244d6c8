"""What must hold of a book's procedures, so that none can fail or run for ever at the table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from rules.engine.procedures.formulas import BadFormula, formulas_in, names_in
from rules.engine.procedures.procedure import Procedure, Step


def repeated(ids: Iterable[str]) -> Iterator[str]:
    return (f"'{name}' is declared twice." for name, times in Counter(ids).items() if times > 1)


def check_procedures(procedures: Sequence[Procedure]) -> Iterator[str]:
    """Yield a sentence for each mistake."""
    ids = [procedure.id for procedure in procedures]
    yield from repeated(ids)
    for procedure in procedures:
        mistakes = list(_check_outline(procedure)) or list(_check_steps(procedure))
        mistakes += [f"There is no procedure '{other}'." for other in procedure.leads_to if other not in ids]
        yield from (f"{procedure.id}: {mistake}" for mistake in mistakes)


def _check_outline(procedure: Procedure) -> Iterator[str]:
    ids = [step.id for step in procedure.steps]
    yield from repeated(ids)
    yield from repeated(wanted.id for wanted in procedure.inputs)
    for wanted in procedure.inputs:
        if wanted.default not in wanted.allowed:
            yield f"'{wanted.id}' cannot take its own default."
    if not procedure.steps or not procedure.steps[0].button:
        yield "Its first step needs a button."
    for result in (result for step in procedure.steps for result in step.results):
        if result.then and result.then not in ids:
            yield f"There is no step '{result.then}'."


def _check_steps(procedure: Procedure) -> Iterator[str]:
    known = _known_on_entry(procedure)
    for step in procedure.steps:
        if step.id not in known:
            yield f"Nothing leads to '{step.id}'."
            continue
        mistakes = (*_check_results(procedure, step), *_check_formulas(step, known[step.id]))
        yield from (f"{step.id}: {mistake}" for mistake in mistakes)
    unbroken = {step.id: {result.then for result in step.results} for step in procedure.steps if not step.ends_odds}
    try:
        TopologicalSorter(unbroken).prepare()
    except CycleError:
        yield "Its steps go round without a choice or a later turn. Use 'again' for a re-roll."


def _rolled_by(step: Step) -> set[str]:
    return {name for name, formula in (("roll", step.dice), ("against", step.against)) if formula}


def _known_on_entry(procedure: Procedure) -> dict[str, set[str]]:
    """Return, for each step that can be reached, the values that are set on every way to it."""
    first = procedure.steps[0]
    known, to_visit = {first.id: {wanted.id for wanted in procedure.inputs}}, [first]
    while to_visit:
        step = to_visit.pop()
        after = known[step.id] | _rolled_by(step) | set(step.let)
        for then in filter(None, (result.then for result in step.results)):
            if then not in known or not known[then] <= after:
                known[then] = known.get(then, after) & after
                to_visit.append(procedure.step(then))
    return known


def _check_results(procedure: Procedure, step: Step) -> Iterator[str]:
    if step.choices:
        if step.dice or step.button or any(result.when or not result.choice for result in step.results):
            yield "A step with choices has no dice, button or other results."
        yield from repeated(step.choices)
    elif not step.results or step.results[-1].when or step.results[-1].again:
        yield "Its last result must take whatever is left, with no 'if' or 'again'."
    if step.later and not step.waits:
        yield "A step for a later turn needs a button or choices."
    if not step.dice and (step.against or any(result.again for result in step.results)):
        yield "'against' and 'again' need dice."
    for result in step.results:
        stops = not result.again and (not result.then or procedure.step(result.then).ends_odds)
        if stops and not result.outcome:
            yield "A result at which the odds stop needs an outcome."
        elif step.dice and not (result.say or result.outcome):
            yield "Every result of a roll must say something, so that its dice are logged."


def _check_formulas(step: Step, on_entry: set[str]) -> Iterator[str]:
    uses = [(formula, on_entry) for formula in (step.dice, step.against, *formulas_in(step.label))]
    uses.append((step.count, on_entry | {"die"}))
    known = on_entry | _rolled_by(step)
    for name, formula in step.let.items():
        uses.append((formula, known))
        known = known | {name}
    for result in step.results:
        uses += [(formula, known) for formula in (result.when, *formulas_in(result.say + result.outcome))]
    for formula, names in uses:
        try:
            missing = names_in(formula) - names if formula else set()
        except BadFormula as error:
            yield str(error)
        else:
            yield from (f"'{name}' may have no value in '{formula}'." for name in sorted(missing))
