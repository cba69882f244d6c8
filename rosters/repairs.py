"""The repair that the builder and the base page both offer."""

from rosters.holds import unless_held
from rosters.models import Squad
from rules.engine import commands
from rules.engine.offers.offers import Offer, priced_offer
from rules.engine.roster.fighter import Fighter
from rules.engine.trading.repairs import is_damaged, repair_price


def repair_offer(squad: Squad, fighter: Fighter) -> Offer | None:
    """Offer one repair, if the member needs it and money can buy it."""
    if not is_damaged(fighter) or repair_price(fighter) is None:
        return None
    return unless_held(squad, priced_offer(squad.roster, "", commands.Repair(fighter.key)))
