"""Taking one change out of an overlay, and leaving the others."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from rules.engine.pack.checks.mistakes import ADDED
from rules.engine.pack.overlay import OWNED, Bans, Overlay, Prices
from rules.engine.pack.pack import by_id

# Of a club's own entry, each of these is a change by itself.
TOLD_APART = ("cost", "profile")


def reverted(draft: Overlay, earlier: Overlay, place: str) -> Overlay:
    """Return the draft with what `earlier` has at the place of a Difference. The result has not been checked."""
    match place.split("/"):
        case ["settings", key]:
            return replace(draft, settings=_put_back(draft.settings, earlier.settings, key))
        case ["banned", kind, key] if kind in Bans.__struct_fields__:
            now, was = (dict.fromkeys(getattr(overlay.banned, kind)) for overlay in (draft, earlier))
            return replace(draft, banned=replace(draft.banned, **{kind: tuple(_put_back(now, was, key))}))
        case ["prices", kind, key] if kind in Prices.__struct_fields__:
            prices = _put_back(getattr(draft.prices, kind), getattr(earlier.prices, kind), key)
            return _field(replace(draft, prices=replace(draft.prices, **{kind: prices})), earlier, kind, key, "cost")
        case ["profiles", key]:
            profiles = _put_back(draft.profiles, earlier.profiles, key)
            return _field(replace(draft, profiles=profiles), earlier, "units", key, "profile")
        case ["tables", kind, key]:
            tables = _put_back(getattr(draft.tables, kind), getattr(earlier.tables, kind), key)
            return replace(draft, tables=replace(draft.tables, **{kind: tables}))
        case ["tables", name]:
            return replace(draft, tables=replace(draft.tables, **{name: getattr(earlier.tables, name)}))
        case [kind, key] if kind in ADDED:
            return _entry(draft, earlier, kind, key)
    return draft


def _put_back(now: Mapping[str, Any], was: Mapping[str, Any], key: str) -> dict[str, Any]:
    """Keep to the earlier order, so that a draft with every change taken back equals what it began from."""
    kept = {k: value for k, value in now.items() if k != key} | ({key: was[key]} if key in was else {})
    return {k: kept[k] for k in (*was, *kept) if k in kept}


def _field(draft: Overlay, earlier: Overlay, kind: str, key: str, field: str) -> Overlay:
    now, was = (by_id(getattr(overlay, kind)).get(key) for overlay in (draft, earlier))
    return draft.with_entry(kind, replace(now, **{field: getattr(was, field)})) if now and was else draft


def _entry(draft: Overlay, earlier: Overlay, kind: str, key: str) -> Overlay:
    now, was = (by_id(getattr(overlay, kind)) for overlay in (draft, earlier))
    if key in now and key in was:
        apart = {field: getattr(now[key], field) for field in TOLD_APART if hasattr(now[key], field)}
        return draft.with_entry(kind, replace(was[key], **apart))
    if key not in now and key not in was:
        return draft
    draft = replace(draft, **{kind: tuple(_put_back(now, was, key).values())})
    # What was said of an entry, and what belongs to a faction, comes and goes with it.
    places = [f"banned/{kind}/{key}", f"prices/{kind}/{key}", *([f"profiles/{key}"] if kind == "units" else [])]
    for owned in OWNED if kind == "factions" else ():
        entries = by_id((*getattr(draft, owned), *getattr(earlier, owned)))
        places += (f"{owned}/{entry.id}" for entry in entries.values() if entry.faction == key)
    for place in places:
        draft = reverted(draft, earlier, place)
    return draft.in_order()
