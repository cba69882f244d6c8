"""Reading the logs of games, as runs: each is one procedure, from its first roll to its last."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlencode

from django.db.models import Q

from league.battles.models import Battle
from league.campaigns.models import Campaign
from league.fixtures.models import Fixture
from league.library.selectors import in_force
from league.procedures.models import GameLog, LogEntry
from rules.engine.procedures.formulas import fill_in
from rules.engine.procedures.procedure import Procedure, Step
from rules.engine.procedures.running import Line, Position
from rules.files.procedures import InBook, shipped_procedures


@dataclass(frozen=True)
class Run:
    entries: list[LogEntry]

    @property
    def first(self) -> LogEntry:
        return self.entries[0]

    @property
    def last(self) -> LogEntry:
        return self.entries[-1]

    @property
    def lines(self) -> list[Line]:
        return [line for entry in self.entries for line in entry.move.lines]

    @property
    def procedure(self) -> InBook[Procedure] | None:
        return shipped_procedures().get(self.first.procedure)

    @cached_property
    def position(self) -> Position | None:
        return self.last.move.waiting

    @property
    def step(self) -> Step | None:
        """The one that it waits at, unless an upgrade has taken that away."""
        if self.position is None or self.procedure is None:
            return None
        return next((step for step in self.procedure.rule.steps if step.id == self.position.step), None)

    @property
    def prompt(self) -> str:
        return fill_in(self.step.label, self.position.values) if self.step and self.position else ""

    @property
    def query(self) -> str:
        """Fills in its procedure's form in the same way again."""
        return urlencode(self.first.inputs)

    @property
    def sequels(self) -> list[InBook[Procedure]]:
        if self.procedure is None or self.position:
            return []
        return [shipped_procedures()[f"{self.procedure.book.id}/{other}"] for other in self.procedure.rule.leads_to]

    def is_led_by(self, user_id: int | None, *, is_organiser: bool) -> bool:
        """Whoever began it may go on with it, and so may an organiser."""
        return is_organiser or (user_id is not None and self.first.by_id == user_id)


def runs_in(entries: Iterable[LogEntry]) -> list[Run]:
    """Group entries, which come in order, by run."""
    runs = defaultdict(list)
    for entry in entries:
        runs[entry.log_id, entry.run].append(entry)
    return [Run(found) for found in runs.values()]


def entries_of(battle: Battle) -> list[LogEntry]:
    """Until it is confirmed, a battle's rolls are those of its fixture that no earlier battle has claimed."""
    own = Q(log__battle=battle)
    if battle.is_open:
        own = Q(log__fixture=battle.fixture_id or 0, log__battle=None)
    return list(LogEntry.objects.filter(own).select_related("by", "log__seed").order_by("log__created_at", "number"))


def open_log_of(fixture: Fixture) -> GameLog | None:
    return fixture.logs.filter(seed__revealed_at=None).select_related("seed").first()


def procedures_for(campaign: Campaign, fixture: Fixture) -> dict[str, InBook[Procedure]]:
    """By key, those of the campaign's own book and of the rules in force."""
    rules, book = in_force(campaign, fixture), campaign.pack.ruleset.id
    return {key: procedure for key, procedure in shipped_procedures().items() if procedure.applies(book, rules)}
