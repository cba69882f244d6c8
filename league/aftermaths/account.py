"""What happened in one aftermath, read from the stretch of journal that it wrote."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, Subquery
from django.utils.text import capfirst

from league.aftermaths.changes import Changes
from league.aftermaths.models import Aftermath
from rosters.dice.origins import Origins, TracedRoll
from rosters.journal.history import lines_of
from rosters.journal.replay import squad_at, standing
from rosters.journal.undo import undoable
from rosters.models import JournalEntry
from rules.engine import commands
from rules.engine import squad as engine
from rules.engine.aftermath.sequence import SECTIONS
from rules.engine.events import Rolled, Told, apply_all
from rules.engine.pack.catalogue import Entry

SEQUENCE = (commands.OpenAftermath, commands.ContinueAftermath, commands.Answer)
CAPTIVES = (commands.SettleCaptive, commands.DisposeOfCaptive)
# The pack's general entries that explain each section.
TOPICS = {
    "battle": ["after-the-game"],
    "injuries": ["serious-injuries", "succession"],
    "experience": ["experience", "underdog"],
    "advances": ["advances"],
    "exploration": ["exploration"],
    "income": ["income"],
    "repairs": ["repairs"],
    "market": ["trading"],
}


@dataclass(frozen=True)
class Line:
    event: Told | Rolled
    traced: TracedRoll | None = None
    answer: int | None = None  # the position of the choice that this line tells of
    can_undo: bool = False


@dataclass(frozen=True)
class Section:
    title: str
    lines: list[Line]
    rules: list[Entry]


class Account:
    def __init__(self, aftermath: Aftermath) -> None:
        self.aftermath = aftermath
        self.squad = aftermath.squad
        self.key = aftermath.battle.key

    @cached_property
    def _since_pin(self) -> list[JournalEntry]:
        """The journal from the game to the last entry that follows it, and every later undo or correction."""
        journal = self.squad.journal.filter(position__gt=self.aftermath.side.position)
        last = journal.filter(battle=self.key).order_by("-position").values("position")[:1]
        return list(journal.filter(Q(position__lte=Subquery(last)) | ~Q(kind=JournalEntry.Kind.COMMAND)))

    @cached_property
    def _entries(self) -> list[JournalEntry]:
        return [entry for entry in standing(self._since_pin) if entry.battle == self.key]

    @cached_property
    def origins(self) -> Origins:
        return Origins([self.squad.pk], [self.aftermath.seed_id, *(entry.seed_id for entry in self._entries)])

    def _undoable(self) -> set[int]:
        if self.squad.state.battle != self.key or self.aftermath.wanted_data:
            return set()
        return {
            entry.position
            for entry in undoable(self.squad, self._entries)
            if isinstance(entry.command, commands.Answer)
        }

    def _line(self, event: Told | Rolled, seed_id: int, answer: int | None = None, undo: bool = False) -> Line:
        traced = self.origins.trace(event, self.squad.pk, seed_id) if isinstance(event, Rolled) else None
        return Line(event, traced, answer, undo)

    @cached_property
    def lines(self) -> list[Line]:
        """In the order that they happened, with those that lead up to a roll still to be typed."""
        lines, choices = [], self._undoable()
        for entry in self._entries:
            if isinstance(entry.command, SEQUENCE + CAPTIVES):
                answer = entry.position if isinstance(entry.command, commands.Answer) else None
                for number, event in enumerate(lines_of(entry)):
                    lines.append(self._line(event, entry.seed_id, answer, undo=answer in choices and not number))
        wanted = self.aftermath.wanted
        return lines + [self._line(event, self.aftermath.seed_id) for event in (wanted.so_far if wanted else ())]

    @property
    def last_answer(self) -> list[Line]:
        """What came of the latest choice, while the squad has played no later game."""
        last = max((line.answer or 0 for line in self.lines), default=0)
        return [line for line in self.lines if line.answer == last and self.squad.state.battle == self.key]

    @property
    def last_roll(self) -> Line | None:
        return next((line for line in reversed(self.lines) if line.traced), None)

    @property
    def sections(self) -> list[Section]:
        traits, titles = self.squad.pack.traits, SECTIONS | {"market": capfirst(self.squad.words.market)}
        return [
            Section(title, lines, [traits[topic] for topic in TOPICS[step] if topic in traits])
            for step, title in titles.items()
            if (lines := [line for line in self.lines if line.event.step == step])
        ]

    @cached_property
    def changes(self) -> Changes | None:
        """From just before the aftermath began to its last choice."""
        own = [entry.position for entry in self._entries if isinstance(entry.command, SEQUENCE)]
        if not own:
            return None
        during = [entry for entry in self._entries if own[0] <= entry.position <= own[-1]]
        before = self._state_before(own[0])
        after = _apply(before, during)
        was, now = (self.squad.roster_under(self.aftermath.battle.rules_id, state) for state in (before, after))
        return Changes(was, now, includes_trading=len(during) > len(own))

    def _state_before(self, opening: int) -> engine.Squad:
        side = self.aftermath.side
        pinned = side.roster
        if pinned is None or any(p <= side.position for entry in self._since_pin for p in entry.supersedes):
            # An earlier battle has been corrected, so the squad that fought is not the one that this was rolled for.
            return squad_at(self.squad, opening - 1)
        return _apply(pinned, [entry for entry in standing(self._since_pin) if entry.position < opening])


def _apply(state: engine.Squad, entries: Sequence[JournalEntry]) -> engine.Squad:
    return apply_all(state, (event for entry in entries for event in entry.events))
