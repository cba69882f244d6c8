"""What a game does to vehicles and to the base, and what can be mended after it."""

from collections import Counter
from functools import partial

from rules.engine import events
from rules.engine.aftermath.attendance import participants
from rules.engine.aftermath.report_checks import working_weapons
from rules.engine.decision import Decision
from rules.engine.names import counted, listed
from rules.engine.pack import effects
from rules.engine.pack.tables import look_up
from rules.engine.roster.fighter import Fighter
from rules.engine.squad import Report
from rules.engine.trading.base import lose_asset
from rules.engine.trading.repairs import is_damaged, mend, repair_price, workshops


def lose_assets(decision: Decision, report: Report) -> None:
    for key in report.assets_lost:
        if key in decision.squad.assets:
            lose_asset(decision, decision.pack.assets[key])


def record_damage(decision: Decision, report: Report) -> None:
    pack = decision.pack
    for fighter, deeds in participants(decision, report):
        if not fighter.hull:
            continue
        member = fighter.member
        lost = fighter.hull if deeds.out_of_action else min(member.wounds_lost + deeds.wounds_lost, fighter.hull)
        broken = tuple((Counter(deeds.broken) & Counter(working_weapons(fighter))).elements())
        told = []
        if lost > member.wounds_lost:
            decision.emit(events.WoundsLost(member.key, lost))
            told.append(
                "is wrecked" if lost == fighter.hull else f"lost {counted(lost - member.wounds_lost, 'hull point')}"
            )
        if broken:
            decision.emit(events.WeaponsBroken(member.key, (*member.broken, *broken)))
            told.append(f"lost its {listed(pack.items[key].name for key in broken)}")
        if deeds.damage:
            decision.emit(events.InjuriesSet(member.key, (*member.injuries, *deeds.damage)))
            told.append(f"took {listed(pack.injuries[key].name.lower() for key in deeds.damage)}")
        if told:
            decision.tell(f"{member.name} {listed(told)}.")


def roll_repairs(decision: Decision, report: Report) -> None:
    """Every damaged hull gets its roll, whether or not it was in this game (C35)."""
    damaged = [fighter for fighter in decision.roster.present if fighter.hull and is_damaged(fighter)]
    decision.side_by_side(partial(_roll_repair, decision, fighter) for fighter in damaged)


def _roll_repair(decision: Decision, fighter: Fighter) -> None:
    if not fighter.effects(effects.Workshop):
        decision.tell(f"{fighter.name} stays damaged.{_remedies(fighter)}")
        return
    throw = decision.throw(f"injury/{fighter.key}", 1, f"Repairs for {fighter.name}", fighter.key)
    row = look_up(decision.pack.tables.repairs, throw.total)
    mended = listed(mend(decision, fighter, row.mends))
    decision.log(throw, f"{row.name}: mends {mended}." if mended else f"{row.name}.")


def _remedies(fighter: Fighter) -> str:
    places, price = workshops(fighter.pack), repair_price(fighter)
    rolled = f" A repair roll needs the {listed(places, 'or')} at the base." if places else ""
    return rolled + ("" if price is None else f" A repair can be bought for {fighter.pack.money(price)}.")


def retire_spent(decision: Decision, report: Report) -> None:
    for fighter, _ in participants(decision, report):
        if fighter.effects(effects.OneGame):
            decision.emit(events.StatusChanged(fighter.key, "left"))
            decision.tell(f"{fighter.name} lasted for this one game.")
