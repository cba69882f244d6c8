"""Computing a campaign's table from its rows, and storing it."""

import hashlib
import json
from dataclasses import asdict
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from league import jobs
from league.access import lock_campaign
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign
from league.jobs.kinds import kind_of
from league.jobs.models import Job
from league.standings.loading import season_of
from league.standings.models import Standing
from league.standings.table import Row, compute_table


def table_of(campaign: Campaign, *, until: datetime | None = None) -> list[Row]:
    """Compute the table afresh, or as it stood at `until` by today's scoring."""
    season = season_of(campaign)
    return compute_table(season.until(until) if until else season)


@jobs.job
def recompute_standings(campaign_id: int) -> None:
    """One run does the work of every recompute that is queued when it begins."""
    with transaction.atomic():
        campaign = lock_campaign(campaign_id, even_finished=True)
        # A job commits with its change, so deleting before reading cannot take a job whose change is then missed.
        queued_recomputes(campaign_id).delete()
        campaign.standings.all().delete()
        rows = table_of(campaign)
        Standing.objects.bulk_create(Standing(campaign=campaign, **asdict(row)) for row in rows)
        # The stored rows cannot be compared with: an entry that is deleted takes its row with it.
        if (digest := _digest_of(campaign, rows)) != campaign.table_digest:
            campaign.table_digest = digest
            campaign.save(update_fields=["table_digest"])
            announce(campaign, EventKind.TABLE_CHANGED, "The table changed.", by=None)


def _digest_of(campaign: Campaign, rows: list[Row]) -> str:
    """Sum up a table's figures and names. An empty one has a blank, as a campaign has at first."""
    names = dict(campaign.entries.values_list("pk", "name"))
    content = json.dumps([(names[row.entry_id], asdict(row)) for row in rows], sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest() if rows else ""


def queue_table(campaign_id: int) -> None:
    """For a change to byes, entries or the scoring. One to a result needs `follow_results`, which includes this."""
    jobs.enqueue(recompute_standings, campaign_id, campaign_id=campaign_id)


def queued_recomputes(campaign_id: int) -> QuerySet[Job]:
    """While there are any, the stored table may be behind."""
    return Job.objects.filter(kind=kind_of(recompute_standings), target_id=campaign_id)
