"""Every price, as a sum that a page can show."""

from functools import lru_cache

from rules.engine.pack import effects
from rules.engine.pack.catalogue import Asset
from rules.engine.pack.pack import Pack
from rules.engine.record import Record
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster
from rules.engine.squad import Gear


class Line(Record, frozen=True):
    label: str
    amount: int


class Sum(Record, frozen=True):
    lines: tuple[Line, ...]

    @property
    def total(self) -> int:
        return sum(line.amount for line in self.lines)


def gear_name(pack: Pack, gear: Gear) -> str:
    name = pack.items[gear.item].name
    return f"{pack.upgrades[gear.upgrade].prefix} {name}" if gear.upgrade else name


def percent_of(price: int, percent: int) -> int:
    return -(-price * percent // 100)


def list_price(pack: Pack, gear: Gear) -> int:
    price = pack.items[gear.item].cost or 0
    return percent_of(price, pack.upgrades[gear.upgrade].percent) if gear.upgrade else price


def resale_price(pack: Pack, gear: Gear) -> int:
    """Return a share of the list price, rounded down, and never more than was paid (W4, W39)."""
    price = list_price(pack, gear) * pack.tables.resale_percent // 100
    return price if gear.paid is None else min(price, gear.paid)


def gear_prices(fighter: Fighter, *, with_base: bool = True) -> list[int]:
    """Return what each of the member's items is worth on one model, in order."""
    prices = [list_price(fighter.pack, gear) for gear in fighter.member.gear]
    for rule, effect in fighter.rules(effects.ChangePrice):
        if isinstance(rule, Asset) and not with_base:
            continue
        chosen = [index for index, item in enumerate(fighter.items) if fighter.matches(effect.items, item)]
        for index in chosen[:1] if effect.once else chosen:
            prices[index] = max(percent_of(prices[index], effect.percent) + effect.by, 0)
    return prices


def hire_price(fighter: Fighter, *, with_base: bool = True) -> Sum:
    """Return the price of one model without equipment."""
    unit = fighter.unit if fighter.is_interred else fighter.first_unit
    lines = [Line(unit.name, unit.cost)]
    for rule, effect in fighter.rules(effects.Surcharge):
        if with_base or not isinstance(rule, Asset):
            lines.append(Line(rule.name, max(effect.cost, -Sum(tuple(lines)).total)))
    return Sum(tuple(lines))


@lru_cache(maxsize=2048)
def model_price(fighter: Fighter, *, with_base: bool = True) -> Sum:
    """Return the price of one model with its equipment."""
    names = (gear_name(fighter.pack, gear) for gear in fighter.member.gear)
    gear = map(Line, names, gear_prices(fighter, with_base=with_base))
    return Sum((*hire_price(fighter, with_base=with_base).lines, *gear))


def member_cost(fighter: Fighter) -> int:
    return model_price(fighter).total * fighter.member.count


def member_worth(fighter: Fighter) -> int:
    """Return its cost without the base's discounts, which may have come or gone since it was bought (C36)."""
    return model_price(fighter, with_base=False).total * fighter.member.count


def squad_cost(roster: Roster) -> Sum:
    """A draft is bought all at once, so its base's discounts count for everything in it (C36)."""
    lines = [Line(fighter.name, member_worth(fighter)) for fighter in roster.fighters]
    if roster.squad.is_draft and roster.squad.assets:
        saved = sum(member_cost(fighter) - member_worth(fighter) for fighter in roster.fighters)
        lines += [Line("The base's discounts", saved)] if saved else []
    if roster.squad.stash:
        lines.append(Line("Stash", sum(list_price(roster.pack, gear) for gear in roster.squad.stash)))
    lines += (Line(asset.name, asset.cost) for asset in map(roster.pack.assets.__getitem__, roster.squad.assets))
    return Sum(tuple(lines))
