"""A club's own rules, as what they change in a book's pack and what they add to it."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from rules.engine.names import fold, suggest
from rules.engine.pack.catalogue import Asset, Entry, Faction, Injury, Item, Scenario, Skill, Unit
from rules.engine.pack.checks import check_pack
from rules.engine.pack.pack import CompiledPack, Pack
from rules.engine.pack.settings import edited
from rules.engine.pack.tables import AdvanceTable, Exploration, Income, InjuryTable, Requisition, Tables
from rules.engine.problems import Problem, Refused, refuse
from rules.engine.record import Record

OVERLAY_FORMAT = 1
MAX_SCENARIOS = 100
MAX_XP = 10
MAX_PRIZE = 10_000
MAX_SHARDS = 20
ADDED = ("factions", "units", "items", "skills", "traits", "injuries", "assets", "scenarios")


class Bans(Record, frozen=True, kw_only=True):
    """What stays in the pack, for the squads that have it, and makes them illegal."""

    units: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    assets: tuple[str, ...] = ()


class Prices(Record, frozen=True, kw_only=True):
    units: dict[str, int] = {}
    items: dict[str, int] = {}
    assets: dict[str, int] = {}


class ClubTables(Record, frozen=True, kw_only=True):
    """Each takes the place of the book's table of that name, whole."""

    injuries: dict[str, InjuryTable] = {}
    advances: dict[str, AdvanceTable] = {}
    exploration: Exploration | None = None
    income: Income | None = None
    requisition: Requisition | None = None


class Overlay(Record, frozen=True, kw_only=True):
    """Each further kind of house rule is a field with a default, so that stored overlays stay readable."""

    format: int
    settings: dict[str, str] = {}  # a figure, or the id of a reading
    banned: Bans = Bans()
    prices: Prices = Prices()
    profiles: dict[str, dict[str, int | None]] = {}  # by unit, the stats that differ
    tables: ClubTables = ClubTables()
    factions: tuple[Faction, ...] = ()
    units: tuple[Unit, ...] = ()
    items: tuple[Item, ...] = ()
    skills: tuple[Skill, ...] = ()
    traits: tuple[Entry, ...] = ()
    injuries: tuple[Injury, ...] = ()
    assets: tuple[Asset, ...] = ()
    scenarios: tuple[Scenario, ...] = ()

    def with_entry(self, kind: str, entry: Faction | Unit | Entry) -> "Overlay":
        """Add an entry to one of the kinds in ADDED, or put it in the place of the one with its id."""
        entries = {known.id: known for known in getattr(self, kind)} | {entry.id: entry}
        return replace(self, **{kind: tuple(entries.values())})


NO_OVERLAY = Overlay(format=OVERLAY_FORMAT)


def apply_overlay(pack: Pack, overlay: Overlay) -> Pack:
    """Return the book's pack with the overlay in it, or raise Refused with every mistake. `pack` is not changed.

    Additions come first, so that a setting for every faction reaches a club's own. The club's prices, profiles and
    tables come last, and so outrank a setting.
    """
    if overlay.format != OVERLAY_FORMAT:
        raise Refused.because(f"These house rules are of format {overlay.format}; this release reads {OVERLAY_FORMAT}.")
    overlay = replace(overlay, scenarios=tuple(replace(scenario, house=True) for scenario in overlay.scenarios))
    mistakes = list(_check_scenarios(pack, overlay.scenarios))
    compiled = replace(pack.compiled, **{kind: getattr(pack.compiled, kind) + getattr(overlay, kind) for kind in ADDED})
    compiled = _with_settings(compiled, pack, overlay, mistakes)
    compiled = _with_changed_entries(compiled, overlay, mistakes)
    result = Pack(replace(compiled, tables=_with_tables(compiled.tables, overlay.tables)))
    refuse(Problem("bad-input", mistake) for mistake in (*mistakes, *check_pack(result)))
    return result


def _with_settings(compiled: CompiledPack, book: Pack, overlay: Overlay, mistakes: list[str]) -> CompiledPack:
    for key in overlay.settings.keys() - book.settings.keys():
        mistakes.append(f"This book has no setting '{key[:60]}'.{suggest(key, book.settings)}")
    # In the book's order, so that the same choices always give the same version.
    for setting in (setting for setting in book.settings.values() if setting.id in overlay.settings):
        try:
            edits = setting.edits_for(overlay.settings[setting.id])
        except ValueError as error:
            mistakes.append(str(error))
            continue
        for edit in edits:
            compiled = edited(compiled, edit)
        compiled = msgspec.convert(msgspec.to_builtins(compiled), CompiledPack, strict=False)
    return compiled


def _with_changed_entries(compiled: CompiledPack, overlay: Overlay, mistakes: list[str]) -> CompiledPack:
    for kind in Bans.__struct_fields__:
        changes: dict[str, dict[str, Any]] = {key: {"banned": True} for key in getattr(overlay.banned, kind)}
        for key, cost in getattr(overlay.prices, kind, {}).items():
            changes.setdefault(key, {})["cost"] = cost
        entries = getattr(compiled, kind)
        known = {entry.id: entry for entry in entries}
        for key, stats in overlay.profiles.items() if kind == "units" else ():
            changes.setdefault(key, {})["profile"] = known[key].profile | stats if key in known else stats
        for key in sorted(changes.keys() - known.keys()):
            mistakes.append(f"There is no {kind.removesuffix('s')} '{key[:60]}' to change.{suggest(key, known)}")
        compiled = replace(compiled, **{kind: tuple(replace(entry, **changes.get(entry.id, {})) for entry in entries)})
    return compiled


def _with_tables(book: Tables, club: ClubTables) -> Tables:
    return replace(
        book,
        injuries=book.injuries | club.injuries,
        advances=book.advances | club.advances,
        exploration=club.exploration or book.exploration,
        income=club.income or book.income,
        requisition=club.requisition or book.requisition,
    )


def _check_scenarios(pack: Pack, added: tuple[Scenario, ...]) -> Iterator[str]:
    if len(added) > MAX_SCENARIOS:
        yield f"A campaign has at most {MAX_SCENARIOS} scenarios of its own. Rewrite one that you no longer play."
    # Files and sheets name a scenario, so no two may read alike.
    taken = {fold(name): known for known in pack.scenarios.values() for name in (known.name, *known.aliases)}
    for scenario in added:
        namesake = taken.setdefault(fold(scenario.name), scenario)
        if not scenario.name.strip():
            yield "A scenario needs a name."
        elif namesake is not scenario:
            yield f"There is already a {'retired ' if namesake.retired else ''}scenario called {namesake.name}."
        rewards = scenario.rewards
        prizes = [rewards.win, rewards.draw, rewards.loss]
        for what, most, figures in (
            ("XP", MAX_XP, [rewards.survival, rewards.leading, rewards.kill, rewards.objective, rewards.winning]),
            ("money", MAX_PRIZE, [prize.funds for prize in prizes]),
            ("shards", MAX_SHARDS, [prize.shards for prize in prizes]),
        ):
            if any(not 0 <= (figure or 0) <= most for figure in figures):
                yield f"{scenario.name}: a reward of {what} is from 0 to {most:,}."
