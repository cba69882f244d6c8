"""The figures and readings that a book invites a club to change, each declared by the pack as edits to itself."""

import re

from rules.engine.names import listed
from rules.engine.pack.edits import Edit
from rules.engine.record import Record


class Reading(Record, frozen=True, kw_only=True):
    id: str
    name: str
    edits: tuple[Edit, ...] = ()


class Figure(Record, frozen=True, kw_only=True):
    path: str
    least: int = 0
    most: int
    unit: str = ""  # follows the number
    unit_apart: bool = False  # after a space
    unset: str = ""  # describes the book's default, where that is not one number

    def accepts(self, value: str) -> bool:
        return bool(re.fullmatch(r"-?[0-9]{1,12}", value)) and self.least <= int(value) <= self.most


class Setting(Record, frozen=True, kw_only=True):
    """Either a figure, or a choice of readings, of which the first is the book's."""

    id: str
    name: str
    topic: str
    text: str = ""
    rulings: tuple[str, ...] = ()
    figure: Figure | None = None
    readings: tuple[Reading, ...] = ()

    @property
    def possible_edits(self) -> tuple[Edit, ...]:
        """Every reading's edits, or the figure's at its highest."""
        if self.figure:
            return (Edit(path=self.figure.path, value=self.figure.most),)
        return tuple(edit for reading in self.readings for edit in reading.edits)

    def edits_for(self, value: str) -> tuple[Edit, ...]:
        """Raise ValueError, with a sentence for the organiser, if the setting cannot have this value."""
        if figure := self.figure:
            if not figure.accepts(value):
                span = f"from {figure.least:,} to {figure.most:,}"
                raise ValueError(f"{self.name} is a whole number {span}, not '{value[:60]}'.")
            return (Edit(path=figure.path, value=int(value)),)
        for reading in self.readings:
            if reading.id == value:
                return reading.edits
        choices = listed(f"'{reading.id}'" for reading in self.readings)
        raise ValueError(f"{self.name} has the readings {choices}, and not '{value[:60]}'.")
