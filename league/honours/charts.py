"""Where everything goes in a line chart. honours/chart.html draws it, and the stylesheet colours it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil
from typing import NamedTuple

# In the units of a 320 by 230 view box, which is about a phone's width in pixels.
LEFT, RIGHT, TOP, BOTTOM = 42, 296, 12, 202
MOST_STEPS = 6
MOST_LABELS = 5

# Around the origin: a circle, a square, a triangle, a diamond and a cross.
MARKERS = (
    "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z",
    "m-3.5-3.5h7v7h-7z",
    "m0-5 4.5 8.5h-9z",
    "m0-5 5 5-5 5-5-5z",
    "m-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z",
)


class Series(NamedTuple):
    name: str
    values: Sequence[int | None]  # one for each label; None where it has none
    style: int | None = None  # a place in MARKERS; None draws it faintly, with no name


class Tick(NamedTuple):
    at: int
    label: str


@dataclass(frozen=True)
class Line:
    series: Series
    points: list[tuple[int, int]]

    @property
    def path(self) -> str:
        return "M" + "L".join(f"{x} {y}" for x, y in self.points)

    @property
    def marker(self) -> str:
        return MARKERS[self.series.style or 0]

    @property
    def markers(self) -> str:
        return "".join(f"M{x} {y}{self.marker}" for x, y in self.points)

    @property
    def latest(self) -> int:
        return [value for value in self.series.values if value is not None][-1]


@dataclass(frozen=True)
class Chart:
    across: list[Tick]
    down: list[Tick]
    named: list[Line]
    faint: list[Line]


def draw(labels: Sequence[str], series: Sequence[Series], *, places: bool = False) -> Chart | None:
    """Lay out a chart, unless there is nothing to draw. With `places`, 1 is at the top."""
    values = [value for one in series for value in one.values if value is not None]
    if not values:
        return None
    ticks = _place_ticks(max(values)) if places else _round_ticks(min(values), max(values))
    top, bottom = (ticks[0], ticks[-1]) if places else (ticks[-1], ticks[0])

    def x(index: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * (index / (len(labels) - 1) if len(labels) > 1 else 0.5))

    def y(value: int) -> int:
        return round(TOP + (BOTTOM - TOP) * (value - top) / (bottom - top))

    lines = [Line(one, [(x(i), y(v)) for i, v in enumerate(one.values) if v is not None]) for one in series]
    # Counting back from the last keeps the label that is most wanted.
    labelled = range(len(labels) - 1, -1, -ceil(len(labels) / MOST_LABELS))
    return Chart(
        across=[Tick(x(index), labels[index]) for index in reversed(labelled)],
        down=[Tick(y(tick), str(tick)) for tick in ticks],
        named=[line for line in lines if line.points and line.series.style is not None],
        faint=[line for line in lines if line.points and line.series.style is None],
    )


def _step(span: int) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * MOST_STEPS >= span))


def _round_ticks(least: int, most: int) -> list[int]:
    step = _step(max(most - least, 30))
    first = least // step * step
    return list(range(first, max(most, first + 1) + step, step))


def _place_ticks(last: int) -> list[int]:
    step = _step(last - 1)
    # One that would crowd either end is left out.
    between = (tick for tick in range(step, last, step) if min(tick - 1, last - tick) * 2 > step)
    return [1, *between, max(last, 2)]
