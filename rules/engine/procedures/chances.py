"""The exact odds of a procedure, from the same steps that the runner plays."""

from collections import Counter, defaultdict
from collections.abc import Callable
from fractions import Fraction
from itertools import product

from rules.engine.procedures.formulas import Values, fill_in, work_out
from rules.engine.procedures.procedure import Procedure, Step
from rules.engine.procedures.running import Position, settle


def _totals(count: int, add: Callable[[int, int], int]) -> Counter[int]:
    """Count the ways in which that many dice make each total."""
    ways = Counter({0: 1})
    for _ in range(count):
        before, ways = ways, Counter()
        for total, die in product(before, range(1, 7)):
            ways[add(total, die)] += before[total]
    return ways


def _throws(step: Step, values: Values) -> list[tuple[Values, int]]:
    """Return the values after each throw that the step can make, and the number of ways to make it."""
    if not step.dice:
        return [(values, 1)]
    own = _totals(work_out(step.dice, values), lambda total, die: step.add_die(total, die, values))
    throws: list[tuple[Values, int]] = [({**values, "roll": total}, own[total]) for total in sorted(own)]
    if not step.against:
        return throws
    other = _totals(work_out(step.against, values), int.__add__)
    return [({**rolled, "against": total}, ways * other[total]) for rolled, ways in throws for total in sorted(other)]


def odds_of(procedure: Procedure, position: Position) -> dict[str, Fraction]:
    """Return the chance of each outcome, as far as the next choice or later turn. A choice itself has no odds."""
    odds: dict[str, Fraction] = defaultdict(Fraction)

    def follow(step: Step, values: Values, chance: Fraction) -> None:
        settled = [(*settle(step, rolled), ways) for rolled, ways in _throws(step, values)]
        # A throw that is rolled again is as if it had never been made.
        standing = [(result, after, ways) for result, after, ways in settled if not result.again]
        each = chance / sum(ways for _, _, ways in standing)
        for result, after, ways in standing:
            if result.then and not procedure.step(result.then).ends_odds:
                follow(procedure.step(result.then), after, each * ways)
            else:
                odds[fill_in(result.outcome, after)] += each * ways

    if not (first := procedure.step(position.step)).choices:
        follow(first, position.values, Fraction(1))
    return dict(odds)
