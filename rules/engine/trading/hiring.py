"""Hiring, reinforcing and dismissing."""

from itertools import count

from msgspec.structs import replace

from rules.engine import commands, events
from rules.engine.decision import Decision
from rules.engine.names import counted
from rules.engine.pack.catalogue import Unit
from rules.engine.pack.pack import find
from rules.engine.problems import Refused, refuse
from rules.engine.roster.access import check_supply, rarity_for
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import gear_prices, hire_price
from rules.engine.squad import MAX_COUNT, MAX_MEMBERS, Member, Squad
from rules.engine.trading.drafting import checked_name
from rules.engine.trading.equipping import at_hand, equip, known_gear, stashed_copies
from rules.engine.trading.market import check_troops_lock, procure
from rules.engine.trading.stowing import loose_gear, strip


def default_name(squad: Squad, unit: Unit) -> str:
    taken = {member.name for member in squad.members}
    names = (unit.name if number == 1 else f"{unit.name} {number}" for number in count(1))
    return next(name for name in names if name not in taken)


def hire(decision: Decision, command: commands.Hire) -> None:
    pack, squad = decision.pack, decision.squad
    unit = find(pack.units, command.unit, "unit")
    role = pack.roles[unit.role]
    if not 0 < command.count <= MAX_COUNT or len(squad.members) >= MAX_MEMBERS:
        raise Refused.because(f"Hire from 1 to {MAX_COUNT} models, up to {MAX_MEMBERS} members in all.", "bad-input")
    if role.leads and not squad.is_draft:
        raise Refused.because(f"A squad's {role.name} is hired once, at its founding. An heir takes over after that.")
    refuse(check_troops_lock(decision.roster, unit.id))
    for pick in command.options:
        find(pack.options, pick.id, "option")
    member = Member(
        key=command.key or squad.next_key,
        unit=unit.id,
        name=checked_name(command.name) if command.name.strip() else default_name(squad, unit),
        count=command.count,
        xp=unit.starting_xp or 0,
        options=command.options,
    )
    decision.emit(events.Hired(member))
    if role.leads:
        decision.emit(events.LeaderNamed(member.key))
    price = hire_price(decision.fighter(member.key)).total * member.count
    price += sum(equip(decision, member.key, known_gear(pack, gear.item, gear.upgrade)) for gear in command.gear)
    decision.pay(price)
    who = member.name if member.name.startswith(unit.name) else f"{member.name} ({unit.name})"
    models = f", {member.count} models," if member.count > 1 else ""
    decision.tell(f"Hired {who}{models} for {pack.money(price)}.")


def duplicate(decision: Decision, command: commands.Duplicate) -> None:
    model = decision.fighter(command.member).member
    hire(decision, commands.Hire(model.unit, "", model.count, model.options, model.gear, command.key))


def veteran_xp(fighter: Fighter) -> int:
    """Return the XP that a recruit to this group brings, and pays for (W16)."""
    return fighter.member.xp - (fighter.unit.starting_xp or 0)


def resize(decision: Decision, command: commands.Resize) -> None:
    fighter = at_hand(decision, command.member)
    if not 0 < fighter.member.count + command.by <= MAX_COUNT or not command.by:
        raise Refused.because(f"{fighter.name} cannot have {fighter.member.count + command.by} models.", "unit-limit")
    if command.by > 0:
        _reinforce(decision, fighter, command.by)
        return
    decision.emit(events.Resized(fighter.key, fighter.member.count + command.by))
    if not decision.squad.is_draft:
        decision.emit(*(events.GearAdded(None, gear) for gear in loose_gear(fighter) * -command.by))
    decision.tell(f"{counted(-command.by, 'model')} left {fighter.name}.")


def _reinforce(decision: Decision, fighter: Fighter, recruits: int) -> None:
    pack, roster = decision.pack, decision.roster
    refuse(check_troops_lock(roster, fighter.unit.id))
    xp = veteran_xp(fighter) * recruits
    if xp and pack.tables.veteran_dice and not decision.squad.is_draft:
        market = decision.squad.market
        if xp > market.pool:
            message = f"Joining {fighter.name} takes {xp} XP from the veterans on offer, and {market.pool} is left."
            raise Refused.because(message, "not-yet")
        decision.emit(events.MarketChanged(replace(market, pool=market.pool - xp)))
    price = hire_price(fighter).total * recruits + xp * pack.tables.experience.value
    for gear, item, each in zip(fighter.member.gear, fighter.items, gear_prices(fighter), strict=True):
        spares = [] if decision.squad.is_draft else stashed_copies(decision, gear)[:recruits]
        decision.emit(*(events.GearRemoved(None, spare) for spare in spares))
        if wanted := recruits - len(spares):
            refuse(check_supply(roster, fighter, item))
            price += procure(decision, item, each, wanted, rarity_for(roster, fighter, item))
    decision.emit(events.Resized(fighter.key, fighter.member.count + recruits))
    decision.pay(price)
    decision.tell(f"{counted(recruits, 'recruit')} joined {fighter.name} for {pack.money(price)}.")


def dismiss(decision: Decision, command: commands.Dismiss) -> None:
    if decision.squad.is_draft:
        member = decision.squad.member(command.member)
        decision.emit(events.Removed(member.key))
        decision.tell(f"Removed {member.name}, for a full refund.")
        return
    fighter = at_hand(decision, command.member)
    if fighter.role.leads:
        raise Refused.because(f"{fighter.name} founded the squad, and cannot be dismissed (W17).")
    # What a mercenary carries leaves with it (H4).
    kept = strip(decision, fighter.key) * fighter.member.count if fighter.unit.upkeep is None else []
    decision.emit(*(events.GearAdded(None, gear) for gear in kept), events.StatusChanged(fighter.key, "left"))
    decision.tell(f"{fighter.name} was dismissed{', and the gear went to the stash' if kept else ''}.")
