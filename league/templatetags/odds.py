from typing import Any

from django import template

from league.campaigns.selectors import SeenCampaign
from league.fixtures.briefing import Briefing
from league.fixtures.models import Fixture
from league.odds.field import field_of
from league.odds.table import table_of
from rules.engine.odds.chances import Outcome
from rules.engine.pack.pack import Pack
from rules.files.combat import combat_rules

register = template.Library()


@register.filter
def offers_odds(pack: Pack) -> bool:
    return combat_rules(pack.ruleset.id) is not None


@register.inclusion_tag("odds/offline.html")
def offline_odds(campaign: SeenCampaign, fixture: Fixture, briefing: Briefing) -> dict[str, Any]:
    """The odds with all their answers in the page. It needs odds.css and odds.js."""
    if (field := field_of(campaign.pack.ruleset.id, briefing.contenders)) is None:
        return {}
    own = next((one.key for one in field.attackers if one.force.entry_id == campaign.own_entry_id), "")
    toggles = field.rules.combat.toggles
    return {"fixture": fixture, "table": table_of(field), "first": own, "toggles": toggles, "outcomes": list(Outcome)}
