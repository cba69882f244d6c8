"""Rebuilding a squad from its journal. Pages read rows instead."""

from collections.abc import Iterable, Sequence

from rosters.models import JournalEntry, Squad
from rules.engine import squad as engine
from rules.engine.events import apply_all


def standing(entries: Sequence[JournalEntry]) -> list[JournalEntry]:
    """Keep the commands that nothing has superseded. `entries` may be any tail of a journal, in order."""
    superseded = {position for entry in entries for position in entry.supersedes}
    return [e for e in entries if e.position not in superseded and e.kind == JournalEntry.Kind.COMMAND]


def replay(entries: Iterable[JournalEntry]) -> engine.Squad:
    """Return the squad that these standing entries make. Its `rivals` are not the journal's, so are None."""
    return apply_all(engine.Squad(), (event for entry in entries for event in entry.events))


def squad_at(squad: Squad, position: int) -> engine.Squad:
    """Return the squad as it was when its journal ended at `position`."""
    return replay(standing(list(squad.journal.filter(position__lte=position))))
