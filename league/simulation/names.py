"""Invented names for the bots' squads and members, and for the skills that a player names."""

from collections.abc import Container, Sequence
from itertools import count
from random import Random

from league.simulation.flavour import flavour_of
from rules.engine.pack.catalogue import Unit
from rules.engine.pack.pack import Pack
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster


def _unused(names: Sequence[str], taken: Container[str], rng: Random) -> str:
    if free := [name for name in names if name not in taken]:
        return rng.choice(free)
    stem = rng.choice(names)
    return next(name for number in count(2) if (name := f"{stem} {number}") not in taken)


def squad_name(pack: Pack, faction: str, taken: Container[str], rng: Random) -> str:
    return _unused(flavour_of(pack).tongue_of(faction).squads, taken, rng)


def member_name(roster: Roster, unit: Unit, rng: Random) -> str:
    """Name a model, a group or a machine, unlike any that the squad has had."""
    pack, role = roster.pack, roster.pack.roles[unit.role]
    tongue = flavour_of(pack).tongue_of(None if pack.is_mercenary(unit) else roster.faction.id)
    taken = [member.name for member in roster.squad.members]
    if names := tongue.groups if role.group > 1 else tongue.machines if role.machine else ():
        return _unused(names, taken, rng)
    words = {word for name in taken for word in name.split(" ", 1)}
    given, family = (_fresh_if_any(names, words) for names in (tongue.given, tongue.family))
    return _unused([f"{first} {second}" for first in given for second in family], taken, rng)


def _fresh_if_any(names: Sequence[str], used: Container[str]) -> Sequence[str]:
    return [name for name in names if name not in used] or names


def skill_name(fighter: Fighter, rng: Random) -> str:
    known = [pick.argument for pick in fighter.member.skills if pick.argument]
    return _unused(flavour_of(fighter.pack).write_ins, known, rng)
