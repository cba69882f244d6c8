"""Whether the settings that a pack declares can all be used."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from rules.engine.pack.edits import Edit, edited, values_at
from rules.engine.pack.pack import Pack
from rules.engine.pack.setting_values import default_of
from rules.engine.pack.settings import Figure, Setting


def check_settings(pack: Pack) -> Iterator[str]:
    """Yield a sentence for each mistake in the pack's settings."""
    for key, uses in Counter(setting.id for setting in pack.compiled.settings).items():
        if uses > 1:
            yield f"The setting '{key}' is defined {uses} times."
    for setting in pack.compiled.settings:
        yield from (f"The setting '{setting.id}' {mistake}." for mistake in _check_setting(pack, setting))


def _check_setting(pack: Pack, setting: Setting) -> Iterator[str]:
    for key in setting.rulings:
        if key not in pack.rulings:
            yield f"names the ruling '{key}', which the pack does not have"
    if bool(setting.figure) == bool(setting.readings):
        yield "needs either a figure or readings, and not both"
    elif mistakes := [mistake for edit in setting.possible_edits for mistake in _check_edit(pack, edit)]:
        yield from mistakes
    elif setting.figure:
        yield from _check_figure(setting.figure, default_of(pack, setting))
    else:
        yield from _check_readings(setting)


def _check_figure(figure: Figure, default: str | None) -> Iterator[str]:
    if figure.least >= figure.most:
        yield f"runs from {figure.least} to {figure.most}, which leaves no choice"
    if default is None and not figure.unset:
        yield "needs 'unset' to describe its default, which is not one number"
    elif default is not None and not figure.accepts(default):
        yield f"does not allow its own default of {default}"


def _check_readings(setting: Setting) -> Iterator[str]:
    first, *others = setting.readings
    if not others or len({reading.id for reading in setting.readings}) <= len(others):
        yield "needs two or more readings, each with an id of its own"
    if first.edits or not all(reading.edits for reading in others):
        yield "needs edits for every reading but the first, which is the book's and has none"


def _check_edit(pack: Pack, edit: Edit) -> Iterator[str]:
    """Only the records that hold the value are converted, since a whole pack for each edit would slow every start."""
    try:
        for record, path in _holders(pack, edit.path):
            changed = edited(record, replace(edit, path=path))
            msgspec.convert(msgspec.to_builtins(changed), type(record), strict=False)
    except LookupError as error:
        yield f"edits '{edit.path}', where the pack has no {error}"
    except (msgspec.ValidationError, TypeError) as error:
        yield f"gives '{edit.path}' a value that does not fit: {error}"


def _holders(pack: Pack, path: str) -> list[tuple[Any, str]]:
    """Return the innermost records that the path passes through, each with the rest of the path."""
    steps = path.split(".")
    for depth in range(len(steps) - 1, 0, -1):
        nodes = list(values_at(pack.compiled, ".".join(steps[:depth])))
        if all(isinstance(node, msgspec.Struct) for node in nodes):
            return [(node, ".".join(steps[depth:])) for node in nodes]
    return [(pack.compiled, path)]
