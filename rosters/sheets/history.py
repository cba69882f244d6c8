"""A squad's journal as pages of history, the latest first."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from django.core.paginator import Paginator

from rosters.dice.origins import Origins, TracedRoll
from rosters.journal.history import lines_of, summary_of
from rosters.journal.replay import standing
from rosters.journal.undo import undoable
from rosters.models import JournalEntry, Squad
from rules.engine.commands import OpenAftermath
from rules.engine.events import Rolled, Told
from rules.engine.squad import Report

PAGE_SIZE = 50


@dataclass(frozen=True)
class Passage:
    entry: JournalEntry
    superseded: bool
    undoable: bool
    origins: Origins

    @property
    def lines(self) -> list[tuple[Told | Rolled, TracedRoll | None]]:
        """Each with where its dice came from, if it has any."""
        squad_id, seed_id = self.entry.squad_id, self.entry.seed_id
        return [
            (line, self.origins.trace(line, squad_id, seed_id) if isinstance(line, Rolled) else None)
            for line in lines_of(self.entry)
        ]

    @property
    def summary(self) -> str:
        return summary_of(self.entry)


@dataclass(frozen=True)
class Chapter:
    """What followed one battle or, with no report, came before the first."""

    report: Report | None
    passages: list[Passage]


class History:
    def __init__(self, squad: Squad, page_number: str | None, *, may_undo: bool) -> None:
        self.squad = squad
        self.may_undo = may_undo
        self.superseded: set[int] = set()
        self.battles: dict[int, str] = {}
        self.page = Paginator(self._index(), PAGE_SIZE).get_page(page_number)

    def _index(self) -> list[int]:
        """Return the positions to list. An undo writes again what came after its target, which is listed once."""
        rows = list(self.squad.journal.values_list("position", "origin", "kind", "supersedes", "battle"))
        latest = {origin: position for position, origin, *_ in rows}
        undone, battle = set[int](), ""
        for position, _, kind, supersedes, key in rows:
            battle = self.battles[position] = key if kind == JournalEntry.Kind.COMMAND else battle
            self.superseded.update(supersedes)
            if kind == JournalEntry.Kind.UNDO:
                undone.update(supersedes)
        return [
            position for position, origin, *_ in reversed(rows) if position not in undone or latest[origin] == position
        ]

    def chapters(self) -> Iterator[Chapter]:
        positions = list(self.page)
        entries = self.squad.journal.filter(position__in=positions).select_related("by").order_by("-position")
        reports = self._reports({self.battles[position] for position in positions})
        open_to_undo = self._undoable(min(positions))
        origins = Origins([self.squad.pk], (entry.seed_id for entry in entries))
        passages = (Passage(e, e.position in self.superseded, e.position in open_to_undo, origins) for e in entries)
        told = (passage for passage in passages if passage.lines)
        for battle, group in groupby(told, key=lambda passage: self.battles[passage.entry.position]):
            yield Chapter(reports.get(battle), list(group))

    def _reports(self, battles: set[str]) -> dict[str, Report]:
        openings = self.squad.journal.filter(battle__in=battles, command_data__command=OpenAftermath.__name__)
        return {e.battle: e.command.report for e in openings if isinstance(e.command, OpenAftermath)}

    def _undoable(self, first: int) -> set[int]:
        if not self.may_undo:
            return set()
        tail = list(self.squad.journal.filter(position__gte=max(first, self.squad.sealed)))
        return {entry.position for entry in undoable(self.squad, standing(tail))}
