"""What a squad could do next, each with its price and either yes or why not.

An offer is the command itself, tried out, so what is offered is exactly what is accepted.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from msgspec.structs import replace

from rules.engine import commands
from rules.engine.advancement.promotion import promotion_price
from rules.engine.decide import decide, why_not
from rules.engine.dice import DiceNeeded, NoDice
from rules.engine.events import FundsChanged
from rules.engine.names import listed
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Asset, Item, OptionSet, Unit
from rules.engine.problems import Problem, Refused, worsened
from rules.engine.record import Record
from rules.engine.roster.access import check_access, is_within_reach, rarity_for
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.gear_checks import check_hands
from rules.engine.roster.naming import pick_name
from rules.engine.roster.option_checks import room_in, taken_from
from rules.engine.roster.prices import gear_name, gear_prices, hire_price, list_price
from rules.engine.roster.roster import Roster
from rules.engine.squad import Gear, Pick
from rules.engine.trading.base import asset_price
from rules.engine.trading.equipping import is_cure, price_for
from rules.engine.trading.market import bargain_price, rarity_in
from rules.engine.trading.surgery import may_enter, operable


class Offer(Record, frozen=True):
    label: str
    command: commands.PlayerCommand
    price: int  # for the whole purchase: every model of a group
    problems: tuple[Problem, ...]

    @property
    def is_open(self) -> bool:
        return not self.problems


class ItemOffer(Record, frozen=True):
    """The first way is the plain item. Others are its upgrades, or the injuries that it could cure."""

    item: Item
    rarity: int | None
    ways: tuple[Offer, ...]

    @property
    def is_open(self) -> bool:
        return any(way.is_open for way in self.ways)


class UnitOffer(Record, frozen=True):
    """A unit has one way for each compulsory loadout or item that it could come with."""

    unit: Unit
    recruit: Fighter
    ways: tuple[Offer, ...]


def offer(roster: Roster, label: str, command: commands.PlayerCommand, price: int = 0) -> Offer:
    return Offer(label, command, price, why_not(roster.pack, roster.squad, command))


def priced_offer(roster: Roster, label: str, command: commands.PlayerCommand) -> Offer:
    """Offer a command at whatever it would take from the treasury, which for a sale is less than nothing."""
    try:
        events: Sequence[object] = decide(roster.pack, roster.squad, command, NoDice())
    except Refused as refusal:
        return Offer(label, command, 0, refusal.problems)
    except DiceNeeded as needed:
        events = needed.so_far
    return Offer(label, command, -sum(e.by for e in events if isinstance(e, FundsChanged)), ())


def picks_of(choice: OptionSet) -> list[Pick]:
    return [Pick(option.id, argument) for option in choice.options for argument in option.arguments or (None,)]


def option_offers(roster: Roster, choice: OptionSet, member: str | None = None) -> list[Offer]:
    """Offer each option of a set, to a member or to the squad. The price is for one model.

    It is added where the set has room, and otherwise takes the place of the last one chosen.
    """
    pack, offers = roster.pack, []
    holder = roster.squad.member(member) if member else None
    held = (holder or roster.squad).options
    taken = taken_from(pack, choice, held)
    replaced = taken[room_in(choice, holder) - 1 :]
    others = tuple(pick for pick in held if pick not in replaced)
    for pick in picks_of(choice):
        price = sum(e.cost for e in pack.options[pick.id].effects_of(effects.Surcharge))
        offers.append(offer(roster, pick_name(pack, pick), commands.SetOptions((*others, pick), member), price))
    return offers


def unit_offers(roster: Roster) -> list[UnitOffer]:
    """Offer the faction's own units, then every mercenary."""
    units = [unit for unit in roster.pack.units.values() if unit.faction in (None, roster.faction.id) and unit.for_hire]
    return [unit_offer(roster, unit) for unit in sorted(units, key=roster.pack.is_mercenary)]


def unit_offer(roster: Roster, unit: Unit) -> UnitOffer:
    pack, recruit, ways = roster.pack, roster.recruit(unit), []
    option_sets = [picks_of(choice) for choice in unit.options if choice.required]
    for options, gear in product(product(*option_sets), product(*_required_gear(recruit))):
        label = listed([*(pick_name(pack, pick) for pick in options), *(gear_name(pack, g) for g in gear)])
        hired = roster.resolve(replace(recruit.member, options=options, gear=gear))
        prices = zip(hired.items, gear_prices(hired), strict=True)
        price = hire_price(hired).total + sum(bargain_price(roster.squad, item, each, 1)[0] for item, each in prices)
        ways.append(offer(roster, label or unit.name, commands.Hire(unit.id, options=options, gear=gear), price))
    return UnitOffer(unit, recruit, tuple(ways))


