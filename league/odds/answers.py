"""The odds of an attack, as a page shows them."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.engine.odds.chances import chances_of
from rules.engine.odds.figures import ANY_DISTANCE
from rules.engine.odds.hooks import CombatRules
from rules.engine.odds.rolls import Exchange
from rules.engine.odds.working import working_of

# A longer fraction tells a player nothing that the percentage does not.
LONGEST_DENOMINATOR = 9999


class Share(NamedTuple):
    percent: str
    fraction: str
    bar: int  # out of 1,000


class Answer(NamedTuple):
    shares: tuple[Share, ...]  # one for each Outcome, or none if there is no attack
    working: tuple[str, ...]


def share_of(chance: Fraction) -> Share:
    """Rounding never makes a chance look impossible or certain."""
    tenths = int(chance * 1000 + Fraction(1, 2))
    if chance in (0, 1):
        return Share(f"{chance * 100}%", "", tenths)
    percent = {0: "<0.1%", 1000: ">99.9%"}.get(tenths, f"{tenths / 10:.1f}%")
    return Share(percent, str(chance) if chance.denominator <= LONGEST_DENOMINATOR else "", tenths)


@lru_cache(maxsize=8192)
def answer_to(rules: CombatRules, exchange: Exchange) -> Answer:
    if exchange.cannot:
        return Answer((), (exchange.cannot,))
    return Answer(tuple(map(share_of, chances_of(rules.charts, exchange).values())), tuple(working_of(exchange)))


def named_bands(bands: list[int]) -> list[tuple[int, str]]:
    """Return the far end of each stretch of a weapon's range, and what to call the stretch."""
    return [
        (end, f'Up to {end}"' if not start else f'Over {start}"' if end == ANY_DISTANCE else f'{start}" to {end}"')
        for start, end in zip([0, *bands], bands, strict=False)
    ]
