"""The campaign's public record of who did what."""

from league.accounts.models import User
from league.battles.models import Battle
from league.campaigns.models import Campaign, FeedItem
from league.notices.events import spread
from league.notices.sending import People


def announce(
    campaign: Campaign,
    kind: str,
    text: str,
    *,
    by: User | None,
    battle: Battle | None = None,
    own_interest: bool = False,
    tell: People = (),
    url: str = "",
) -> None:
    """Add to the feed of a locked campaign, so that its numbers have no gaps.

    league/notices/events.py says who is told of each kind. `tell` adds to them, and `url` is where the notice leads.
    """
    campaign.feed_length += 1
    campaign.save(update_fields=["feed_length"])
    item = FeedItem.objects.create(
        campaign=campaign,
        number=campaign.feed_length,
        kind=kind,
        text=text,
        battle=battle,
        by=by,
        own_interest=own_interest,
    )
    spread(item, tell=tell, url=url)
