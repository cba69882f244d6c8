"""Hiring, reinforcing and dismissing."""

import re
from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from rules.engine import commands, events
from rules.engine.decision import Decision
from rules.engine.names import counted
from rules.engine.pack.catalogue import Unit
from rules.engine.pack.pack import find
from rules.engine.problems import Problem, Refused, refuse
from rules.engine.roster.base_checks import check_opened
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import gear_prices, hire_price
from rules.engine.roster.ranks import check_quotas
from rules.engine.roster.roster import Roster
from rules.engine.squad import MAX_COUNT, MAX_MEMBERS, Gear, Member, Squad
from rules.engine.trading.equipping import (
    as_one,
    at_hand,
    buy_copies,
    equip,
    is_cure,
    known_gear,
    stashed_copies,
)
from rules.engine.trading.market import check_troops_lock
from rules.engine.trading.naming import checked_name
from rules.engine.trading.stowing import loose_gear, strip


def default_name(squad: Squad, unit: Unit) -> str:
    taken = {member.name for member in squad.members}
    names = (unit.name if number == 1 else f"{unit.name} {number}" for number in count(1))
    return next(name for name in names if name not in taken)


def recruit_key(squad: Squad, wanted: str | None) -> str:
    """Return the next key, or the one that a correction asks for if nobody has it."""
    if wanted and (not re.fullmatch(r"m[0-9]{1,9}", wanted) or any(member.key == wanted for member in squad.members)):
        raise Refused.because(f"A recruit cannot have the key '{wanted[:20]}'.", "bad-input")
    return wanted or squad.next_key


def _has_replacements(roster: Roster) -> bool:
    return any(unit.replacement for unit in roster.pack.own_units(roster.faction.id))


def _check_vacancy(roster: Roster, unit: Unit) -> Iterator[Problem]:
    role, squad = roster.pack.roles[unit.role], roster.pack.words.squad
    # Where a replacement is for sale, a draft that has fought must pay for it too (C7).
    may_found = roster.squad.is_founding if _has_replacements(roster) else roster.squad.is_draft
    if unit.replacement and any(fighter.role is role for fighter in roster.fighters):
        yield Problem("role-limit", f"{unit.name} is hired only when the {squad} has no {role.name}.")
    elif role.leads and not (unit.replacement or may_found):
        yield Problem(
            "not-allowed", f"A {squad}'s {role.name} is hired once, at its founding. An heir takes over after that."
        )


def hire(decision: Decision, command: commands.Hire) -> None:
    pack, squad = decision.pack, decision.squad
    unit = find(pack.units, command.unit, "unit")
    role = pack.roles[unit.role]
    if not 0 < command.count <= MAX_COUNT or len(squad.members) >= MAX_MEMBERS:
        raise Refused.because(f"Hire from 1 to {MAX_COUNT} models, up to {MAX_MEMBERS} members in all.", "bad-input")
    refuse([*_check_vacancy(decision.roster, unit), *check_troops_lock(decision.roster, unit.id)])
    refuse(check_opened(decision.roster, unit))
    gear = [known_gear(pack, wanted.item, wanted.upgrade) for wanted in command.gear]
    if cure := next((pack.items[g.item] for g in gear if is_cure(pack.items[g.item])), None):
        raise Refused.because(f"{cure.name} cancels a lasting injury, and a recruit has none.", "not-yet")
    for pick in command.options:
        find(pack.options, pick.id, "option")
    member = Member(
        key=recruit_key(squad, command.key),
        unit=unit.id,
        name=checked_name(command.name) if command.name.strip() else default_name(squad, unit),
        count=command.count,
        xp=unit.starting_xp or 0,
        options=command.options,
    )
    decision.emit(events.Hired(member))
    if not unit.replacement:
        refuse(check_quotas(decision.roster, "hiring", unit))
    if role.leads:
        decision.emit(events.LeaderNamed(member.key))
    price = hire_price(decision.fighter(member.key)).total * member.count
    price += sum(equip(decision, member.key, wanted) for wanted in gear)
    decision.pay(price)
    who = member.name if member.name.startswith(unit.name) else f"{member.name} ({unit.name})"
    models = f", {member.count} models," if member.count > 1 else ""
    decision.tell(f"Hired {who}{models} for {pack.money(price)}.")


