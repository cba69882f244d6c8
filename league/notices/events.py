"""Who is told of each kind of item in a campaign's feed."""

from league.campaigns.kinds import EventKind
from league.campaigns.models import Entry, FeedItem
from league.notices.sending import People, notify, post_to_channel

FOR_EVERYONE = {
    EventKind.ANNOUNCEMENT,
    EventKind.CAMPAIGN_FINISHED,
    EventKind.RULES_ADOPTED,
    EventKind.FIXTURES_DRAWN,
    EventKind.FIXTURES_CLEARED,
    EventKind.STAGE_BEGUN,
    EventKind.STAGE_WON,
}
FOR_THE_SIDES = {
    EventKind.BATTLE_CONFIRMED,
    EventKind.BATTLE_DISPUTED,
    EventKind.BATTLE_CORRECTED,
    EventKind.BATTLE_VOIDED,
    EventKind.BATTLE_RESTORED,
}
FOR_ORGANISERS = {EventKind.BATTLE_DISPUTED, EventKind.ENTRY_PENDING}


def spread(item: FeedItem, *, tell: People) -> None:
    """Tell `tell` and whoever else the item concerns, and post it to the campaign's channel."""
    campaign, people, url = item.campaign, list(tell), item.url
    if item.kind in FOR_EVERYONE:
        people += campaign.entries.filter(state=Entry.State.ACTIVE).values_list("player", flat=True)
    if item.kind in FOR_THE_SIDES and item.battle:
        people += item.battle.sides.values_list("entry__player", flat=True)
    if item.kind in FOR_ORGANISERS | FOR_EVERYONE:
        people += campaign.organisers.all()
    notify(campaign, people, item.kind, item.text, url, by=item.by)
    post_to_channel(campaign, item.kind, item.text, url)
