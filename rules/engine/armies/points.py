"""A unit's points, as a sum that a page can show."""

from collections.abc import Sequence

from rules.engine.armies.force import Fielded
from rules.engine.armies.vocabulary import Price, PriceByArmour, Rule
from rules.engine.names import counted
from rules.engine.roster.prices import Line, Sum


def _upgrade(unit: Fielded, rule: Price) -> Line:
    if isinstance(rule, PriceByArmour) and (armour := unit.unit.armour):
        points = max((band.points for band in rule.bands if armour.total > band.above), default=rule.points)
        return Line(f"{rule.trait}, armour {armour}", points)
    return Line(rule.trait, rule.points)


def price_of(unit: Fielded, rules: Sequence[Rule]) -> Sum:
    lines = [Line(unit.name, unit.unit.points)]
    for sponsons in unit.unit.sponsons:
        pairs = (sponsons.count + 1) // 2
        label = f"{sponsons.name} sponsons, {counted(pairs, 'pair')} at {sponsons.points}"
        lines.append(Line(label, pairs * sponsons.points))
    lines += [_upgrade(unit, rule) for rule in rules if isinstance(rule, Price) and rule.trait in unit.traits]
    return Sum(tuple(lines))
