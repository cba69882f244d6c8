"""A journal in plain sentences."""

from rosters.models import JournalEntry
from rules.engine.events import Rolled, Told


def lines_of(entry: JournalEntry) -> list[Told | Rolled]:
    return [event for event in entry.events if isinstance(event, Told | Rolled)]


def summary_of(entry: JournalEntry) -> str:
    """Return the entry's first sentence."""
    for line in lines_of(entry):
        return line.text if isinstance(line, Told) else f"{line.label}: {line.outcome}"
    return "Nothing changed."
