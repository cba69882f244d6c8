"""Forms of sealed orders, and the seal: each part has a salt of its own, so one can be shown without the rest."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from rules.engine.dice import commitment_to
from rules.engine.problems import Problem, Refused, refuse
from rules.engine.procedures.checks import repeated
from rules.engine.record import Record

MAX_TEXT = 60

Row = Mapping[str, str]


class Column(Record, frozen=True, kw_only=True):
    """One of `options`, a number from 1 to `most`, or else a short text."""

    id: str
    label: str
    options: tuple[str, ...] = ()
    most: int = 0
    unique: bool = False

    @property
    def allowed(self) -> tuple[str, ...]:
        return self.options or tuple(str(number) for number in range(1, self.most + 1))


class OrderForm(Record, frozen=True, kw_only=True):
    id: str
    name: str
    article: str  # the id of the one in its book that it enforces
    text: str
    row: str  # what one row is called
    most_rows: int
    columns: tuple[Column, ...]
    due: str = ""  # the numbered column by which rows fall due, in order. With none, each is shown by itself

    @property
    def due_column(self) -> Column | None:
        return next((column for column in self.columns if column.id == self.due), None)


class OrdersFile(Record, frozen=True, kw_only=True):
    forms: tuple[OrderForm, ...]


class Part(Record, frozen=True, kw_only=True):
    """What is shown at one time."""

    name: str
    lines: tuple[str, ...]
    salt: str

    @property
    def message(self) -> str:
        return "|".join((self.salt, self.name, *self.lines))

    @property
    def hash(self) -> str:
        return commitment_to(self.message)


def seal_of(parts: Iterable[Part]) -> str:
    """Return the hash that everyone is shown."""
    return commitment_to(",".join(part.hash for part in parts))


def filled(rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if any(row.values())]


def divide(form: OrderForm, rows: Sequence[Row], new_salt: Callable[[], str]) -> tuple[Part, ...]:
    """Return the parts of these orders, or raise Refused. Blank rows are skipped."""
    if not 0 < len(filled(rows)) <= form.most_rows:
        raise Refused.because(f"Fill in from 1 to {form.most_rows} rows.", "bad-input")
    refuse(Problem("bad-input", message) for message in _check_rows(form, rows))
    rows, due = filled(rows), form.due_column

    def lines_of(row: Row) -> list[str]:
        return [f"{column.label}: {row[column.id]}" for column in form.columns if column is not due]

    if due is None:
        named = {f"{form.row} {number}": lines_of(row) for number, row in enumerate(rows, 1)}
    else:
        # Every turn has a part, empty or not, so that the number of parts gives nothing away.
        named = {
            f"{due.label} {turn}": [", ".join(lines_of(row)) for row in rows if row[due.id] == turn]
            for turn in due.allowed
        }
    return tuple(Part(name=name, lines=tuple(lines), salt=new_salt()) for name, lines in named.items())


def _check_rows(form: OrderForm, rows: Sequence[Row]) -> Iterator[str]:
    for column in form.columns:
        values = {number: row.get(column.id, "") for number, row in enumerate(rows, 1) if any(row.values())}
        for number, value in values.items():
            where = f"{form.row} {number}: '{column.label}'"
            if not value:
                yield f"{where} is missing."
            elif column.allowed and value not in column.allowed:
                yield f"{where} cannot be '{value[:MAX_TEXT]}'."
            # A bar would let one message be read as two different sets of lines.
            elif len(value) > MAX_TEXT or "|" in value or not value.isprintable():
                yield f"{where} takes up to {MAX_TEXT} characters on one line, and no '|'."
        for value, times in Counter(filter(None, values.values())).items():
            if column.unique and times > 1:
                yield f"'{column.label}' must differ in every row, and {times} have {value[:MAX_TEXT]}."


def check_forms(forms: Sequence[OrderForm]) -> Iterator[str]:
    """Yield a sentence for each mistake in a book's forms."""
    yield from repeated(form.id for form in forms)
    for form in forms:
        yield from (f"{form.id}: {mistake}" for mistake in repeated(column.id for column in form.columns))
        if not form.columns or form.most_rows < 1:
            yield f"{form.id}: It needs a column and a row."
        if form.due and not (form.due_column and form.due_column.most):
            yield f"{form.id}: 'due' must name a column of numbers."
