"""A journal in plain sentences."""

from rosters.models import JournalEntry
from rules.engine.events import Rolled, Told


def lines_of(entry: JournalEntry) -> list[Told | Rolled]:
    return [event for event in entry.events if isinstance(event, Told | Rolled)]


def sentence_of(line: Told | Rolled) -> str:
    return line.text if isinstance(line, Told) else f"{line.label}: {line.outcome}"


def summary_of(entry: JournalEntry) -> str:
    """Return the entry's first sentence."""
    return next(map(sentence_of, lines_of(entry)), "Nothing changed.")
