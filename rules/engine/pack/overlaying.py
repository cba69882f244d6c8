"""Making a club's version of a book: its overlay put into the pack, and the result checked."""

from collections.abc import Collection, Iterator
from itertools import chain, islice
from typing import Any

import msgspec
from msgspec.structs import replace

from rules.engine.names import suggest
from rules.engine.pack.checks import check_pack
from rules.engine.pack.checks.clashes import check_clashes, noun_for
from rules.engine.pack.checks.fit import check_fit
from rules.engine.pack.checks.limits import check_limits, count_of
from rules.engine.pack.checks.mistakes import ADDED, MAX_MISTAKES, Mistake, Place
from rules.engine.pack.edits import edited
from rules.engine.pack.outranking import outranking
from rules.engine.pack.overlay import OVERLAY_FORMAT, Bans, Overlay, with_tables
from rules.engine.pack.pack import CompiledPack, Pack
from rules.engine.pack.setting_values import notes_on_rulings
from rules.engine.problems import Problem, Refused, refuse


def apply_overlay(pack: Pack, overlay: Overlay) -> Pack:
    """Return the book's pack with the overlay in it, or raise Refused with every mistake. `pack` is not changed."""
    if overlay.format != OVERLAY_FORMAT:
        raise Refused.because(f"These house rules are of format {overlay.format}; this release reads {OVERLAY_FORMAT}.")
    result, mistakes = try_overlay(pack, overlay)
    refuse(Problem("bad-input", message) for message in dict.fromkeys(mistake.message for mistake in mistakes))
    return result


def try_overlay(book: Pack, overlay: Overlay) -> tuple[Pack, list[Mistake]]:
    """Return the pack, which is fit to play by only if no mistakes come with it.

    Additions come first, so that a setting for every faction reaches a club's own. The club's prices, profiles and
    tables come last, and so outrank a setting.
    """
    mistakes = list(islice(check_limits(overlay), MAX_MISTAKES))
    if any(len(getattr(overlay, kind)) > count_of("Overlay", kind) for kind in ADDED):
        return book, mistakes
    compiled = _with_additions(book, overlay, mistakes)
    compiled = _with_settings(compiled, book, overlay, mistakes)
    compiled = _with_changed_entries(compiled, overlay)
    pack = Pack(replace(compiled, tables=with_tables(compiled.tables, overlay.tables)))
    checks = (_check_changes(book, pack, overlay), check_clashes(book, pack), check_pack(pack), check_fit(book, pack))
    return pack, list(islice(chain(mistakes, *checks), MAX_MISTAKES))


def _with_additions(book: Pack, overlay: Overlay, mistakes: list[Mistake]) -> CompiledPack:
    """Keys are put in a fixed order, since neither an author nor a database's JSON column keeps to one."""
    stats = book.ruleset.stats
    overlay = replace(
        overlay,
        factions=tuple(replace(f, role_maximums=dict(sorted(f.role_maximums.items()))) for f in overlay.factions),
        units=tuple(
            replace(unit, profile={stat: None for stat in stats if stat in unit.profile} | unit.profile)
            for unit in overlay.units
        ),
        scenarios=tuple(replace(scenario, house=True) for scenario in overlay.scenarios),
    )
    added = {}
    for kind in ADDED:
        taken, own = getattr(book, kind), getattr(overlay, kind)
        for key in (entry.id for entry in own if entry.id in taken):
            message = f"The id '{key}' is used 2 times: the book has it for {taken[key].name}. Try 'club-{key}'."
            mistakes.append(Mistake((kind, key, "id"), message))
        added[kind] = getattr(book.compiled, kind) + tuple(entry for entry in own if entry.id not in taken)
    return replace(book.compiled, **added)


def _with_settings(compiled: CompiledPack, book: Pack, overlay: Overlay, mistakes: list[Mistake]) -> CompiledPack:
    # In the book's order, so that the same choices always give the same version.
    for setting in (setting for setting in book.settings.values() if setting.id in overlay.settings):
        try:
            edits = setting.edits_for(overlay.settings[setting.id])
        except ValueError as error:
            mistakes.append(Mistake(("settings", setting.id), str(error)))
            continue
        if not ((outranked := outranking(book, overlay, setting)) and outranked.wholly):
            edits += notes_on_rulings(book, compiled.rulings, setting, overlay.settings[setting.id])
        for edit in edits:
            compiled = edited(compiled, edit)
        compiled = msgspec.convert(msgspec.to_builtins(compiled), CompiledPack, strict=False)
    return compiled


def _with_changed_entries(compiled: CompiledPack, overlay: Overlay) -> CompiledPack:
    for kind in Bans.__struct_fields__:
        changes: dict[str, dict[str, Any]] = {key: {"banned": True} for key in getattr(overlay.banned, kind)}
        for key, cost in getattr(overlay.prices, kind, {}).items():
            changes.setdefault(key, {})["cost"] = cost
        for unit in compiled.units if kind == "units" else ():
            if stats := overlay.profiles.get(unit.id):
                changes.setdefault(unit.id, {})["profile"] = {s: stats.get(s, old) for s, old in unit.profile.items()}
        entries = tuple(replace(entry, **changes.get(entry.id, {})) for entry in getattr(compiled, kind))
        compiled = replace(compiled, **{kind: entries})
    return compiled


def _check_changes(book: Pack, pack: Pack, overlay: Overlay) -> Iterator[Mistake]:
    """Yield a mistake for each change to something that is not there."""

    def unknown(place: Place, noun: str, key: str, known: Collection[str]) -> Iterator[Mistake]:
        if key not in known:
            yield Mistake(place, f"There is no {noun} '{key[:60]}' to change.{suggest(key, known)}")

    for key in overlay.settings:
        if key not in book.settings:
            yield Mistake(("settings", key), f"This book has no setting '{key[:60]}'.{suggest(key, book.settings)}")
    for kind in Bans.__struct_fields__:
        for key in getattr(overlay.banned, kind):
            yield from unknown(("banned", kind, key), noun_for(kind), key, getattr(pack, kind))
        for key in getattr(overlay.prices, kind, ()):
            yield from unknown(("prices", kind, key), noun_for(kind), key, getattr(pack, kind))
    for key, stats in overlay.profiles.items():
        yield from unknown(("profiles", key), "unit", key, pack.units)
        for stat in stats:
            yield from unknown(("profiles", key, stat), "stat", stat, book.ruleset.stats)
    for kind, noun in (("injuries", "injury table"), ("advances", "advance table")):
        for key in getattr(overlay.tables, kind):
            yield from unknown(("tables", kind, key), noun, key, getattr(book.tables, kind))
