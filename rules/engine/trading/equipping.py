"""Buying, selling and moving gear."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.engine import commands, events
from rules.engine.decision import Decision
from rules.engine.names import times
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Item
from rules.engine.pack.pack import Pack, find
from rules.engine.problems import Problem, Refused, refuse, worsened
from rules.engine.roster.access import check_access, check_supply, rarity_for
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.gear_checks import check_limits
from rules.engine.roster.prices import gear_name, list_price, model_price, resale_price
from rules.engine.roster.roster import Roster
from rules.engine.roster.stash import check_stashing
from rules.engine.squad import MAX_MEMBERS, Gear
from rules.engine.trading.market import check_troops_lock, copy_prices, procure, rarity_in
from rules.engine.trading.stowing import orphans, stow


def known_gear(pack: Pack, item: str, upgrade: str | None) -> Gear:
    return Gear(find(pack.items, item, "item").id, find(pack.upgrades, upgrade, "upgrade").id if upgrade else None)


def at_hand(decision: Decision, key: str) -> Fighter:
    """Return a member whose gear may be changed, or raise Refused."""
    fighter = decision.fighter(key)
    if fighter.member.status == "captured":
        raise Refused.because(f"{fighter.name} is a captive, and out of the squad's reach.", "not-yet")
    if any(choice.kind == "pit-fight" and choice.member == key for choice in decision.squad.choices):
        raise Refused.because(f"{fighter.name} must fight in the pits first.", "not-yet")
    return fighter


def price_for(roster: Roster, fighter: Fighter, gear: Gear) -> int:
    """Return what one more item costs for one model of this member."""
    equipped = roster.resolve(replace(fighter.member, gear=(*fighter.member.gear, gear)))
    return model_price(equipped).total - model_price(fighter).total


def as_one(pack: Pack, copies: Sequence[Gear]) -> Gear:
    """Return the gear of a group that carries these copies. Together they resell for no more than apart (W39)."""
    if len(set(copies)) == 1:
        return copies[0]
    return replace(copies[0], paid=sum(resale_price(pack, copy) for copy in copies) // len(copies))


def buy_copies(decision: Decision, fighter: Fighter, gear: Gear, each: int, count: int) -> tuple[list[Gear], int]:
    """Return new copies of the gear for a member, and their price, which the caller pays."""
    roster, item = decision.roster, decision.pack.items[gear.item]
    refuse(check_supply(roster, fighter, item))
    prices = copy_prices(decision.squad, item, each, count)
    total = procure(decision, item, each, count, rarity_for(roster, fighter, item))
    return [replace(gear, paid=price if price < each else None) for price in prices], total


def equip(decision: Decision, key: str, gear: Gear) -> int:
    """Give each model of a member newly bought gear, and return the price, which the caller pays."""
    roster, fighter, item = decision.roster, decision.fighter(key), decision.pack.items[gear.item]
    refuse([*check_access(fighter, gear), *check_supply(roster, fighter, item)])
    copies, total = buy_copies(decision, fighter, gear, price_for(roster, fighter, gear), fighter.member.count)
    decision.emit(events.GearAdded(key, as_one(decision.pack, copies)))
    return total


def buy(decision: Decision, command: commands.Buy) -> None:
    pack, roster = decision.pack, decision.roster
    gear = known_gear(pack, command.item, command.upgrade)
    item, name = pack.items[gear.item], gear_name(pack, gear)
    if command.member is None:
        refuse([*check_stashing(roster, gear), *check_troops_lock(roster, None)])
        if len(decision.squad.stash) >= MAX_MEMBERS:
            raise Refused.because(f"A stash holds at most {MAX_MEMBERS} items.", "item-limit")
        price = procure(decision, item, list_price(pack, gear), 1, rarity_in(roster, item))
        decision.emit(events.GearAdded(None, replace(gear, paid=price) if price < list_price(pack, gear) else gear))
        decision.pay(price)
        decision.tell(f"Bought {name} for the stash, for {pack.money(price)}.")
        return
    fighter = at_hand(decision, command.member)
    refuse([*check_troops_lock(roster, fighter.unit.id), *_check_timing(decision, fighter, item)])
    price = equip(decision, fighter.key, gear)
    refuse(worsened(*(check_limits(f, when_buying=True) for f in (fighter, decision.fighter(fighter.key)))))
    decision.pay(price)
    decision.tell(f"Bought {times(fighter.member.count, name)} for {fighter.name}, for {pack.money(price)}.")
    if is_cure(item):
        _cure(decision, fighter, item, command.cure)


def is_cure(item: Item) -> bool:
    return bool(item.effects_of(effects.CureInjury))


def _check_timing(decision: Decision, fighter: Fighter, item: Item) -> Iterator[Problem]:
    allowances = [effect for effect in fighter.effects(effects.Allowance) if effect.list == item.list]
    lasting = sum(not effect.at_hiring for effect in allowances)
    taken = sum(other.list == item.list for other in fighter.items)
    if fighter.member.has_fought and lasting < len(allowances) and taken >= lasting:
        heading = decision.pack.lists[item.list].name
        yield Problem("not-allowed", f"{fighter.name} could buy from the {heading} list only on being hired.")


def _cure(decision: Decision, patient: Fighter, item: Item, wanted: str | None) -> None:
    injury = next((i for i in patient.injuries if i.curable and wanted in (None, i.id)), None)
    if injury is None:
        raise Refused.because(
            f"{item.name} cancels a lasting injury, and {patient.name} has no such injury.", "not-yet"
        )
    untreated = events.without_one(tuple(i.id for i in patient.injuries), injury.id)
    decision.emit(events.InjuriesSet(patient.key, (*(i.id for i in patient.cured), injury.id, *untreated)))
    decision.tell(f"{patient.name}'s {injury.name} no longer has any effect.")


def _held(decision: Decision, key: str | None, wanted: Gear) -> Gear:
    """Return the holder's own copy of the gear, with what was paid for it, or raise Refused."""
    fighter = at_hand(decision, key) if key else None
    held = fighter.member.gear if fighter else decision.squad.stash
    name = gear_name(decision.pack, wanted)
    gear = next((gear for gear in reversed(held) if replace(gear, paid=None) == wanted), None)
    if gear is None and fighter and decision.pack.items[wanted.item] in (*fighter.fixed, fighter.free_item):
        raise Refused.because(f"{name} is {fighter.name}'s fixed equipment, which is never sold or handed on.")
    if gear is None:
        raise Refused.because(f"{fighter.name if fighter else 'The stash'} has no {name}.", "stale")
    # What a house rule has banned can always be given up, or the squad could never be legal again.
    if fighter and fighter.is_bound(gear) and not (decision.squad.is_draft or decision.pack.items[gear.item].banned):
        raise Refused.because(f"{name} is part of {fighter.name}, and is never sold or handed on.")
    return gear


