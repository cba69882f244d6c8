"""What a bot does for its members between games: surgery, interment and promotion."""

from league.simulation.quartermaster import Quartermaster
from rules.engine import commands
from rules.engine.offers.offers import career_offers
from rules.engine.pack import effects
from rules.engine.trading.surgery import may_enter, operable


def operate(quartermaster: Quartermaster) -> None:
    for fighter in quartermaster.roster.present:
        for injury in operable(fighter):
            quartermaster.attempt(commands.Operate(fighter.key, injury.id))


def inter(quartermaster: Quartermaster) -> bool:
    """Buy a sarcophagus for one who has earned it, unless he leads. Say whether money must be saved for that."""
    roster = quartermaster.roster
    tombs = [tomb for unit in quartermaster.units() if (tomb := roster.recruit(unit)).effects(effects.Sarcophagus)]
    for fighter in roster.present:
        for tomb in tombs:
            if fighter.role.leads or fighter.key in quartermaster.squad.held or not may_enter(fighter, tomb):
                continue
            empty = next((f.key for f in roster.present if f.unit is tomb.unit and not f.is_interred), "")
            if vehicle := empty or quartermaster.hire(tomb.unit):
                quartermaster.attempt(commands.Inter(fighter.key, vehicle))
            return not vehicle and tomb.unit.cost > quartermaster.squad.funds
    return False


def promote(quartermaster: Quartermaster) -> None:
    for fighter in quartermaster.roster.present:
        if fighter.unit.promotions:
            ways = (way.command for way in career_offers(quartermaster.roster, fighter.key))
            any(
                map(
                    quartermaster.attempt,
                    quartermaster.shuffled(way for way in ways if isinstance(way, commands.Promote)),
                )
            )
