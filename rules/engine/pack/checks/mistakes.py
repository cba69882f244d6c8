"""A mistake in a pack, and the places where a pack keeps its rules."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from rules.engine.names import suggest
from rules.engine.pack.catalogue import Faction, OptionSet, Rule, Unit
from rules.engine.pack.pack import Pack

Place = tuple[str | int, ...]
# What a club can add to, each a field of both a pack and an overlay.
ADDED = ("factions", "units", "items", "skills", "traits", "injuries", "assets", "scenarios")
MAX_MISTAKES = 500


class Mistake(NamedTuple):
    """The message stands alone. The place is a path of keys and positions, with an entry's id after its kind."""

    place: Place
    message: str


def dangling(place: Place, owner: str, what: str, wanted: object, known: Collection[str]) -> Iterator[Mistake]:
    """`wanted` is an id or a tuple. Whatever is not text, such as None, names nothing."""
    names = {(*place, at): name for at, name in enumerate(wanted)} if isinstance(wanted, tuple) else {place: wanted}
    for at, name in names.items():
        if isinstance(name, str) and name not in known:
            nearest = suggest(name, sorted(known))
            yield Mistake(at, f"{owner} names the {what} '{name[:60]}', which the pack does not have.{nearest}")


def owners_in(pack: Pack) -> Iterator[tuple[Place, Faction | Unit]]:
    yield from ((("factions", faction.id), faction) for faction in pack.factions.values())
    yield from ((("units", unit.id), unit) for unit in pack.units.values())


def option_sets_in(pack: Pack) -> Iterator[tuple[Place, OptionSet]]:
    for place, owner in owners_in(pack):
        yield from (((*place, "options", at), choice) for at, choice in enumerate(owner.options))


def rules_in(pack: Pack) -> Iterator[tuple[Place, Rule]]:
    """Yield everything that can have effects."""
    yield from ((("ruleset", "rules", at), rule) for at, rule in enumerate(pack.ruleset.rules))
    for kind in (*ADDED, "upgrades"):
        yield from (((kind, key), entry) for key, entry in getattr(pack, kind).items() if isinstance(entry, Rule))
    for place, choice in option_sets_in(pack):
        yield from (((*place, "options", at), option) for at, option in enumerate(choice.options))
    for place, owner in owners_in(pack):
        yield from (((*place, "rules", at), rule) for at, rule in enumerate(owner.rules) if not isinstance(rule, str))
