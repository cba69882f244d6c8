"""`{% next_night campaign %}` shows a campaign's next club night, with its check-in."""

from typing import Any

from django.template import Library

from league.campaigns.selectors import SeenCampaign
from league.nights.selectors import next_night_of

register = Library()


@register.inclusion_tag("nights/card.html")
def next_night(campaign: SeenCampaign) -> dict[str, Any]:
    night = None if campaign.finished_at else next_night_of(campaign.pk, campaign.own_entry_id)
    return {"campaign": campaign, "night": night}
