"""Changes to a list that keep its units' names distinct, and keep transports pointing at the right units."""

import re
from collections import Counter
from collections.abc import Callable, Collection
from itertools import count

from msgspec.structs import replace

from rules.engine.armies.army import ARMY_FORMAT, MAX_DETACHMENTS, MAX_UNITS, Army, ArmyUnit, Detachment
from rules.engine.names import fold
from rules.engine.problems import Refused
from rules.engine.squad import MAX_NAME

_NUMBER = re.compile(r" \d+$")


def unnumbered(name: str) -> str:
    return _NUMBER.sub("", name)


def _key(name: str) -> str:
    return fold(name) or name


def _free_name(name: str, taken: Collection[str]) -> str:
    if _key(name) not in taken:
        return name
    stem = unnumbered(name)[: MAX_NAME - 5].rstrip()
    return next(numbered for number in count(2) if _key(numbered := f"{stem} {number}") not in taken)


def _map_units(army: Army, change: Callable[[ArmyUnit], ArmyUnit | None]) -> Army:
    detachments = (replace(old, units=tuple(filter(None, map(change, old.units)))) for old in army.detachments)
    return replace(army, detachments=tuple(detachments))


def _repoint(army: Army, new_name: Callable[[str], str]) -> Army:
    def repointed(unit: ArmyUnit) -> ArmyUnit:
        carries = tuple(dict.fromkeys(filter(None, map(new_name, unit.carries))))
        return replace(unit, bought_for=new_name(unit.bought_for), carries=carries)

    return _map_units(army, repointed)


def settled(army: Army) -> Army:
    """Return the list as it is checked and stored: repeated names are numbered, and references spelt as the units are.

    Refuse one that is too long, or where a reference could mean two units.
    """
    for things, number, limit in (
        ("units", len(army.units), MAX_UNITS),
        ("detachments", len(army.detachments), MAX_DETACHMENTS),
    ):
        if number > limit:
            raise Refused.because(f"{number} {things} are more than the limit of {limit}.", "bad-input")
    uses = Counter(_key(unit.name) for unit in army.units)
    if "" in uses:
        raise Refused.because("Every unit needs a name.", "bad-input")
    for unit in army.units:
        if twice := next((name for name in unit.aboard if uses[_key(name)] > 1), None):
            message = f"{unit.name} names '{twice}', and {uses[_key(twice)]} units are called that. Rename them."
            raise Refused.because(message, "bad-input")
    spellings: dict[str, str] = {}
    taken = set(uses)

    def distinct(unit: ArmyUnit) -> ArmyUnit:
        name = _free_name(unit.name, taken) if _key(unit.name) in spellings else unit.name
        spellings[_key(name)] = name
        taken.add(_key(name))
        return replace(unit, name=name)

    army = _repoint(_map_units(army, distinct), lambda name: spellings.get(_key(name), name))
    return replace(army, format=ARMY_FORMAT)


def with_unit(army: Army, number: int, unit: ArmyUnit, replacing: str = "") -> Army:
    """Put a unit in the detachment of this number: at its end, or where the unit that it replaces stood."""
    taken = {_key(other.name) for other in army.units if other.name != replacing}
    unit = replace(unit, name=_free_name(unit.name, taken))
    detachment = army.detachments[number - 1]
    units = [unit if other.name == replacing else other for other in detachment.units]
    army = _map_units(army, lambda other: None if other.name == replacing else other)
    army = with_detachment(army, number, replace(detachment, units=(*units, *([] if unit in units else [unit]))))
    return _repoint(army, lambda name: unit.name if name and name == replacing else name)


def without_units(army: Army, names: Collection[str]) -> Army:
    army = _map_units(army, lambda unit: None if unit.name in names else unit)
    return _repoint(army, lambda name: "" if name in names else name)


def with_detachment(army: Army, number: int, detachment: Detachment) -> Army:
    """Replace the detachment of this number, or add one after the last."""
    return replace(army, detachments=(*army.detachments[: number - 1], detachment, *army.detachments[number:]))


def without_detachment(army: Army, number: int) -> Army:
    army = without_units(army, {unit.name for unit in army.detachments[number - 1].units})
    return replace(army, detachments=army.detachments[: number - 1] + army.detachments[number:])
