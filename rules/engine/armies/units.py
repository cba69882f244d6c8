"""Rules about what a unit is and has."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rules.engine.armies import vocabulary as kinds
from rules.engine.armies.carrying import check_cargo, check_passengers
from rules.engine.armies.editing import unnumbered
from rules.engine.armies.force import Fielded, Force
from rules.engine.armies.verdict import Breach
from rules.engine.names import counted, fold, listed


def check_rule(force: Force, rule: kinds.Rule) -> Iterator[Breach]:
    """Yield the breaches of any rule that needs neither the charts nor the opponent."""
    match rule:
        case kinds.Needs():
            yield from _hold_to(rule, force.matching(rule.units))
        case kinds.Companions():
            for units in force.by_detachment:
                if any(unit.matches(rule.beside) for unit in units):
                    yield from _hold_to(rule, (unit for unit in units if unit.matches(rule.units)))
        case kinds.AtMost():
            if len(found := force.matching(rule.units)) > rule.most:
                facts = f"This list has {len(found)}: {listed(unit.name for unit in found)}."
                yield found[-1].breaks(rule, "unit-limit", facts)
        case kinds.Limited():
            yield from _check_limited(force, rule)
        case kinds.Passengers():
            yield from check_passengers(force, rule)
        case kinds.Cargo():
            yield from check_cargo(force, rule)
        case _:
            for unit in force.units:
                yield from _check_unit(unit, rule)


def _hold_to(rule: kinds.Needs | kinds.Companions, units: Iterable[Fielded]) -> Iterator[Breach]:
    for unit in units:
        if faults := listed(unit.lacks(rule.must)):
            yield unit.breaks(rule, "not-allowed", f"{unit.name} {faults}.")


def _check_unit(unit: Fielded, rule: kinds.Rule) -> Iterator[Breach]:
    match rule:
        case kinds.OneOf() if unit.matches(rule.units):
            if (chosen := len(unit.traits.intersection(rule.traits))) != 1:
                code = "item-limit" if chosen else "missing-choice"
                yield unit.breaks(rule, code, f"{unit.name} has chosen {chosen or 'none'}.")
        case kinds.PriceByArmour() if rule.trait in unit.traits and not unit.unit.armour:
            yield unit.breaks(rule, "missing-choice", f"Give the armour values of {unit.name}.")
        case kinds.Hands() if unit.matches(rule.units):
            held = [weapon for weapon in unit.unit.weapons if weapon.hands]
            hands = sum(weapon.hands for weapon in held)
            if len(held) > rule.weapons or hands > rule.hands:
                names = listed(weapon.name for weapon in held)
                facts = f"{unit.name} has {counted(len(held), 'weapon')} that need {hands} hands: {names}."
                yield unit.breaks(rule, "hands", facts)
        case kinds.Crafted():
            if len(crafted := [weapon.name for weapon in unit.unit.weapons if weapon.master_crafted]) > rule.most:
                yield unit.breaks(rule, "item-limit", f"{unit.name} has {len(crafted)}: {listed(crafted)}.")
        case kinds.Pairs():
            for sponsons in unit.unit.sponsons:
                if sponsons.count % 2:
                    yield unit.breaks(rule, "item-limit", f"{unit.name} has {sponsons.count} of {sponsons.name}.")


def _singular(name: str) -> str:
    return fold(name).rstrip("s")


def _check_limited(force: Force, rule: kinds.Limited) -> Iterator[Breach]:
    """Once any unit marks an entry as 0-1, a unit, trait or weapon of that name counts too, marked or not."""
    entries = {_singular(name): name for unit in force.units for name in unit.unit.limited}
    holders: dict[tuple[str, str], list[Fielded]] = defaultdict(list)
    for unit in force.units:
        typed = unit.unit
        names = (*typed.limited, unnumbered(typed.name), *typed.traits, *(weapon.name for weapon in typed.weapons))
        for entry in dict.fromkeys(map(_singular, names)):
            if entry in entries:
                holders[entry, fold(unit.faction)].append(unit)
    for (entry, _), units in holders.items():
        if len(units) > 1:
            where = listed(f"{unit.name} in detachment {unit.detachment}" for unit in units)
            yield units[-1].breaks(rule, "unit-limit", f"{entries[entry]} is taken {len(units)} times: {where}.")
