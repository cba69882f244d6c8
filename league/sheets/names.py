"""Which entry each name in a sheet stands for."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from league.battles.models import Side
from league.campaigns.models import Campaign, Entry
from league.sheets.forces import unmarked
from league.sheets.reading.spellings import key_of, loosely

# An entry's id, or the name of an entry to be made.
Target = int | str
NEAR = 60
SURE_ENOUGH = 85


@dataclass(frozen=True)
class Name:
    text: str
    games: int
    target: Target
    known: Entry | None  # the entry that goes or has fought by this name, or that it stood for in an earlier import
    nearest: list[Entry]
    alike: list[str]  # other new names in the sheet, of which this may be a misspelling

    @property
    def key(self) -> str:
        return key_of(self.text)


def _entries_by_name(campaign: Campaign, entries: Sequence[Entry]) -> dict[str, Entry]:
    """Each later source outranks those before, and an active entry one that has withdrawn."""
    by_id = {entry.pk: entry for entry in entries}
    ranked = sorted(entries, key=lambda entry: entry.state == Entry.State.ACTIVE)
    fought_as = Side.objects.filter(entry__campaign=campaign).order_by("entry", "name").values_list("name", "entry")
    known = {key_of(name): by_id[pk] for name, pk in fought_as.distinct() if pk in by_id}
    known |= {key_of(entry.player.username): entry for entry in ranked if entry.player}
    known |= {key_of(entry.name): entry for entry in ranked}
    for names in campaign.sheets.exclude(imported_at=None).order_by("imported_at").values_list("names", flat=True):
        known |= {key: by_id[pk] for key, pk in names.items() if pk in by_id}
    return known


def _likeness(one: str, other: str) -> float:
    # "Squad 1" is no misspelling of "Squad 2".
    return fuzz.WRatio(one, other) if re.findall(r"\d+", one) == re.findall(r"\d+", other) else NEAR


def match_names(
    campaign: Campaign, entries: Sequence[Entry], games: Counter[str], chosen: Mapping[str, Target], *, suggest: bool
) -> list[Name]:
    """Unless it is known or `chosen`, a name is a new entry. With `suggest`, a very near entry is taken instead."""
    known, ids = _entries_by_name(campaign, entries), {entry.pk for entry in entries}
    known = {key_of(text): known[key] for text in games if (key := key_of(unmarked(text))) in known} | known
    taken = {known[key].pk for text in games if (key := key_of(text)) in known}
    strangers = {text: loosely(text) for text in games if key_of(text) not in known}
    spelt = [loosely(entry.name) for entry in entries]
    names = []
    for text in sorted(games, key=str.casefold):
        entry = known.get(key_of(text))
        target: Target = entry.pk if entry else text
        nearest, alike = [], []
        if entry is None and suggest:
            own = strangers[text]
            nearest = [entries[at] for _, _, at in process.extract(own, spelt, scorer=fuzz.WRatio, score_cutoff=NEAR)]
            others = process.extract(own, strangers, scorer=fuzz.ratio, score_cutoff=NEAR)
            alike = [other for _, _, other in others if other != text]
            if nearest and nearest[0].pk not in taken and _likeness(own, loosely(nearest[0].name)) >= SURE_ENOUGH:
                target = nearest[0].pk
        wanted = chosen.get(key_of(text))
        if wanted is not None and (wanted in ids or wanted in strangers):
            target = wanted
        names.append(Name(text, games[text], target, entry, nearest, alike))
    return names
