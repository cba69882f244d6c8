"""The figures and readings that a book invites a club to change, each declared by the pack as edits to itself."""

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.names import fold, listed
from rules.engine.record import Record

if TYPE_CHECKING:
    from rules.engine.pack.pack import Pack

EVERY = "*"
T = TypeVar("T")


class Edit(Record, frozen=True, kw_only=True):
    """Puts `value` at a path in the pack or, with `append`, after what is there.

    A path's steps are joined by dots. Each is a field, a key, an entry's id or position, or `*` for every entry.
    A rule without an id goes by its name, hyphenated, and an effect by its kind.
    """

    path: str
    value: Any = None
    append: bool = False


class Reading(Record, frozen=True, kw_only=True):
    id: str
    name: str
    edits: tuple[Edit, ...] = ()


class Figure(Record, frozen=True, kw_only=True):
    path: str
    least: int = 0
    most: int
    unit: str = ""  # follows the number
    unit_apart: bool = False  # after a space
    unset: str = ""  # describes the book's default, where that is not one number

    def accepts(self, value: str) -> bool:
        return bool(re.fullmatch(r"-?[0-9]{1,12}", value)) and self.least <= int(value) <= self.most


class Setting(Record, frozen=True, kw_only=True):
    """Either a figure, or a choice of readings, of which the first is the book's."""

    id: str
    name: str
    topic: str
    text: str = ""
    rulings: tuple[str, ...] = ()
    figure: Figure | None = None
    readings: tuple[Reading, ...] = ()

    @property
    def possible_edits(self) -> tuple[Edit, ...]:
        """Every reading's edits, or the figure's at its highest."""
        if self.figure:
            return (Edit(path=self.figure.path, value=self.figure.most),)
        return tuple(edit for reading in self.readings for edit in reading.edits)

    def edits_for(self, value: str) -> tuple[Edit, ...]:
        """Raise ValueError, with a sentence for the organiser, if the setting cannot have this value."""
        if figure := self.figure:
            if not figure.accepts(value):
                span = f"from {figure.least:,} to {figure.most:,}"
                raise ValueError(f"{self.name} is a whole number {span}, not '{value[:60]}'.")
            return (Edit(path=figure.path, value=int(value)),)
        for reading in self.readings:
            if reading.id == value:
                return reading.edits
        choices = listed(f"'{reading.id}'" for reading in self.readings)
        raise ValueError(f"{self.name} has the readings {choices}, and not '{value[:60]}'.")


def default_of(book: "Pack", setting: Setting) -> str | None:
    """Return the value that changes nothing, or None for a figure that the book does not give as one number."""
    if setting.figure is None:
        return setting.readings[0].id
    first, *others = values_at(book.compiled, setting.figure.path)
    return None if first is None or any(other != first for other in others) else str(first)


def describe_setting(book: "Pack", setting: Setting, value: str | None = None) -> str:
    """Return a value that the setting accepts as players read it or, without one, the book's default."""
    value = value or default_of(book, setting)
    if figure := setting.figure:
        return figure.unset if value is None else f"{int(value)}{' ' * figure.unit_apart}{figure.unit}"
    return next(reading.name for reading in setting.readings if reading.id == value)


def notes_on_rulings(book: "Pack", rulings: dict[str, str], setting: Setting, value: str) -> tuple[Edit, ...]:
    """Return the edits that make each ruling which the value departs from say so, wherever it is shown."""
    note = f"House rule ({setting.name}): {describe_setting(book, setting, value)}."
    keys = setting.rulings if value != default_of(book, setting) else ()
    return tuple(Edit(path=f"rulings.{key}", value=f"{rulings[key]} {note}") for key in keys)


def edited(root: T, edit: Edit) -> T:
    """Return a copy with the edit made, or raise LookupError. The value is as typed, so convert the result."""
    change = (lambda old: (*old, *edit.value)) if edit.append else (lambda old: edit.value)
    result: T = _changed(root, edit.path.split("."), change)
    return result


def values_at(node: Any, path: str) -> Iterator[Any]:
    """Yield what the path selects, or raise LookupError."""
    step, _, rest = path.partition(".")
    for child in _select(node, step).values():
        yield from values_at(child, rest) if rest else [child]


def _changed(node: Any, steps: list[str], change: Callable[[Any], Any]) -> Any:
    if not steps:
        return change(node)
    new = {key: _changed(child, steps[1:], change) for key, child in _select(node, steps[0]).items()}
    if isinstance(node, Struct):
        return replace(node, **new)
    return node | new if isinstance(node, dict) else tuple(new.get(index, old) for index, old in enumerate(node))


def _select(node: Any, step: str) -> dict[Any, Any]:
    children: dict[Any, Any] = {}
    if isinstance(node, Struct):
        children = {field: getattr(node, field) for field in node.__struct_fields__}
    elif isinstance(node, dict | tuple):
        children = node if isinstance(node, dict) else dict(enumerate(node))
    found = {key: child for key, child in children.items() if step in (EVERY, str(key)) or _goes_by(node, child, step)}
    if not found:
        raise LookupError(step)
    return found


def _goes_by(node: Any, child: Any, step: str) -> bool:
    if not (isinstance(node, tuple) and isinstance(child, Struct)):
        return False
    if own := getattr(child, "id", None) or child.__struct_config__.tag:
        return step == own
    return hasattr(child, "name") and fold(child.name) == fold(step)
