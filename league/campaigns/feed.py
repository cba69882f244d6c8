"""The campaign's public record of who did what."""

from league.accounts.models import User
from league.battles.models import Battle
from league.campaigns.models import Campaign, FeedItem


def announce(
    campaign: Campaign,
    kind: str,
    text: str,
    *,
    by: User | None,
    battle: Battle | None = None,
    own_interest: bool = False,
) -> None:
    """Add to the feed of a locked campaign, so that its numbers have no gaps."""
    campaign.feed_length += 1
    campaign.save(update_fields=["feed_length"])
    FeedItem.objects.create(
        campaign=campaign,
        number=campaign.feed_length,
        kind=kind,
        text=text,
        battle=battle,
        by=by,
        own_interest=own_interest,
    )
