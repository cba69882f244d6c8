"""Writing a campaign's own detachment charts."""

import msgspec
from django.db import transaction
from django.utils.text import slugify
from msgspec.structs import replace

from league.access import lock_as_organiser
from league.accounts.models import User
from league.armies.models import CampaignChart
from league.armies.rechecking import recheck_lists
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from rules.engine.armies.force import find_chart
from rules.engine.armies.vocabulary import Chart
from rules.engine.problems import Refused
from rules.files.armies import list_rules

MAX_CHARTS = 30


@transaction.atomic
def save_chart(*, campaign_id: int, chart: Chart, by: User, chart_id: int | None = None) -> CampaignChart:
    """Add a chart, or rewrite one. Its first name gives it the id that lists keep, whatever it is called later."""
    campaign = lock_as_organiser(campaign_id, by)
    if crossed := next((place for place in chart.places if place.most < place.least), None):
        raise Refused.because(f"{crossed.label}: the most must be {crossed.least} or more.", "bad-input")
    rows = {row.pk: row for row in campaign.detachment_charts.all()}
    if chart_id is None and len(rows) >= MAX_CHARTS:
        raise Refused.because(f"A campaign has at most {MAX_CHARTS} charts of its own.")
    if chart_id is not None and chart_id not in rows:
        raise Refused.because("That chart has been deleted.", "stale")
    row = rows.pop(chart_id) if chart_id else CampaignChart(campaign=campaign)
    key = row.data["id"] if chart_id else slugify(chart.name, allow_unicode=True)[:100] or chart.name
    others = (*list_rules().charts, *(other.chart for other in rows.values()))
    if twin := find_chart(others, chart.name) or find_chart(others, key):
        raise Refused.because(f"That name is taken by the chart {twin.name}. Choose another.")
    row.data = msgspec.json.decode(msgspec.json.encode(replace(chart, id=key)))
    row.save()
    announce(
        campaign, EventKind.CHARTS_CHANGED, f"{by} {'changed' if chart_id else 'wrote'} the chart {chart.name}.", by=by
    )
    recheck_lists(campaign)
    return row


@transaction.atomic
def delete_chart(*, campaign_id: int, chart_id: int, by: User) -> None:
    campaign = lock_as_organiser(campaign_id, by)
    if row := campaign.detachment_charts.filter(pk=chart_id).first():
        announce(campaign, EventKind.CHARTS_CHANGED, f"{by} deleted the chart {row}.", by=by)
        row.delete()
        recheck_lists(campaign)
