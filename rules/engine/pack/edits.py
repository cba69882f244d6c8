"""A change to a pack, as a path and a value."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.names import fold
from rules.engine.record import Record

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
