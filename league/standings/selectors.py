"""Reading a campaign's table."""

from typing import Any

from django.db.models import F, QuerySet

from league.campaigns.models import Campaign
from league.standings.models import Standing
from league.standings.services import queued_recomputes
from league.standings.tie_breaks import tie_breaks_in
from league.standings.wording import describe


def standings_of(campaign: Campaign) -> QuerySet[Standing]:
    rows = campaign.standings.select_related("entry__player", "entry__squad__faction").defer("entry__squad__data")
    return rows.annotate(difference=F("inflicted") - F("suffered"))


def notes_on_table(campaign: Campaign) -> dict[str, Any]:
    """What the table's tab shows besides its rows."""
    scoring, tie_breaks = campaign.scoring, tie_breaks_in(campaign.words)
    return {
        "scoring_text": " ".join(describe(scoring, campaign.words)),
        "columns": {name: tie_breaks[name] for name in scoring.tie_breaks if tie_breaks[name].heading},
        # A job that has failed may be long in succeeding, and the page would ask again every second.
        "is_catching_up": queued_recomputes(campaign.pk).filter(error="").exists(),
    }
