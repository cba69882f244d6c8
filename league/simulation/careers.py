"""What a bot does for its members between games: surgery, interment and promotion."""

from league.simulation.orders import Orders
from rules.engine import commands
from rules.engine.pack import effects
from rules.engine.trading.offers import career_offers
from rules.engine.trading.surgery import may_enter, operable


def operate(orders: Orders) -> None:
    for fighter in orders.roster.present:
        for injury in operable(fighter):
            orders.attempt(commands.Operate(fighter.key, injury.id))


def inter(orders: Orders) -> bool:
    """Buy a sarcophagus for one who has earned it, unless he leads. Say whether money must be saved for that."""
    roster = orders.roster
    tombs = [tomb for unit in orders.units() if (tomb := roster.recruit(unit)).effects(effects.Sarcophagus)]
    for fighter in roster.present:
        for tomb in tombs:
            if fighter.role.leads or fighter.key in orders.squad.held or not may_enter(fighter, tomb):
                continue
            empty = next((f.key for f in roster.present if f.unit is tomb.unit and not f.is_interred), "")
            if vehicle := empty or orders.hire(tomb.unit):
                orders.attempt(commands.Inter(fighter.key, vehicle))
            return not vehicle and tomb.unit.cost > orders.squad.funds
    return False


def promote(orders: Orders) -> None:
    for fighter in orders.roster.present:
        if fighter.unit.promotions:
            ways = (way.command for way in career_offers(orders.roster, fighter.key))
            any(map(orders.attempt, orders.shuffled(way for way in ways if isinstance(way, commands.Promote))))
