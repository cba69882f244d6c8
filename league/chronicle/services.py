"""Writing a campaign's story. It is written when someone comes to read it, so playing never waits on it."""

import msgspec
from django.db import transaction
from django.db.models import Max, Sum

from league import jobs
from league.access import lock_campaign
from league.campaigns.models import Campaign
from league.chronicle.models import Passage, Story
from league.chronicle.passages import passages_of
from league.honours.awards import honours_of
from league.honours.fallen import fallen_of
from league.honours.models import Fallen
from league.honours.players import skills_of
from league.honours.progress import progress_of
from league.honours.season import read_season
from league.jobs.kinds import kind_of
from league.jobs.models import Job

# Raise it when the wording or the stored shapes change, and every story is written again.
EDITION = 3


def stamp_of(campaign: Campaign) -> str:
    """Name the state of a season. A result lengthens the feed, a journal only grows, and a table gets new rows."""
    marks = campaign.entries.aggregate(journals=Sum("squad__position"), table=Max("standing"))
    return f"{EDITION}/{campaign.feed_length}/{marks['journals']}/{marks['table']}"


def open_story(campaign: Campaign, *, whole: bool = False) -> tuple[Story, bool]:
    """Give the story as last written, or a blank one, and whether it is behind. If so, a job is on its way.

    Unless it is wanted `whole`, its skill ratings and charts are each loaded when they are first read.
    """
    stories = Story.objects.filter(campaign=campaign, stamp__startswith=f"{EDITION}/")
    story = (stories if whole else stories.defer("skills_data", "progress_data")).first() or Story(campaign=campaign)
    is_behind = story.stamp != stamp_of(campaign)
    if is_behind and not Job.objects.filter(kind=kind_of(write_story), campaign_id=campaign.pk).exists():
        jobs.enqueue(write_story, campaign.pk, campaign_id=campaign.pk)
    return story, is_behind


@jobs.job
def write_story(campaign_id: int) -> None:
    """The season is read with no lock. The stamp is taken first, so a change meanwhile leaves the story behind."""
    campaign = Campaign.objects.get(pk=campaign_id)
    stamp = stamp_of(campaign)
    if Story.objects.filter(campaign=campaign, stamp=stamp).exists():
        return
    season = read_season(campaign)
    passages, fallen = list(passages_of(season)), fallen_of(season)
    story = {
        "stamp": stamp,
        "games": len(season.games),
        "dead": sum(row.lost for row in fallen),
        "honours_data": msgspec.to_builtins(honours_of(season)),
        "skills_data": msgspec.to_builtins(skills_of(season)),
        "progress_data": msgspec.to_builtins(progress_of(season)),
    }
    with transaction.atomic():
        lock_campaign(campaign_id, even_finished=True)
        Story.objects.update_or_create(campaign=campaign, defaults=story)
        campaign.passages.all().delete()
        campaign.fallen.all().delete()
        Passage.objects.bulk_create(passages, batch_size=500)
        Fallen.objects.bulk_create(fallen, batch_size=500)
