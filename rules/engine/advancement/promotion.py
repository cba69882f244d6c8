"""Rising from one unit to another."""

from msgspec.structs import replace

from rules.engine import commands, events
from rules.engine.advancement.advances import roll_advance
from rules.engine.decision import Decision
from rules.engine.pack.catalogue import Promotion
from rules.engine.problems import Problem, Refused, refuse, worsened
from rules.engine.roster.advance_checks import thresholds_between
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.ranks import check_quotas, on_offer, risen
from rules.engine.roster.roster import Roster, roster_of
from rules.engine.roster.validation import check_squad
from rules.engine.squad import Gear
from rules.engine.trading.equipping import at_hand, equip, price_for


def _become(decision: Decision, fighter: Fighter, unit: str) -> None:
    asked = [c.key for c in decision.squad.choices if c.kind == "promotion" and c.member == fighter.key]
    decision.emit(*map(events.Settled, asked), events.Promoted(fighter.key, unit, fighter.first_unit.id))
    decision.tell(f"{fighter.name} is promoted from {fighter.unit.name} to {decision.pack.units[unit].name}.")


def promote_if_due(decision: Decision, key: str) -> None:
    fighter = decision.fighter(key)
    if (unit := risen(decision.pack, fighter.member).unit) != fighter.unit.id:
        _become(decision, fighter, unit)


def roll_advances(decision: Decision, key: str, old_xp: int) -> None:
    """Roll for each threshold passed since `old_xp`. Those beyond a promotion that is on offer wait for it (C19)."""
    promote_if_due(decision, key)
    fighter = decision.fighter(key)
    offered = [step.from_xp for step in on_offer(fighter)]
    for threshold in thresholds_between(fighter, old_xp, min([fighter.member.xp, *offered])):
        roll_advance(decision, key, threshold)
    if offered and not any(c.kind == "promotion" and c.member == key for c in decision.squad.choices):
        decision.ask(f"promotion/{key}", "promotion", key)


def promotion_price(roster: Roster, fighter: Fighter, step: Promotion) -> int:
    fee = roster.pack.units[step.to].cost if step.paid else 0
    return fee + (price_for(roster, fighter, Gear(step.item)) if step.item else 0)


def hindrances(roster: Roster, fighter: Fighter, step: Promotion) -> list[Problem]:
    """Return the rules that the member, or its squad, would come to break."""
    member = fighter.member
    gear = (*member.gear, Gear(step.item)) if step.item else member.gear
    promoted = replace(member, unit=step.to, hired_as=fighter.first_unit.id, gear=gear)
    members = tuple(promoted if other.key == member.key else other for other in roster.squad.members)
    return worsened(check_squad(roster), check_squad(roster_of(roster.pack, replace(roster.squad, members=members))))


def _step_to(fighter: Fighter, unit_id: str) -> Promotion:
    """Return the promotion to this unit, or raise Refused if the member has not reached it."""
    pack = fighter.pack
    step = next((step for step in fighter.unit.promotions if step.to == unit_id), None)
    if step is None:
        raise Refused.because(f"{fighter.name} has no such promotion to take.", "stale")
    unit = pack.units[step.to]
    if fighter.member.xp < step.from_xp:
        message = f"{unit.name} takes {step.from_xp} {pack.words.xp}; {fighter.name} has {fighter.member.xp}."
        raise Refused.because(message, "not-yet")
    if not unit.has_profile:
        raise Refused.because(f"{unit.name} needs a profile, which an organiser sets in the house rules.", "not-yet")
    return step


def promote(decision: Decision, command: commands.Promote) -> None:
    pack, before, fighter = decision.pack, decision.roster, at_hand(decision, command.member)
    step = _step_to(fighter, command.unit)
    unit = pack.units[step.to]
    if step.item:
        decision.pay(price := equip(decision, fighter.key, Gear(step.item)))
        decision.tell(f"Bought {pack.name_of(step.item)} for {fighter.name}, for {pack.money(price)}.")
    if step.paid:
        decision.pay_outright(unit.cost)
    _become(decision, fighter, unit.id)
    refuse(check_quotas(decision.roster, "promoting", unit, before))
    refuse(worsened(check_squad(before), check_squad(decision.roster)))
    if step.how == "offered":
        _roll_what_waited(decision, decision.fighter(fighter.key), step)


def _roll_what_waited(decision: Decision, fighter: Fighter, step: Promotion) -> None:
    held_at = max(step.from_xp, fighter.first_unit.starting_xp or 0)
    if fighter.has_stopped or not thresholds_between(fighter, held_at, fighter.member.xp):
        return
    if decision.squad.is_draft:
        message = f"{fighter.name} has advances to roll on promotion, and a draft rolls none: enter a campaign first."
        raise Refused.because(message, "not-yet")
    decision.step = "advances"
    roll_advances(decision, fighter.key, held_at)
