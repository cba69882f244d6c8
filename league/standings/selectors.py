"""Reading a campaign's table."""

from django.db.models import F, QuerySet

from league.campaigns.models import Campaign
from league.standings.models import Standing


def standings_of(campaign: Campaign) -> QuerySet[Standing]:
    rows = campaign.standings.select_related("entry__player", "entry__squad__faction").defer("entry__squad__data")
    return rows.annotate(difference=F("inflicted") - F("suffered"))