def _required_gear(recruit: Fighter) -> Iterator[list[Gear]]:
    for required in recruit.effects(effects.RequireItem):
        if not any(recruit.matches(required.items, item) for item in recruit.fixed):
            fitting = [Gear(item.id) for item in recruit.pack.items.values() if recruit.matches(required.items, item)]
            # With none that it may take, one way is left, whose refusal says why.
            if choices := [gear for gear in fitting if not any(check_access(recruit, gear))] or fitting[:1]:
                yield choices


def items_in_reach(roster: Roster, fighter: Fighter | None = None) -> list[Item]:
    """Return what is for sale in the armouries that a member, or anyone in the squad, can draw on."""
    buyers = [fighter] if fighter else roster.present
    abroad = [b for b in buyers if any(b.effects(effects.OpenItems)) or any(b.effects(effects.OpenArmouries))]
    return [
        item
        for item in roster.pack.items.values()
        if (item.faction in (None, roster.faction.id) or any(is_within_reach(buyer, item) for buyer in abroad))
        and (item.cost is not None or (fighter and not any(check_access(fighter, Gear(item.id)))))
    ]


def item_offers(roster: Roster, member: str | None = None) -> list[ItemOffer]:
    """Offer every item in reach to a member, or for the stash."""
    fighter = roster.fighter(member) if member else None
    return [item_offer(roster, item, fighter) for item in items_in_reach(roster, fighter)]


def lowest_price(roster: Roster, items: Iterable[Item], fighter: Fighter | None = None) -> int | None:
    """Return the price of the cheapest of these that can be bought, if any can. Nothing dearer is tried."""
    usable = (item for item in items if not (fighter and any(check_access(fighter, Gear(item.id)))))
    prices = {item: _price_of(roster, Gear(item.id), fighter) for item in usable}
    for item in sorted(prices, key=prices.__getitem__):
        if fighter and _overloads(roster, fighter, item):
            continue
        if any(way.is_open for way in _ways_to_buy(roster, item, fighter)):
            return prices[item]
    return None


def _overloads(roster: Roster, fighter: Fighter, item: Item) -> bool:
    """Whether the member has no hand for the item, which is the commonest refusal and quicker to see than to try."""
    equipped = roster.resolve(replace(fighter.member, gear=(*fighter.member.gear, Gear(item.id))))
    return not is_cure(item) and bool(worsened(check_hands(fighter), check_hands(equipped)))


def _price_of(roster: Roster, gear: Gear, fighter: Fighter | None) -> int:
    each = price_for(roster, fighter, gear) if fighter else list_price(roster.pack, gear)
    return bargain_price(roster.squad, roster.pack.items[gear.item], each, fighter.member.count if fighter else 1)[0]


def item_offer(roster: Roster, item: Item, fighter: Fighter | None = None) -> ItemOffer:
    rarity = rarity_for(roster, fighter, item) if fighter else rarity_in(roster, item)
    return ItemOffer(item, rarity, tuple(_ways_to_buy(roster, item, fighter)))


def _ways_to_buy(roster: Roster, item: Item, fighter: Fighter | None) -> Iterator[Offer]:
    pack = roster.pack

    def way(label: str, gear: Gear, cure: str | None = None) -> Offer:
        command = commands.Buy(item.id, fighter.key if fighter else None, gear.upgrade, cure)
        return offer(roster, label, command, _price_of(roster, gear, fighter))

    injuries = fighter.injuries if fighter and is_cure(item) else ()
    if curable := dict.fromkeys(injury for injury in injuries if injury.curable):
        yield from (way(f"{item.name} for {injury.name}", Gear(item.id), injury.id) for injury in curable)
    else:
        yield way(item.name, Gear(item.id))
    for upgrade in pack.upgrades.values():
        gear = Gear(item.id, upgrade.id)
        if upgrade.items.accepts(pack.item_tags[item.id]) and not (fighter and any(check_access(fighter, gear))):
            yield way(gear_name(pack, gear), gear)


def asset_offer(roster: Roster, asset: Asset) -> Offer:
    return offer(roster, asset.name, commands.Build(asset.id), asset_price(roster, asset))


def career_offers(roster: Roster, member: str) -> list[Offer]:
    """Offer a member its promotions, surgery, interment and command, whichever the rules have for it."""
    pack, fighter = roster.pack, roster.fighter(member)
    tombs = [other for other in roster.fighters if may_enter(fighter, other) and not other.is_interred]
    wanted: dict[commands.PlayerCommand, str] = {
        **{commands.Operate(member, injury.id): f"Surgery for {injury.name}" for injury in operable(fighter)},
        **{commands.Inter(member, tomb.key): f"Inter in {tomb.name}" for tomb in tombs},
        **({commands.Appoint(member): "Give command"} if fighter.role.leads and not fighter.member.leader else {}),
    }
    promotions = [
        offer(
            roster,
            f"Promote to {pack.name_of(step.to)}",
            commands.Promote(member, step.to),
            promotion_price(roster, fighter, step),
        )
        for step in fighter.unit.promotions
        if step.how != "automatic" and fighter.member.xp >= step.from_xp
    ]
    return [*promotions, *(offer(roster, label, command) for command, label in wanted.items())]
