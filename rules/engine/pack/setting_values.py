"""A setting's value beside the book's own: its default, and how players read it."""

from rules.engine.pack.edits import Edit, values_at
from rules.engine.pack.pack import Pack
from rules.engine.pack.settings import Setting


def default_of(book: Pack, setting: Setting) -> str | None:
    """Return the value that changes nothing, or None for a figure that the book does not give as one number."""
    if setting.figure is None:
        return setting.readings[0].id
    first, *others = values_at(book.compiled, setting.figure.path)
    return None if first is None or any(other != first for other in others) else str(first)


def describe_setting(book: Pack, setting: Setting, value: str | None = None) -> str:
    """Return a value that the setting accepts as players read it or, without one, the book's default."""
    value = value or default_of(book, setting)
    if figure := setting.figure:
        return figure.unset if value is None else f"{int(value)}{' ' * figure.unit_apart}{figure.unit}"
    return next(reading.name for reading in setting.readings if reading.id == value)


def notes_on_rulings(book: Pack, rulings: dict[str, str], setting: Setting, value: str) -> tuple[Edit, ...]:
    """Return the edits that make each ruling which the value departs from say so, wherever it is shown."""
    note = f"House rule ({setting.name}): {describe_setting(book, setting, value)}."
    keys = setting.rulings if value != default_of(book, setting) else ()
    return tuple(Edit(path=f"rulings.{key}", value=f"{rulings[key]} {note}") for key in keys)
