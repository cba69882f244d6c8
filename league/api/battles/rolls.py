"""Rolling dice procedures into a game's log, and reading it."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated
from uuid import uuid4

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct, field
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import campaigns_visible_to
from league.api.base import ApiView, Body, answer, page_of
from league.api.battles.dice import BattleSeed, seed_of
from league.api.battles.procedures import TAGS, procedure_or_404
from league.api.examples import example
from league.api.links import link_to
from league.api.pagination import PageQuery
from league.api.values import Id, Key, username
from league.campaigns.pages import campaign_or_404
from league.fixtures.models import Fixture
from league.procedures import services
from league.procedures.forms import MAX_SUBJECT
from league.procedures.models import GameLog, LogEntry
from league.procedures.pages import game_or_404, table_context
from league.procedures.selectors import Run, procedures_for, runs_in
from rosters.dice.origins import PublicSeed
from rules.engine.problems import Problem, refuse
from rules.engine.procedures.procedure import Procedure

Inputs = Annotated[
    dict[Key, Annotated[int, Meta(ge=-(10**6), le=10**6)]],
    Meta(max_length=50, description="By id. One that is left out takes its default."),
]


class ProcedureStart(Body, kw_only=True):
    inputs: Inputs = field(default_factory=dict)
    note: Annotated[str, Meta(max_length=MAX_SUBJECT, description="For whom.")] = ""


class ProcedureStep(Body, kw_only=True):
    after: Annotated[Id, Meta(description="From the run's `waiting`. Sending it again rolls nothing more.")]
    choice: Key = ""
    stop: bool = False


class RunLine(Struct):
    label: str
    text: str
    dice: tuple[int, ...]
    index: Annotated[int, Meta(description="Of its first die, among those of the purpose `table`.")]


class RunWait(Struct):
    after: int
    prompt: str
    button: str
    choices: list[str]


class ProcedureRun(Struct):
    """One procedure, from its first roll to its last."""

    number: int
    procedure: str
    title: str
    inputs: dict[str, int]
    by: str | None
    at: datetime
    lines: list[RunLine]
    waiting: RunWait | None


class GameLogSummary(Struct):
    id: int
    fixture: int | None
    battle: int | None
    title: str
    created_at: datetime
    seed: BattleSeed
    url: str


class GameLogRuns(Struct):
    log: GameLogSummary
    runs: list[ProcedureRun]


class GameRolls(Struct):
    may_roll: bool
    commitment: Annotated[str | None, Meta(description="Of the secret that will roll. If null, seal new dice.")]
    procedures: Annotated[list[str], Meta(description="Those in force, as `book/id`.")]
    log: GameLogSummary | None
    runs: list[ProcedureRun]
    earlier_logs: list[GameLogSummary]


def _run(run: Run) -> ProcedureRun:
    first, step = run.first, run.step
    return ProcedureRun(
        number=first.number,
        procedure=first.procedure,
        title=first.title,
        inputs=first.inputs,
        by=username(first.by),
        at=first.at,
        lines=[RunLine(line.label, line.text, line.dice, line.index) for line in run.lines],
        waiting=RunWait(run.last.pk, run.prompt, step.button, step.choices) if step and first.log.is_open else None,
    )


def _run_with(entry: LogEntry) -> ProcedureRun:
    return _run(Run(list(entry.log.entries.filter(run=entry.run).select_related("by"))))


def _runs(log: GameLog) -> list[ProcedureRun]:
    return [_run(run) for run in runs_in(log.entries.select_related("by"))]


def _log(request: Request, log: GameLog) -> GameLogSummary:
    seed, url = seed_of(PublicSeed.of(log.seed)), link_to(request, "api:game-log", log.pk)
    return GameLogSummary(log.pk, log.fixture_id, log.battle_id, log.title, log.created_at, seed, url)


def _rolls(request: Request, fixture_id: int) -> Response:
    fixture, campaign = game_or_404(request, fixture_id)
    table = table_context(fixture, campaign)
    log, sealed = table["log"], table["sealed"]
    rolls = GameRolls(
        may_roll=table["may_roll"],
        commitment=sealed.commitment if sealed else None,
        procedures=list(procedures_for(campaign, fixture)),
        log=_log(request, log) if log else None,
        runs=_runs(log) if log else [],
        earlier_logs=[_log(request, earlier) for earlier in table["earlier_logs"]],
    )
    return answer(rolls)


def _game(request: Request, fixture_id: int) -> Fixture:
    return game_or_404(request, fixture_id)[0]


def _inputs(procedure: Procedure, body: ProcedureStart) -> dict[str, int]:
    """A misspelt input must not be rolled at its default, since a roll cannot be taken back."""
    unknown = body.inputs.keys() - {wanted.id for wanted in procedure.inputs}
    refuse(Problem("bad-input", f"{procedure.name} has no input '{name}'.") for name in sorted(unknown))
    return body.inputs


class GameRollsView(ApiView):
    @extend_schema(operation_id="read_game_rolls", summary="Read a game's rolls", tags=TAGS, responses=GameRolls)
    def get(self, request: Request, fixture_id: int) -> Response:
        return _rolls(request, fixture_id)


class BeginView(ApiView):
    @extend_schema(
        operation_id="begin_procedure",
        summary="Roll a procedure",
        tags=TAGS,
        request=ProcedureStart,
        responses={201: ProcedureRun},
        examples=[example("Roll a procedure", inputs={}, note="Left flank")],
    )
    def post(self, request: Request, fixture_id: int, book: str, procedure_id: str) -> Response:
        """As far as its first wait, in a game that has started. Send an Idempotency-Key, or a retry rolls again."""
        fixture, shipped = _game(request, fixture_id), procedure_or_404(book, procedure_id)
        body, by = self.body(ProcedureStart), self.by
        inputs, note = _inputs(shipped.rule, body), body.note.strip()
        entry = services.begin_procedure(
            fixture=fixture, key=shipped.key, inputs=inputs, token=uuid4(), by=by, note=note
        )
        return answer(_run_with(entry), HTTPStatus.CREATED, location=link_to(request, "api:game-log", entry.log_id))


class ContinueView(ApiView):
    @extend_schema(
        operation_id="continue_procedure",
        summary="Go on with a procedure",
        tags=TAGS,
        request=ProcedureStep,
        responses=ProcedureRun,
        examples=[example("Go on with a procedure", after=1)],
    )
    def post(self, request: Request, fixture_id: int) -> Response:
        """Take the step that it waits at, or `stop` there."""
        fixture, body, by = _game(request, fixture_id), self.body(ProcedureStep), self.by
        entry = services.continue_procedure(
            fixture=fixture, after=body.after, by=by, choice=body.choice, stop=body.stop
        )
        return answer(_run_with(entry))


class SealView(ApiView):
    @extend_schema(
        operation_id="seal_new_dice", summary="Give a game a new secret", tags=TAGS, request=None, responses=GameRolls
    )
    def post(self, request: Request, fixture_id: int) -> Response:
        """Once a void or a reopening has left its own public. Otherwise it does nothing."""
        services.seal_new_dice(fixture=_game(request, fixture_id), by=self.by)
        return _rolls(request, fixture_id)


class GameLogsView(ApiView):
    ordering = ("-created_at", "id")

    @extend_schema(
        operation_id="list_game_logs",
        summary="List a campaign's game logs",
        tags=TAGS,
        parameters=[PageQuery],
        responses=page_of(GameLogSummary),
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        """Newest first. One with neither `fixture` nor `battle` is of a game that was called off."""
        logs = campaign_or_404(request, campaign_id).game_logs.select_related("seed")
        return self.page(logs, lambda found: [_log(request, log) for log in found])


class GameLogView(ApiView):
    @extend_schema(operation_id="read_game_log", summary="Read a game log", tags=TAGS, responses=GameLogRuns)
    def get(self, request: Request, log_id: int) -> Response:
        logs = GameLog.objects.filter(campaign__in=campaigns_visible_to(request.user)).select_related("seed")
        log = get_object_or_404(logs, pk=log_id)
        return answer(GameLogRuns(_log(request, log), _runs(log)))
