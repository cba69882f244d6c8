"""The campaign's public record of who did what."""

from django.urls import reverse

from league.accounts.models import User
from league.battles.models import Battle
from league.campaigns.kinds import FOR_TOOLS, EventKind
from league.campaigns.models import Campaign, FeedItem
from league.notices.events import spread
from league.notices.sending import People
from league.webhooks.sending import post_to_webhooks


def announce(
    campaign: Campaign,
    kind: EventKind,
    text: str,
    *,
    by: User | None,
    battle: Battle | None = None,
    fixture_id: int | None = None,
    entry_id: int | None = None,
    own_interest: bool = False,
    tell: People = (),
    url: str = "",
) -> None:
    """Add to the feed of a locked campaign, so that its numbers have no gaps.

    league/notices/events.py says who is told of each kind. `tell` adds to them, and `url` is where the notice leads.
    """
    campaign.feed_length += 1
    campaign.save(update_fields=["feed_length"])
    subjects = {"fixture": fixture_id, "entry": entry_id}
    if battle:
        subjects |= {"battle": battle.pk, "fixture": battle.fixture_id}
    item = FeedItem(
        campaign=campaign,
        number=campaign.feed_length,
        kind=str(kind),
        text=text,
        battle=battle,
        subjects={name: pk for name, pk in subjects.items() if pk},
        by=by,
        own_interest=own_interest,
    )
    item.url = url or _page_for(item)
    item.save()
    if kind not in FOR_TOOLS:
        spread(item, tell=tell)
    post_to_webhooks(item)


def _page_for(item: FeedItem) -> str:
    if item.battle:
        return item.battle.get_absolute_url()
    if item.kind == EventKind.ENTRY_PENDING:
        return reverse("organise", args=[item.campaign_id])
    is_about_fixtures = item.kind.startswith(("fixture", "night", "stage"))
    return reverse("campaign-fixtures" if is_about_fixtures else "campaign", args=[item.campaign_id])