def sell(decision: Decision, command: commands.Sell) -> None:
    pack, key = decision.pack, command.member
    gear = _held(decision, key, known_gear(pack, command.item, command.upgrade))
    holder, count = (decision.fighter(key).name, decision.squad.member(key).count) if key else ("the stash", 1)
    decision.emit(events.GearRemoved(key, gear))
    if key and gear.item in (broken := decision.squad.member(key).broken):
        decision.emit(events.WeaponsBroken(key, events.without_one(broken, gear.item)))
    name = times(count, gear_name(pack, gear))
    if decision.squad.is_draft:
        decision.tell(f"Took {name} from {holder}, for a full refund.")
    else:
        price = 0 if pack.items[gear.item].bound else resale_price(pack, gear) * count
        decision.earn(price)
        decision.tell(f"Sold {name} from {holder}, for {pack.money(price)}.")
    for orphan in orphans(decision.fighter(key)) if key else ():
        if decision.squad.is_draft or pack.items[orphan.item].bound:
            decision.emit(events.GearRemoved(key, orphan))
            decision.tell(f"{gear_name(pack, orphan)} went with it.")
        elif key:
            stow(decision, key, orphan)
            decision.tell(f"{gear_name(pack, orphan)} went to the stash.")


def transfer(decision: Decision, command: commands.Transfer) -> None:
    pack, source, target = decision.pack, command.member, command.to
    if source == target:
        raise Refused.because("Choose somewhere else for it to go.", "bad-input")
    moving = [_held(decision, source, known_gear(pack, command.item, command.upgrade))]
    if source:
        if decision.fighter(source).is_bound(moving[0]):
            raise Refused.because(f"{gear_name(pack, moving[0])} is part of a model, and cannot be handed on.")
        if moving[0].item in decision.squad.member(source).broken:
            raise Refused.because(f"{gear_name(pack, moving[0])} is destroyed, and must be repaired first.", "not-yet")
        stow(decision, source, moving[0])
        for orphan in orphans(decision.fighter(source)):
            stow(decision, source, orphan)
            moving.append(orphan)
    for gear in moving:
        if target:
            _issue(decision, at_hand(decision, target), gear)
        names = [decision.fighter(key).name if key else "the stash" for key in (source, target)]
        decision.tell(f"Moved {gear_name(pack, gear)} from {names[0]} to {names[1]}.")


def stashed_copies(decision: Decision, gear: Gear) -> list[Gear]:
    return [
        other for other in reversed(decision.squad.stash) if (other.item, other.upgrade) == (gear.item, gear.upgrade)
    ]


def _issue(decision: Decision, fighter: Fighter, gear: Gear) -> None:
    refuse(check_access(fighter, gear))
    count = fighter.member.count
    copies = stashed_copies(decision, gear)[:count]
    if len(copies) < count:
        name = gear_name(decision.pack, gear)
        message = f"Every model of {fighter.name} carries the same, so it needs {count} × {name}, not {len(copies)}."
        raise Refused.because(message, "item-limit")
    decision.emit(*(events.GearRemoved(None, copy) for copy in copies))
    decision.emit(events.GearAdded(fighter.key, as_one(decision.pack, copies)))
