"""Reading the chronicle."""

from django.db.models import QuerySet

from league.campaigns.models import Campaign, Entry
from league.chronicle.models import Passage


def chronicle_of(campaign: Campaign) -> QuerySet[Passage]:
    """A running campaign leads with its latest chapter, and a finished one reads from the beginning."""
    return campaign.passages.order_by("chapter" if campaign.finished_at else "-chapter", "pk")


def winners_of(campaign: Campaign) -> QuerySet[Entry]:
    """The champion of the last stage if it has one, or else whoever tops the table."""
    champion = campaign.stages.values_list("champion", flat=True).last()
    entries = campaign.entries.select_related("player")
    return entries.filter(pk=champion) if champion else entries.filter(standing__rank=1)
