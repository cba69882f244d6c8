"""Mending machines between games."""

from rules.engine import commands, events
from rules.engine.decision import Decision
from rules.engine.names import counted, listed
from rules.engine.pack import effects
from rules.engine.pack.pack import Pack
from rules.engine.problems import Refused
from rules.engine.roster.fighter import Fighter
from rules.engine.trading.equipping import at_hand


def damage_of(fighter: Fighter) -> list[str]:
    """Name what is wrong with a hull besides its lost wounds, in the order that it is mended (C35)."""
    weapons = [fighter.pack.items[key].name for key in fighter.member.broken]
    return [*weapons, *(injury.name for injury in fighter.injuries if injury.damage)]


def is_damaged(fighter: Fighter) -> bool:
    return bool(fighter.member.wounds_lost or damage_of(fighter))


def mendable(fighter: Fighter, most: int) -> list[str]:
    """Name what a repair of this size would put right."""
    wounds = min(fighter.member.wounds_lost, most)
    return [*([counted(wounds, "hull point")] if wounds else []), *damage_of(fighter)[:most]]


def workshops(pack: Pack) -> list[str]:
    """Name the assets that bring a repair roll, and are not banned."""
    assets = (asset for asset in pack.assets.values() if not asset.banned)
    return [asset.name for asset in assets if asset.effects_of(effects.Workshop)]


def mend(decision: Decision, fighter: Fighter, most: int) -> list[str]:
    """Restore up to this many lost wounds, and as much other damage. Return what was mended."""
    member = fighter.member
    wounds, weapons = min(member.wounds_lost, most), member.broken[:most]
    if wounds:
        decision.emit(events.WoundsLost(member.key, member.wounds_lost - wounds))
    if weapons:
        decision.emit(events.WeaponsBroken(member.key, member.broken[most:]))
    for injury in [injury for injury in fighter.injuries if injury.damage][: most - len(weapons)]:
        left = events.without_one(decision.squad.member(member.key).injuries, injury.id)
        decision.emit(events.InjuriesSet(member.key, left))
    return mendable(fighter, most)


def repair_price(fighter: Fighter) -> int | None:
    """Return what one repair costs, or None if money buys none."""
    prices = [effect.price for effect in fighter.effects(effects.Repairs)]
    prices += (hull.price for hull in fighter.effects(effects.Hull) if hull.price is not None)
    return min(prices, default=None)


def repair(decision: Decision, command: commands.Repair) -> None:
    fighter = at_hand(decision, command.member)
    price = repair_price(fighter)
    if not is_damaged(fighter) or (price is None and not fighter.hull):
        raise Refused.because(f"{fighter.name} has no {'damage' if fighter.hull else 'lost wound'} to repair.")
    if price is None:
        raise Refused.because(f"{fighter.name} is mended only by a repair roll after a game, and not for money.")
    decision.pay_outright(price)
    mended = mend(decision, fighter, 1)
    what = f"{fighter.name}: {listed(mended)}," if fighter.hull else f"one of {fighter.name}'s wounds"
    decision.tell(f"Repaired {what} for {decision.pack.money(price)}.")
