"""The arithmetic that a procedure may use: whole numbers, named values, comparisons, `min` and `max`.

A formula is written as in Python, but is only parsed and walked. Nothing outside these tables can run.
"""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from functools import lru_cache

Values = Mapping[str, int]

MAX_LENGTH = 200

_OPERATORS: dict[type[ast.AST], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Eq: operator.eq,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_FUNCTIONS = {"min": min, "max": max}
_BLANK = re.compile(r"\{([^{}]*)\}")


class BadFormula(ValueError):
    """The message quotes it."""


@lru_cache(maxsize=1024)
def _parse(formula: str) -> ast.expr:
    # Parsing and walking both recurse, so a formula's length is also what bounds its depth.
    if len(formula) > MAX_LENGTH:
        raise BadFormula(f"'{formula[:60]}...' is longer than the limit of {MAX_LENGTH} characters.")
    try:
        return ast.parse(formula.strip(), mode="eval").body
    except (SyntaxError, ValueError):
        raise BadFormula(f"'{formula}' is not a formula.") from None


def _parts(node: ast.expr) -> tuple[Callable[..., int], list[ast.expr]]:
    """Return what a node does, and to what."""
    match node:
        case ast.Constant(value=int(number)):
            return lambda: number, []
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)], [left, right]
        case ast.BoolOp(ast.And(), terms):
            return lambda *found: all(found), terms
        case ast.UnaryOp(ast.Not(), term):
            return operator.not_, [term]
        case ast.Call(ast.Name(name), [_, _, *_] as terms, []) if name in _FUNCTIONS:
            return _FUNCTIONS[name], list(terms)
    raise BadFormula(f"A formula cannot hold '{ast.unparse(node)}'.")


def work_out(formula: str, values: Values) -> int:
    """A comparison gives 1 or 0."""

    def value_of(node: ast.expr) -> int:
        if isinstance(node, ast.Name):
            return values[node.id]
        function, terms = _parts(node)
        return int(function(*map(value_of, terms)))

    try:
        return value_of(_parse(formula))
    except ZeroDivisionError:
        raise BadFormula(f"'{formula}' divides by zero.") from None


def names_in(formula: str) -> set[str]:
    """Return the values that a formula needs, or raise BadFormula."""

    def names(node: ast.expr) -> set[str]:
        return {node.id} if isinstance(node, ast.Name) else set().union(*map(names, _parts(node)[1]))

    return names(_parse(formula))


def formulas_in(text: str) -> list[str]:
    return _BLANK.findall(text)


def fill_in(text: str, values: Values) -> str:
    """Work out each formula that the text has in braces."""
    return _BLANK.sub(lambda blank: str(work_out(blank[1], values)), text)
