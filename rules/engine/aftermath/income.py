"""Selling shards, paying mercenaries, and opening the trading post."""

from math import ceil

from rules.engine import events
from rules.engine.aftermath.attendance import participants
from rules.engine.aftermath.exploration import explorers
from rules.engine.decision import Decision
from rules.engine.names import counted
from rules.engine.pack import effects
from rules.engine.pack.tables import look_up
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster
from rules.engine.squad import Market, Report


def mouths_to_feed(roster: Roster) -> int:
    """Count the models that income goes by. Vehicles and captives are never among them (W12)."""
    rule = roster.pack.tables.mouths
    fed = (f for f in roster.present if not f.role.machine and (rule == "with-hired" or not f.role.hired))
    return ceil(sum(fighter.member.count * (fighter.unit.size if rule == "size" else 1) for fighter in fed))


def sale_price(roster: Roster, shards: int) -> int:
    tables = roster.pack.tables
    pays = look_up(tables.income.rows, mouths_to_feed(roster)).pays
    return pays[min(shards, len(pays)) - 1] * tables.income_percent // 100 if shards else 0


def offer_sale(decision: Decision, report: Report) -> None:
    if not decision.pack.tables.keeps_shards:
        sell_shards(decision, decision.squad.shards)
    elif decision.squad.shards:
        decision.ask("sale", "sale")


def sell_shards(decision: Decision, shards: int) -> None:
    price, kept = sale_price(decision.roster, shards), decision.squad.shards - shards
    if shards:
        size = counted(mouths_to_feed(decision.roster), "model")
        decision.emit(events.ShardsChanged(-shards))
        decision.earn(price)
        decision.tell(f"Sold {counted(shards, 'shard')} for {decision.pack.money(price)}, as a squad of {size}.")
    if kept:
        decision.tell(f"Kept {counted(kept, 'shard')} for a later sale.")


def collect_bounties(decision: Decision, report: Report) -> None:
    """Whoever earned one need not have lived to see it paid."""
    members = {member.key: member for member in decision.squad.members}
    for deeds in report.deeds:
        if deeds.bounty and (member := members.get(deeds.member)):
            for effect in decision.roster.resolve(member).effects(effects.Bounty):
                decision.earn(prize := deeds.bounty * effect.percent // 100)
                decision.tell(f"{member.name} collected a bounty of {decision.pack.money(prize)}.")


def charge_upkeep(decision: Decision, report: Report) -> None:
    for fighter, deeds in participants(decision, report):
        if not fighter.unit.upkeep:
            continue
        if deeds.bounty or (deeds.kills and fighter.effects(effects.FedByKills)):
            decision.tell(f"{fighter.name}'s kill covers this game's upkeep.")
        else:
            decision.ask(f"upkeep/{fighter.key}", "upkeep", fighter.key)


def upkeep_of(fighter: Fighter) -> int:
    return (fighter.unit.upkeep or 0) * fighter.member.count


def settle_upkeep(decision: Decision, fighter: Fighter, *, paid: bool) -> None:
    if paid:
        decision.pay(upkeep_of(fighter))
        decision.tell(f"Paid {fighter.name} {decision.pack.money(upkeep_of(fighter))} upkeep.")
    else:
        decision.emit(events.StatusChanged(fighter.key, "left"))
        decision.tell(f"{fighter.name} went unpaid, and left.")


def open_market(decision: Decision, report: Report) -> None:
    searchers = tuple(f.key for f in explorers(decision, report) if f.role.hero and f.gains_xp)
    pool = 0
    if dice := decision.pack.tables.veteran_dice:
        throw = decision.throw("veterans", dice, "Veterans for hire")
        decision.log(throw, f"Recruits to experienced groups may bring {throw.total} XP between them.")
        pool = throw.total
    decision.emit(events.MarketChanged(Market(searchers=searchers, pool=pool)))
