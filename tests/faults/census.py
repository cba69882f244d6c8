"""Reads what the database holds at the end, in the ledger's terms."""

from collections import Counter, defaultdict
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from league.aftermaths.models import Aftermath
from league.battles.models import Battle, Revision
from league.campaigns.models import Campaign, Entry, FeedItem
from league.jobs.models import Job
from rosters.models import JournalEntry, Squad
from rules.engine import commands
from tests.faults.checks import Census


def waiting_jobs():
    """Leave out the clocks that would confirm a report days from now."""
    return Job.objects.filter(due_at__lt=timezone.now() + timedelta(hours=1))


def take_census():
    feeds = defaultdict(list)
    for campaign, number in FeedItem.objects.order_by("number").values_list("campaign", "number"):
        feeds[campaign].append(number)
    endings = FeedItem.objects.filter(kind="aftermath-finished").values_list("battle", "subjects")
    announced = Counter((battle, subjects["entry"]) for battle, subjects in endings)
    aftermaths = Aftermath.objects.values_list("battle", "side__entry", "state")
    return Census(
        facts=Counter(_facts()),
        feeds={pk: (length, feeds[pk]) for pk, length in Campaign.objects.values_list("pk", "feed_length")},
        aftermaths=[(battle, state, announced[battle, entry]) for battle, entry, state in aftermaths],
        jobs=[f"{job} {job.error}".strip() for job in waiting_jobs()],
    )


def _facts():
    yield from _rows("campaign", Campaign.objects, "name")
    yield from _rows("draft", Squad.objects.filter(entry=None), "name")
    yield from _rows("entry", Entry.objects, "name")
    yield from (("report", battle.pk, battle.report.story) for battle in Battle.objects.all())
    confirmations = Revision.objects.filter(kind=Revision.Kind.CONFIRMED, battle__state=Battle.State.CONFIRMED)
    yield from _rows("confirmation", confirmations, "battle")
    yield from _rows("correction", Revision.objects.filter(kind=Revision.Kind.CORRECTED), "battle")
    yield from _rows("feed", FeedItem.objects.filter(kind__startswith="battle-"), "kind", "battle")
    yield from _rows("aftermath", Aftermath.objects, "battle", "squad")
    # A correction writes commands again, away from their origin.
    for entry in JournalEntry.objects.filter(origin=F("position")).defer("events_data").iterator():
        match entry.command:
            case commands.OpenAftermath():
                yield "rolling", int(entry.battle), entry.squad_id
            case commands.Answer(choice=choice, option=option):
                yield "answer", entry.squad_id, choice, option
            case commands.Buy(item=item):
                yield "purchase", entry.squad_id, entry.position, item


def _rows(kind, rows, *fields):
    return ((kind, *row) for row in rows.values_list(*fields))