def duplicate(decision: Decision, command: commands.Duplicate) -> None:
    fighter = decision.fighter(command.member)
    model, unit = fighter.member, fighter.unit
    # A recruit of this unit has no need of the item that promotes others to it.
    earned = {step.item for other in decision.pack.units.values() for step in other.promotions if step.to == unit.id}
    gear = tuple(g for g in model.gear if not (g.item in earned or is_cure(decision.pack.items[g.item])))
    options = tuple(pick for pick in model.options if not decision.pack.options[pick.id].free_text)
    hire(decision, commands.Hire(unit.id, "", model.count, options, gear, command.key))


def veteran_xp(fighter: Fighter) -> int:
    """Return the XP that a recruit to this group brings, and pays for (W16)."""
    return fighter.member.xp - (fighter.unit.starting_xp or 0)


def resize(decision: Decision, command: commands.Resize) -> None:
    fighter = at_hand(decision, command.member)
    size, most = fighter.member.count + command.by, fighter.role.group
    if not command.by:
        raise Refused.because("Say how many models join or leave.", "bad-input")
    if size < 1 or (command.by > 0 and size > most):
        rule = (
            f"A group has from 1 to {most} models" if most > 1 else f"Each {fighter.unit.name} is a member of its own"
        )
        raise Refused.because(f"{rule}; {fighter.name} would have {size}.", "unit-limit")
    if command.by > 0:
        _reinforce(decision, fighter, command.by)
        return
    decision.emit(events.Resized(fighter.key, size))
    if not decision.squad.is_draft:
        decision.emit(*(events.GearAdded(None, gear) for gear in loose_gear(fighter) * -command.by))
    decision.tell(f"{counted(-command.by, 'model')} left {fighter.name}.")


def _reinforce(decision: Decision, fighter: Fighter, recruits: int) -> None:
    pack = decision.pack
    refuse(check_troops_lock(decision.roster, fighter.unit.id))
    xp = veteran_xp(fighter) * recruits
    if xp and pack.tables.veteran_dice and not decision.squad.is_draft:
        market = decision.squad.market
        if xp > market.pool:
            message = f"Joining {fighter.name} takes {xp} XP from the veterans on offer, and {market.pool} is left."
            raise Refused.because(message, "not-yet")
        decision.emit(events.MarketChanged(replace(market, pool=market.pool - xp)))
    training = xp * pack.tables.experience.value
    price = hire_price(fighter).total * recruits + training
    for gear, each in zip(fighter.member.gear, gear_prices(fighter), strict=True):
        price += _outfit(decision, fighter, gear, each, recruits)
    decision.emit(events.Resized(fighter.key, fighter.member.count + recruits))
    decision.pay_outright(training if decision.squad.is_draft else price)
    decision.tell(f"{counted(recruits, 'model')} joined {fighter.name} for {pack.money(price)}.")


def _outfit(decision: Decision, group: Fighter, gear: Gear, each: int, recruits: int) -> int:
    """Give the recruits one item of the group's, from the stash as far as it goes. Return what the rest cost."""
    spares = [] if decision.squad.is_draft else stashed_copies(decision, gear)[:recruits]
    decision.emit(*(events.GearRemoved(None, spare) for spare in spares))
    wanted = recruits - len(spares)
    bought, price = buy_copies(decision, group, gear, each, wanted) if wanted else ([], 0)
    if (shared := as_one(decision.pack, [gear] * group.member.count + spares + bought)) != gear:
        decision.emit(events.GearRemoved(group.key, gear), events.GearAdded(group.key, shared))
    return price


def dismiss(decision: Decision, command: commands.Dismiss) -> None:
    if decision.squad.is_draft:
        member = decision.squad.member(command.member)
        decision.emit(events.Removed(member.key))
        decision.tell(f"Removed {member.name}, for a full refund.")
        return
    fighter = at_hand(decision, command.member)
    if fighter.role.leads and not _has_replacements(decision.roster):
        raise Refused.because(f"{fighter.name} founded the {decision.pack.words.squad}, and cannot be dismissed (W17).")
    # What a mercenary carries leaves with it (H4).
    kept = strip(decision, fighter.key) * fighter.member.count if fighter.unit.upkeep is None else []
    decision.emit(*(events.GearAdded(None, gear) for gear in kept), events.StatusChanged(fighter.key, "left"))
    decision.tell(f"{fighter.name} was dismissed{', and the gear went to the stash' if kept else ''}.")
