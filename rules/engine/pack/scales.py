"""What a table is looked up by: which numbers its rows must cover, and how likely each is."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby, product

from rules.engine.pack.tables import B, InjuryTable, look_up

FACES = range(1, 7)
MAX_COUNT = 999


@dataclass(frozen=True)
class Scale:
    label: str
    numbers: Sequence[int]  # those that can come up, in order
    ways: Counter[int] = field(default_factory=Counter)  # how many throws give each; empty if nothing is rolled
    last: int | None = None  # the rows must reach this; None: the last row takes everything higher

    @property
    def is_open(self) -> bool:
        return self.last is None

    def start_after(self, before: int, up_to: int) -> int:
        """Return where a row begins, given where it and the row before it end."""
        return next((number for number in self.numbers if before < number <= up_to), before + 1)

    def gap(self, before: int, start: int) -> tuple[int, int] | None:
        """Return the first and last number that can come up between the end of one row and the start of the next."""
        missed = [number for number in self.numbers if before < number < start]
        return (missed[0], missed[-1]) if missed else None

    def chance(self, low: int, high: int, *, is_last: bool = False) -> float | None:
        """Return a percentage."""
        ways = sum(n for number, n in self.ways.items() if low <= number and (number <= high or is_last))
        return 100 * ways / self.ways.total() if self.ways else None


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
COUNT = Scale("Count", range(1, 1001))


def scale_of(table: InjuryTable) -> Scale:
    return D66 if table.dice == "D66" else D6


def on_a_d6(rows: Sequence[B], bonus: int = 0) -> list[tuple[list[int], B]]:
    """Return each row that one die can reach, with the faces that reach it."""
    return [(list(faces), row) for row, faces in groupby(FACES, lambda face: look_up(rows, face + bonus))]


def describe_span(first: int, last: int, *, is_open: bool = False) -> str:
    return f"{first} or more" if is_open else str(first) if first == last else f"{first}–{last}"
