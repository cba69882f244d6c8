"""Who plays in a stage, and in what order they are seeded."""

from collections.abc import Callable
from dataclasses import dataclass

from django.db.models import F, QuerySet

from league.campaigns.models import Campaign, Entry
from league.stages.models import Stage
from league.standings.services import table_of
from rules.engine.pack.words import Words

# Entry ids, best first, each with a value that is equal for those who are level.
Order = dict[int, object]


@dataclass(frozen=True)
class Seeding:
    name: Callable[[Words], str]  # as it reads inside a sentence
    order: Callable[[Campaign], Order]


def active_in(campaign: Campaign) -> QuerySet[Entry]:
    return campaign.entries.filter(state=Entry.State.ACTIVE)


def field_of(stage: Stage) -> QuerySet[Entry]:
    """The entries that can be paired now."""
    entries = active_in(stage.campaign)
    return entries.filter(pk__in=stage.seeds) if stage.seeds else entries


def _by_table(campaign: Campaign) -> Order:
    active = _by_entry(campaign)
    return {row.entry_id: row.rank for row in table_of(campaign) if row.entry_id in active}


def _by_rating(campaign: Campaign) -> Order:
    entries = active_in(campaign).order_by(F("squad__rating").desc(nulls_last=True), "pk")
    return dict(entries.values_list("pk", "squad__rating"))


def _by_entry(campaign: Campaign) -> Order:
    return {pk: pk for pk in active_in(campaign).values_list("pk", flat=True)}


SEEDINGS = {
    "table": Seeding(lambda words: "place in the table", _by_table),
    "rating": Seeding(lambda words: f"{words.squad} {words.rating}", _by_rating),
    "entry": Seeding(lambda words: "order of joining", _by_entry),
}
