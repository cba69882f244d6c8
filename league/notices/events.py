"""Who is told of each kind of item in a campaign's feed."""

from django.urls import reverse

from league.campaigns.models import Entry, FeedItem
from league.notices.sending import People, notify, post_to_channel

FOR_EVERYONE = {
    *("announcement", "campaign-finished", "rules-adopted"),
    *("fixtures-drawn", "fixtures-cleared", "stage-begun", "stage-won"),
}
FOR_THE_SIDES = {"battle-confirmed", "battle-disputed", "battle-corrected", "battle-voided", "battle-restored"}
FOR_ORGANISERS = {"battle-disputed", "entry-pending"}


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


def page_for(item: FeedItem) -> str:
    if item.battle:
        return item.battle.get_absolute_url()
    if item.kind == "entry-pending":
        return reverse("organise", args=[item.campaign_id])
    is_about_fixtures = item.kind.startswith(("fixture", "night", "stage"))
    return reverse("campaign-fixtures" if is_about_fixtures else "campaign", args=[item.campaign_id])
