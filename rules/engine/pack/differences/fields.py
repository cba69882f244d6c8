"""Wording for any field of a pack, so that no change goes untold for want of a sentence of its own."""

from collections.abc import Collection, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import fields

from rules.engine.names import listed
from rules.engine.pack.effects import BaseEffect
from rules.engine.pack.match import Match
from rules.engine.pack.pack import Pack
from rules.engine.record import Record

LABELS = {
    "aliases": "also called",
    "ap": "AP",
    "effects": "enforced",
    "fixed": "fixed equipment",
    "from_xp": "from {xp}",
    "gap_most": "most dice for the gap in {rating}",
    "gap_step": "gap in {rating} for each further D6",
    "keep": "most dice kept",
    "limit": "most in a {squad}",
    "lists": "equipment lists",
    "max_models": "most models",
    "maximums": "maximum stats",
    "min_models": "fewest models",
    "per_model": "most on a model",
    "per_squad": "most in a {squad}",
    "per_stat": "most rises of one stat",
    "profiles": "weapon",
    "role_maximums": "most choices",
    "skills": "skill lists",
    "tags": "counts as",
    "winner_dice": "dice for a win",
}
# The values of these are words of their own, and never ids.
PROSE = {"name", "text", "aliases", "credit", "range", "strength", "ap", "traits", "mode", "objective", "stat", "stats"}


class Difference(Record, frozen=True):
    topic: str
    text: str
    details: tuple[str, ...] = ()
    place: str = ""  # where an overlay would say so, such as "prices/items/ID"; blank if none could


def label_of(pack: Pack, field: str) -> str:
    label = LABELS.get(field) or " ".join("{xp}" if word == "xp" else word for word in field.split("_"))
    return label.format(xp=pack.words.xp, squad=pack.words.squad, rating=pack.words.rating)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def worded(pack: Pack, value: Any, field: str = "") -> str:
    match value:
        case None | () | "":
            return "none"
        case bool():
            return "yes" if value else "no"
        case str():
            if field == "skills" and value in pack.skill_lists:
                return pack.skill_lists[value].name
            return value if field in PROSE else pack.name_of(value)
        case tuple():
            parts = [worded(pack, part, field) for part in value]
            return "; ".join(parts) if isinstance(value[0], Struct) else listed(parts)
        case dict():
            return ", ".join(
                f"{pack.name_of(key)} {'-' if part is None else worded(pack, part)}" for key, part in value.items()
            )
        case Match():
            return value.describe(pack, "any")
        case BaseEffect():
            return value.describe(pack)
        case Struct():
            return _worded_record(pack, value)
    return str(value)


def _worded_record(pack: Pack, record: Struct) -> str:
    heading = getattr(record, "name", "")
    figures = ", ".join(f"{label} {value}" for label, value in stated(pack, record, skip=("id", "name")))
    return f"{heading} ({figures})" if heading and figures else heading or figures


def stated(pack: Pack, record: Struct, skip: Collection[str] = ()) -> Iterator[tuple[str, str]]:
    """Yield a label and a value for each field that is not at its default."""
    for field in fields(record):
        value = getattr(record, field.name)
        if field.name not in skip and value != field.default and value != {}:
            yield label_of(pack, field.name), worded(pack, value, field.name)


def changed(old_pack: Pack, old: Any, new_pack: Pack, new: Any, skip: Collection[str] = ()) -> Iterator[str]:
    """Yield a phrase for each field that differs between two records or mappings, and for each within those."""
    before, after = _parts(old), _parts(new)
    for key in (key for key in before | after if key not in skip and before.get(key) != after.get(key)):
        was, now = before.get(key), after.get(key)
        label = label_of(new_pack, key) if isinstance(new, Struct) else getattr(now or was, "name", key)
        if key == "text":
            yield f"the text reads “{now}”"
        elif _has_parts(was) and _has_parts(now) and _parts(was) != _parts(now):
            yield from (f"{label}: {phrase}" for phrase in changed(old_pack, was, new_pack, now))
        else:
            yield f"{label} is {worded(new_pack, now, key)}, not {worded(old_pack, was, key)}"


def _has_parts(value: Any) -> bool:
    if isinstance(value, tuple):
        return bool(value) and all(hasattr(part, "name") for part in value) and len(_parts(value)) == len(value)
    return isinstance(value, Struct | dict) and not isinstance(value, Match)


def _parts(value: Any) -> dict[str, Any]:
    if isinstance(value, Struct):
        return {field: getattr(value, field) for field in value.__struct_fields__}
    return value if isinstance(value, dict) else {getattr(part, "id", part.name): part for part in value}
