"""Building up a base, and losing parts of it."""

from rules.engine import commands, events
from rules.engine.decision import Decision
from rules.engine.pack.catalogue import Asset
from rules.engine.pack.pack import find
from rules.engine.problems import Refused, refuse
from rules.engine.roster.base_checks import check_opened
from rules.engine.roster.prices import percent_of, squad_cost
from rules.engine.roster.roster import Roster
from rules.engine.squad import MAX_COUNT


def asset_price(roster: Roster, asset: Asset) -> int:
    """Return its price or, if one lies in ruins, the share of it that rebuilding takes (C37)."""
    tables = roster.pack.tables
    percent = tables.rebuild_percent if asset.id in roster.squad.ruins else 100
    return percent_of(asset.cost, percent) if tables.rebuild_round_up else asset.cost * percent // 100


def _change_base(decision: Decision, assets: tuple[str, ...], ruins: tuple[str, ...], price: int) -> None:
    cost = squad_cost(decision.roster).total
    decision.emit(events.BaseChanged(assets, ruins))
    if decision.squad.is_draft and not decision.squad.is_founding:
        # A veteran draft's funds follow its cost, but a discount refunds nothing already bought (C36).
        change = squad_cost(decision.roster).total - cost
        refuse(decision.check_funds(price))
        decision.pay_outright(price - change)
    else:
        decision.pay(price)


def build(decision: Decision, command: commands.Build) -> None:
    squad, asset = decision.squad, find(decision.pack.assets, command.asset, "asset")
    if len(squad.assets) + len(squad.ruins) >= MAX_COUNT and asset.id not in squad.ruins:
        raise Refused.because(f"A base holds at most {MAX_COUNT} things.", "item-limit")
    refuse(check_opened(decision.roster, asset))
    price, is_ruined = asset_price(decision.roster, asset), asset.id in squad.ruins
    ruins = events.without_one(squad.ruins, asset.id) if is_ruined else squad.ruins
    _change_base(decision, (*squad.assets, asset.id), ruins, price)
    decision.tell(f"{'Rebuilt' if is_ruined else 'Bought'} {asset.name} for {decision.pack.money(price)}.")


def lose_asset(decision: Decision, asset: Asset) -> None:
    """Use up one that stands, or leave it in ruins."""
    squad, one_use = decision.squad, decision.pack.asset_lists[asset.list].one_use
    ruins = squad.ruins if one_use else (*squad.ruins, asset.id)
    decision.emit(events.BaseChanged(events.without_one(squad.assets, asset.id), ruins))
    decision.tell(f"{asset.name} was {'used up' if one_use else 'destroyed'}.")


def raze(decision: Decision, command: commands.Raze) -> None:
    squad, asset = decision.squad, find(decision.pack.assets, command.asset, "asset")
    if asset.id not in squad.assets:
        raise Refused.because(f"The base has no {asset.name} standing.", "stale")
    if squad.is_draft:
        _change_base(decision, events.without_one(squad.assets, asset.id), squad.ruins, -asset.cost)
        decision.tell(f"Removed {asset.name}, for a full refund.")
    else:
        lose_asset(decision, asset)
