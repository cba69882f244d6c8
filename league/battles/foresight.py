"""What a change to a result would do to the table and to any knockout."""

from collections.abc import Callable

from django.db import transaction

from league.campaigns.models import Campaign
from league.stages.selectors import Outline, outline_of_brackets
from league.standings.services import table_of
from league.standings.table import Row

TableChanges = list[tuple[str, Row | None, Row | None]]  # each entry whose row changes: name, before, after


BracketChanges = list[tuple[str, str, str]]  # each place in a knockout that changes: name, before, after


def foresee(campaign: Campaign, change: Callable[[], None]) -> tuple[TableChanges, BracketChanges]:
    """Say what a change to a locked campaign's results would do. Nothing is saved."""
    before, drawn = _outlook(campaign)
    # Byes and brackets follow from results, so the sure way to foresee them is to try the result and roll it back.
    with transaction.atomic():
        change()
        after, redrawn = _outlook(campaign)
        transaction.set_rollback(True)
    names = dict(campaign.entries.values_list("pk", "name"))
    table = [(names[pk], before.get(pk), after.get(pk)) for pk in after | before if before.get(pk) != after.get(pk)]
    return table, [(name, was, now) for key, (name, was) in drawn.items() if was != (now := redrawn[key][1])]


def _outlook(campaign: Campaign) -> tuple[dict[int, Row], Outline]:
    return {row.entry_id: row for row in table_of(campaign)}, outline_of_brackets(campaign)
