"""The bounds on a club's figures, texts and lists, which keep every sum, roll and page a sane size.

A limit is looked up as `Type.field`, then as `field`. Whatever is not listed has the default, so nothing is unbounded.
"""

import re
from collections.abc import Iterator, Mapping
from typing import TypeVar

from msgspec import Struct

from rules.engine.names import fold
from rules.engine.pack.checks.mistakes import ADDED, Mistake, Place

MAX_SCENARIOS = 100
MAX_XP = 10
MAX_PRIZE = 10_000
MAX_SHARDS = 20
MAX_PRICE = 10_000
SLUG = "[a-z0-9][a-z0-9_-]*"

_FIGURES = {
    **dict.fromkeys(["cost", "upkeep", "price", "pays", "flat", "gap_step"], (0, MAX_PRICE)),
    **dict.fromkeys(["Prices.units", "Prices.items", "Prices.assets"], (0, MAX_PRICE)),
    **dict.fromkeys(["Surcharge.cost", "ChangePrice.by"], (-MAX_PRICE, MAX_PRICE)),
    **dict.fromkeys(["starting_xp", "from_xp", "below_xp", "at", "percent", "up_to"], (0, 1000)),
    **dict.fromkeys(["survival", "leading", "kill", "objective", "winning"], (0, MAX_XP)),
    **dict.fromkeys(["by", "bonus", "rarity_plus"], (-10, 10)),
    **dict.fromkeys(["dice", "xp_dice", "winner_dice", "rerolls", "level", "size", "Rated.by"], (0, 10)),
    **dict.fromkeys(["keep", "per_choice", "retires_at", "Discount.dice", "ShiftInjury.by"], (1, 10)),
    **dict.fromkeys(["armour", "invulnerable", "heals_on", "SitOut.up_to"], (1, 6)),
    **dict.fromkeys(["max_models", "per_model", "choices"], (1, 100)),
    **dict.fromkeys(["rarity", "common_as"], (1, 20)),
    **dict.fromkeys(["profile", "Overlay.profiles", "misses"], (0, 20)),
    "start": (0, 6),
    "funds": (0, MAX_PRIZE),
    "shards": (0, MAX_SHARDS),
    "UpkeepRow.percent": (0, 100),
}
# A die's purpose and a recruit's numbered name are built from ids and names, and must still fit their columns.
_LENGTHS = {"text": 2000, "Scenario.text": 20_000, "Scenario.name": 120, "objective": 240}
_COUNTS = {
    **dict.fromkeys(["Overlay.items", "Overlay.profiles", "Bans.units", "Bans.items", "Bans.skills"], 1000),
    **dict.fromkeys(["Prices.units", "Prices.items"], 1000),
    **dict.fromkeys(["Overlay.units", "Overlay.skills", "Overlay.traits"], 500),
    **dict.fromkeys(["Overlay.injuries", "Overlay.assets", "Bans.assets", "Prices.assets", "settings"], 200),
    **dict.fromkeys(["effects", "rules", "fixed", "options", "arguments", "criteria"], 20),
    **dict.fromkeys(["Faction.options", "Unit.options", "promotions", "also", "bonuses", "profiles"], 10),
    "scenarios": MAX_SCENARIOS,
}
_SLUGS = {"id", "tag", "Unit.tags", "Item.tags"}
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_BREAKS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")

T = TypeVar("T")


def _limit(limits: Mapping[str, T], owner: str, field: str, default: T) -> T:
    return limits.get(f"{owner}.{field}", limits.get(field, default))


def figures_of(owner: str, field: str) -> tuple[int, int]:
    return _limit(_FIGURES, owner, field, (0, 100))


def length_of(owner: str, field: str) -> int:
    return _limit(_LENGTHS, owner, field, 100)


def count_of(owner: str, field: str) -> int:
    return _limit(_COUNTS, owner, field, 50)


def is_slug(owner: str, field: str) -> bool:
    return not _SLUGS.isdisjoint({field, f"{owner}.{field}"})


def check_limits(record: Struct, place: Place = (), title: str = "") -> Iterator[Mistake]:
    """Check an overlay, or any part of one. `title` says whose part it is."""
    title = title or _BREAKS.sub(" ", getattr(record, "name", "") or getattr(record, "id", ""))[:60].strip()
    for field in record.__struct_fields__:
        yield from _check(getattr(record, field), (*place, field), title, type(record).__name__, field)


def _check(value: object, place: Place, title: str, owner: str, field: str) -> Iterator[Mistake]:
    if isinstance(value, Struct):
        yield from check_limits(value, place, title)
    elif isinstance(value, tuple | dict):
        if len(value) > (most := count_of(owner, field)):
            yield _mistake(place, title, f"has {len(value):,} entries, and may have at most {most:,}")
            return
        are_entries = len(place) == 1 and field in ADDED
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _check(inner, (*place, inner.id if are_entries else key), title, owner, field)
    elif isinstance(value, str):
        if fault := _fault_in(value, owner, field):
            yield _mistake(place, title, fault)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        least, most = figures_of(owner, field)
        if not least <= value <= most:
            yield _mistake(place, title, f"is from {least:,} to {most:,}, not {value:,}")


def _fault_in(text: str, owner: str, field: str) -> str:
    if max(len(text), len(fold(text))) > (most := length_of(owner, field)):
        return f"is longer than the limit of {most:,} characters"
    if is_slug(owner, field) and not re.fullmatch(SLUG, text):
        slug = "-".join(re.findall("[a-z0-9]+", text.lower())) or "my-own"
        return f"has only small letters, digits and hyphens, which '{text}' does not. Try '{slug}'"
    if field in ("name", "aliases", "arguments") and not fold(text):
        return "is blank. It needs a name with a letter or a digit"
    if (_UNSTORABLE if field == "text" else _BREAKS).search(text) or _UNSTORABLE.search(text):
        return "holds a line break or a character that cannot be shown. Take it out"
    return ""


def _mistake(place: Place, title: str, fault: str) -> Mistake:
    steps = place[2:] if place[0] in ADDED and len(place) > 1 else place
    path = " > ".join(str(step + 1) if isinstance(step, int) else step[:60] for step in steps)
    subject = f"{title}: {path}" if title and place[0] in ADDED else path[0].upper() + path[1:]
    return Mistake(place, f"{subject} {fault}.")
