"""Reading a squad that was made under one version of the rules under another."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.pack.pack import Pack, by_id
from rules.engine.problems import Problem
from rules.engine.squad import Squad


def check_known(pack: Pack, squad: Squad) -> Iterator[Problem]:
    members = squad.members
    gear = [*squad.stash, *(gear for member in members for gear in member.gear)]
    used: list[tuple[Mapping[str, object], list[str]]] = [
        (pack.factions, [squad.faction]),
        (pack.units, [unit for member in members for unit in (member.unit, member.hired_as) if unit]),
        (pack.options, [pick.id for pick in (*squad.options, *(pick for m in members for pick in m.options))]),
        (pack.items, [piece.item for piece in gear]),
        (pack.upgrades, [piece.upgrade for piece in gear if piece.upgrade]),
        (pack.skills, [pick.id for member in members for pick in member.skills]),
        (pack.injuries, [injury for member in members for injury in member.injuries]),
        (pack.assets, [*squad.assets, *squad.ruins]),
    ]
    for index, keys in used:
        for key in sorted(set(keys) - index.keys()):
            yield Problem("unknown-name", f"These rules have no '{pack.name_of(key)}'.", subject=key)


def knowing(pack: Pack, latest: Pack, squad: Squad) -> Pack:
    """Return an earlier version, widened if the squad has since gained something that only `latest` has."""
    return _widened(pack, latest) if pack is not latest and any(check_known(pack, squad)) else pack


@lru_cache(maxsize=16)
def _widened(pack: Pack, latest: Pack) -> Pack:
    """What came later is there as if banned, so that it can be carried and is never offered or rolled."""
    old, new = pack.compiled, latest.compiled
    bannable = ("units", "items", "skills", "assets")
    entries = {kind: _joined(old, new, kind, banned=True) for kind in bannable}
    entries |= {kind: _joined(old, new, kind) for kind in ("factions", "upgrades", "traits", "injuries")}
    headings = {
        kind: _joined(old.ruleset, new.ruleset, kind) for kind in ("roles", "lists", "skill_lists", "asset_lists")
    }
    tables = {
        name: getattr(new.tables, name) | getattr(old.tables, name)
        for name in ("maximums", "tracks", "injuries", "advances")
    }
    widened = Pack(
        replace(
            old,
            ruleset=replace(old.ruleset, **headings),
            tables=replace(old.tables, **tables),
            rulings=new.rulings | old.rulings,
            **entries,
        )
    )
    # A unit that both versions have may have gained an option.
    widened.options = latest.options | widened.options
    return widened


def _joined(old: Struct, new: Struct, kind: str, **marks: bool) -> tuple[Any, ...]:
    known = by_id(getattr(old, kind))
    return (*known.values(), *(replace(entry, **marks) for entry in getattr(new, kind) if entry.id not in known))
