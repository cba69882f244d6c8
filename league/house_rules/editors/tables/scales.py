"""What a table is looked up by: which numbers its rows must cover, and how likely each is."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

FACES = range(1, 7)
MAX_COUNT = 999


@dataclass(frozen=True)
class Scale:
    label: str
    values: Sequence[int]  # the numbers that can come up, in order
    ways: Counter[int] = field(default_factory=Counter)  # how many throws give each; empty if nothing is rolled
    last: int | None = None  # the rows must reach this; None: the last row takes everything higher

    def first_above(self, number: int) -> int | None:
        return next((value for value in self.values if value > number), None)

    def lows(self, highs: Sequence[int]) -> list[int]:
        """Return where each row begins, given where each ends."""
        befores = [self.values[0] - 1, *highs]
        lows = [(self.first_above(before), before, high) for before, high in zip(befores, highs, strict=False)]
        return [low if low is not None and low <= high else before + 1 for low, before, high in lows]

    def chance(self, low: int, high: int, *, is_last: bool = False) -> float | None:
        """Return a percentage."""
        ways = sum(n for value, n in self.ways.items() if low <= value and (value <= high or is_last))
        return 100 * ways / self.ways.total() if self.ways else None

    def span(self, low: int, high: int, *, is_last: bool = False) -> str:
        if is_last and self.last is None:
            return f"{low}+"
        return str(low) if low == high else f"{low}–{high}"

    def check(self, spans: Sequence[tuple[int, int]]) -> Iterator[tuple[int, str]]:
        """Yield each row's place with what is wrong with its range. Rows out of order would only add noise to that."""
        starts = [low for low, _ in spans]
        if late := [place for place in range(1, len(spans)) if starts[place] < starts[place - 1]]:
            for place in late:
                above = self.span(*spans[place - 1])
                yield place, f"{self.span(*spans[place])} comes after {above}. Rows go from lowest to highest."
            return
        reached = self.values[0] - 1
        for place, (low, high) in enumerate(spans):
            if low <= reached:
                yield place, f"Two rows cover {self.span(low, min(high, reached))}."
            elif missed := [value for value in self.values if reached < value < low]:
                yield place, f"No row covers {self.span(missed[0], missed[-1])}."
            reached = max(reached, high)
        if self.last is not None and reached < self.last:
            yield len(spans) - 1, f"No row covers {self.span(self.first_above(reached) or self.last, self.last)}."


def rolled(label: str, results: Iterable[int]) -> Scale:
    ways = Counter(results)
    return Scale(label, sorted(ways), ways, max(ways))


def counting(label: str, results: Iterable[int] = ()) -> Scale:
    return Scale(label, range(1, MAX_COUNT + 1), Counter(results))


D6 = rolled("D6", FACES)
TWO_D6 = rolled("2D6", map(sum, product(FACES, FACES)))
D66 = rolled("D66", (10 * tens + units for tens, units in product(FACES, FACES)))
# A roll that can be moved reaches numbers that the dice cannot show.
MOVABLE_D66 = Scale(D66.label, range(11, 67), D66.ways, D66.last)
