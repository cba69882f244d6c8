"""What joins a campaign's squads: its table, and the deals between them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from uuid import UUID

from league.audit.squads import compare
from league.campaigns.models import Campaign, squads_in
from league.standings.services import queued_recomputes, table_of
from rosters.journal.deals import pairs_in
from rosters.journal.replay import standing
from rosters.models import JournalEntry
from rules.engine.events import GearRemoved


def check_table(campaign: Campaign) -> Iterator[str]:
    if queued_recomputes(campaign.pk).exists():
        return
    stored = {row.entry_id: row for row in campaign.standings.all()}
    rebuilt = {row.entry_id: row for row in table_of(campaign)}
    names = dict(campaign.entries.values_list("pk", "name"))
    for entry in sorted(stored.keys() ^ rebuilt.keys()):
        yield f"The table {'lacks a' if entry in rebuilt else 'should have no'} row for {names.get(entry, entry)}."
    for entry in sorted(stored.keys() & rebuilt.keys()):
        for column, value in asdict(rebuilt[entry]).items():
            yield from compare(f"In the table, {column} for {names[entry]}", getattr(stored[entry], column), value)


def check_deals(campaign: Campaign) -> Iterator[str]:
    relevant = JournalEntry.objects.filter(squad__in=squads_in(campaign.pk))
    journals = defaultdict(list)
    for entry in relevant.exclude(deal=None, kind=JournalEntry.Kind.COMMAND):
        journals[entry.squad_id].append(entry)
    deals: dict[UUID | None, list[JournalEntry]] = defaultdict(list)
    for journal in journals.values():
        for entry in standing(journal):
            deals[entry.deal].append(entry)
    for deal, halves in deals.items():
        if not _is_whole(halves):
            places = " and ".join(f"entry {half.position} of squad {half.squad_id}" for half in halves)
            yield f"The halves of deal {deal} do not agree: {places}."


def _is_whole(halves: list[JournalEntry]) -> bool:
    pairs = pairs_in(halves)
    for pair in pairs:
        settle, dispose = pair.settle, pair.dispose
        if dispose is None:
            # Only a captive that is freed for nothing needs no captor.
            if settle.fate != "released":
                return False
            continue
        lost = Counter(event.gear for event in pair.own.events if isinstance(event, GearRemoved))
        if (settle.fate, settle.ransom) != (dispose.fate, dispose.ransom) or Counter(dispose.gear) - lost:
            return False
    return sum(len(pair.entries) for pair in pairs) == len(halves)
