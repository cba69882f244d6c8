"""`{% rules_in_force campaign fixture %}` is the part of a briefing that says which rules the game is played under."""

from typing import Any

from django.template import Library

from league.campaigns.selectors import SeenCampaign
from league.fixtures.models import Fixture
from league.library.selectors import in_force, supplements_in

register = Library()

# With more single rules and rulings than this, each is folded under its title.
MAX_UNFOLDED = 4


@register.inclusion_tag("library/briefing.html")
def rules_in_force(campaign: SeenCampaign, fixture: Fixture) -> dict[str, Any]:
    rules, rulings = in_force(campaign, fixture), list(campaign.club_rulings.all())
    return {
        "campaign": campaign,
        "fixture": fixture,
        "supplements": supplements_in(rules),
        "rulings": rulings,
        "differs": rules != in_force(campaign),
        "folded": len(rules.added) + len(rulings) > MAX_UNFOLDED,
    }
