"""A dice procedure, as a book's `procedures.yaml` declares it. Every `str` marked so is a formula."""

from msgspec import field

from rules.engine.procedures.formulas import Values, work_out
from rules.engine.record import Record


class Option(Record, frozen=True, kw_only=True):
    name: str
    value: int


class Input(Record, frozen=True, kw_only=True):
    """A whole number that the player gives first: one of `options`, a tick if it is a `flag`, or any in its range."""

    id: str
    label: str
    default: int = 0
    least: int = 0
    most: int = 1
    options: tuple[Option, ...] = ()
    flag: bool = False

    @property
    def allowed(self) -> list[int]:
        return [option.value for option in self.options] or list(range(self.least, self.most + 1))

    def describe(self, value: int) -> str:
        names = {0: "no", 1: "yes"} if self.flag else {option.value: option.name for option in self.options}
        return f"{self.label}: {names.get(value, value)}"


class Result(Record, frozen=True, kw_only=True):
    """A row of a step's table. Its texts may hold formulas in braces."""

    when: str = field(default="", name="if")  # formula; the last row has none
    choice: str = ""  # in place of `if`: the button with which the player picks this row
    say: str = ""  # for the log, where `outcome` does not say enough
    outcome: str = ""  # what the odds call it; needed wherever they stop
    then: str = ""  # the next step; none ends the procedure
    again: bool = False  # roll this step again


class Step(Record, frozen=True, kw_only=True):
    """Rolls its dice, if it has any, sets its values, and takes the first result that fits."""

    id: str
    label: str = ""
    button: str = ""  # it waits for this to be pressed; with none it follows at once
    later: str = ""  # it waits for the moment that this names, and the odds look no further
    dice: str = ""  # formula: how many. What they come to is `roll`
    count: str = ""  # formula: `roll` is the number of dice for which this holds of `die`
    in_order: bool = False  # `roll` is the dice read as digits in base six: from 0 to 35 for two
    against: str = ""  # formula: how many dice the other side rolls. Their sum is `against`
    against_label: str = ""
    let: dict[str, str] = {}  # formulas, worked out in order after the roll
    results: tuple[Result, ...]

    @property
    def choices(self) -> list[str]:
        return [result.choice for result in self.results if result.choice]

    @property
    def waits(self) -> bool:
        return bool(self.button or self.choices)

    @property
    def ends_odds(self) -> bool:
        """Whether what happens here depends on more than dice."""
        return bool(self.later or self.choices)

    def add_die(self, total: int, die: int, values: Values) -> int:
        """Return `roll` after one more die."""
        if self.in_order:
            return total * 6 + die - 1
        return total + (work_out(self.count, {**values, "die": die}) if self.count else die)


class Procedure(Record, frozen=True, kw_only=True):
    id: str
    name: str
    article: str  # the id of the one in its book that it enforces
    text: str
    reading: str = ""  # how we read the book where it is unclear
    inputs: tuple[Input, ...] = ()
    steps: tuple[Step, ...]  # it begins with the first
    leads_to: tuple[str, ...] = ()  # procedures of its book that are often wanted next

    def step(self, step_id: str) -> Step:
        return {step.id: step for step in self.steps}[step_id]


class ProcedureFile(Record, frozen=True, kw_only=True):
    procedures: tuple[Procedure, ...]
