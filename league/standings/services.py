"""Computing a campaign's table from its rows, and storing it."""

from collections.abc import Mapping
from dataclasses import asdict

from django.db import transaction

from league import jobs
from league.access import lock_campaign
from league.battles.models import Battle
from league.battles.reports import BattleReport
from league.campaigns.models import Campaign, Entry
from league.standings.models import Standing
from league.standings.table import Row, compute_table


def table_of(campaign: Campaign, instead: Mapping[int, BattleReport | None] | None = None) -> list[Row]:
    """Compute the table afresh. `instead` gives, by a battle's id, another report for it or None to leave it out."""
    battles = campaign.battles.filter(state=Battle.State.CONFIRMED).only("report_data", "campaign")
    reports = {battle.pk: battle.report for battle in battles} | dict(instead or {})
    # An entry that has withdrawn has a row only if it played.
    entries = campaign.entries.filter(state=Entry.State.ACTIVE).values_list("pk", flat=True)
    points = {"win": campaign.points_for_win, "draw": campaign.points_for_draw, "loss": campaign.points_for_loss}
    return compute_table(entries, filter(None, reports.values()), points)


@jobs.job
def recompute_standings(campaign_id: int) -> None:
    with transaction.atomic():
        campaign = lock_campaign(campaign_id, even_finished=True)
        campaign.standings.all().delete()
        Standing.objects.bulk_create(Standing(campaign=campaign, **asdict(row)) for row in table_of(campaign))
