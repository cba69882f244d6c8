"""Rebuilding a squad from its journal. Pages read rows instead."""

from collections.abc import Iterable, Iterator, Sequence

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


def squads_through(journal: Iterable[JournalEntry]) -> Iterator[tuple[int, engine.Squad]]:
    """Yield each position of a whole journal with what `squad_at` gives for it, in one pass."""
    kept: list[tuple[JournalEntry, engine.Squad]] = []

    def latest() -> engine.Squad:
        return kept[-1][1] if kept else engine.Squad()

    for entry in journal:
        tail = [entry]
        while kept and kept[-1][0].position >= min(entry.supersedes, default=entry.position):
            tail.append(kept.pop()[0])
        for command in standing(tail[::-1]):
            kept.append((command, apply_all(latest(), command.events)))
        yield entry.position, latest()


def squad_at(squad: Squad, position: int) -> engine.Squad:
    """Return the squad as it was when its journal ended at `position`."""
    return replay(standing(list(squad.journal.filter(position__lte=position))))
