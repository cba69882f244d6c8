"""Who is told of each kind of item in a campaign's feed."""

from league.accounts.models import User
from league.campaigns.models import Campaign, Entry, FeedItem
from league.notices.sending import People, notify, post_to_channel

FOR_EVERYONE = {"announcement", "campaign-finished", "fixtures-drawn", "fixtures-cleared"}
FOR_THE_SIDES = {"battle-confirmed", "battle-disputed", "battle-corrected", "battle-voided"}
FOR_ORGANISERS = {"battle-disputed", "entry-pending"}


def spread(item: FeedItem, *, tell: People, url: str) -> None:
    """Tell `tell` and whoever else the item concerns, and post it to the campaign's channel."""
    campaign, people = item.campaign, list(tell)
    url = url or (item.battle or campaign).get_absolute_url()
    if item.kind in FOR_EVERYONE:
        people += _players(campaign)
    if item.kind in FOR_THE_SIDES and item.battle:
        people += item.battle.sides.values_list("entry__player", flat=True)
    if item.kind in FOR_ORGANISERS | FOR_EVERYONE:
        people += campaign.organisers.all()
    notify(campaign, people, item.kind, item.text, url, by=item.by)
    post_to_channel(campaign, item.kind, item.text, url)


def _players(campaign: Campaign) -> list[User | int | None]:
    return list(campaign.entries.filter(state=Entry.State.ACTIVE).values_list("player", flat=True))
