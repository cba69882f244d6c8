"""Dice procedures: their odds, and rolling them into a game's log."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated
from uuid import uuid4

from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter
from msgspec import Meta, Struct, field
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import campaigns_visible_to
from league.api.base import ApiView, Body, answer, page_of
from league.api.battles.dice import BattleSeed, seed_of
from league.api.battles.filings import Id, Key
from league.api.battles.operations import operation
from league.api.links import link_to
from league.api.pagination import PageQuery
from league.campaigns.pages import campaign_or_404, user_of
from league.fixtures.models import Fixture
from league.procedures import services
from league.procedures.forms import MAX_SUBJECT, InputsForm
from league.procedures.models import GameLog, LogEntry
from league.procedures.pages import game_or_404, table_context
from league.procedures.selectors import Run, procedures_for, runs_in
from rosters.dice.origins import PublicSeed
from rules.engine.problems import Problem, refuse
from rules.engine.procedures.chances import odds_of
from rules.engine.procedures.procedure import Input, Procedure
from rules.engine.procedures.running import begin
from rules.files.procedures import InBook, shipped_procedures

TAG = "procedures"
Inputs = Annotated[
    dict[Key, Annotated[int, Meta(ge=-(10**6), le=10**6)]],
    Meta(max_length=50, description="By id. One that is left out takes its default."),
]
ODDS_INPUTS = OpenApiParameter(
    "inputs",
    {"type": "object", "additionalProperties": {"type": "integer"}},
    style="form",
    explode=True,
    description="Each is a parameter of its own, by the id that `procedures/` gives. One left out takes its default.",
)


class ProcedureInputOption(Struct):
    name: str
    value: int


class ProcedureInput(Struct):
    """One of `options` if it has any, or else a number from `least` to `most`. A flag is 0 or 1."""

    id: str
    label: str
    default: int
    least: int
    most: int
    flag: bool
    options: list[ProcedureInputOption]


class DiceProcedure(Struct):
    book: str
    id: str
    name: str
    text: str
    reading: Annotated[str, Meta(description="How we read the book where it is unclear.")]
    inputs: list[ProcedureInput]
    leads_to: tuple[str, ...]


class DiceProcedures(Struct):
    results: list[DiceProcedure]


class OutcomeChance(Struct):
    outcome: str
    chance: float
    exact: Annotated[str, Meta(description="As a fraction.")]


class ProcedureOdds(Struct):
    outcomes: list[OutcomeChance]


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


def _input(wanted: Input) -> ProcedureInput:
    options = [ProcedureInputOption(option.name, option.value) for option in wanted.options]
    return ProcedureInput(wanted.id, wanted.label, wanted.default, wanted.least, wanted.most, wanted.flag, options)


def _procedure(shipped: InBook[Procedure]) -> DiceProcedure:
    rule = shipped.rule
    inputs = [_input(wanted) for wanted in rule.inputs]
    return DiceProcedure(shipped.book.id, rule.id, rule.name, rule.text, rule.reading, inputs, rule.leads_to)


def _run(run: Run) -> ProcedureRun:
    first, step = run.first, run.step
    return ProcedureRun(
        number=first.number,
        procedure=first.procedure,
        title=first.title,
        inputs=first.inputs,
        by=first.by.username if first.by else None,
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


def _shipped(book: str, procedure_id: str) -> InBook[Procedure]:
    if (shipped := shipped_procedures().get(f"{book}/{procedure_id}")) is None:
        raise Http404
    return shipped


def _inputs(procedure: Procedure, body: ProcedureStart) -> dict[str, int]:
    """A misspelt input must not be rolled at its default, since a roll cannot be taken back."""
    unknown = body.inputs.keys() - {wanted.id for wanted in procedure.inputs}
    refuse(Problem("bad-input", f"{procedure.name} has no input '{name}'.") for name in sorted(unknown))
    return body.inputs


class ProceduresView(ApiView):
    @operation(TAG, "list_procedures", "List every book's dice procedures", DiceProcedures)
    def get(self, request: Request) -> Response:
        return answer(DiceProcedures([_procedure(shipped) for shipped in shipped_procedures().values()]))


class OddsView(ApiView):
    @operation(TAG, "read_procedure_odds", "Work out a procedure's odds", ProcedureOdds, parameters=[ODDS_INPUTS])
    def get(self, request: Request, book: str, procedure_id: str) -> Response:
        """The odds look as far as the next choice or later turn."""
        procedure = _shipped(book, procedure_id).rule
        defaults = {wanted.id: wanted.default for wanted in procedure.inputs}
        form = InputsForm(procedure, defaults | request.query_params.dict())
        if not form.is_valid():
            raise ValidationError({name: str(errors[0]) for name, errors in form.errors.items()})
        odds = odds_of(procedure, begin(procedure, form.inputs))
        return answer(ProcedureOdds([OutcomeChance(name, float(odd), str(odd)) for name, odd in odds.items()]))


class GameRollsView(ApiView):
    @operation(TAG, "read_game_rolls", "Read a game's rolls", GameRolls)
    def get(self, request: Request, fixture_id: int) -> Response:
        return _rolls(request, fixture_id)


class BeginView(ApiView):
    @operation(
        TAG,
        "begin_procedure",
        "Roll a procedure",
        ProcedureRun,
        status=HTTPStatus.CREATED,
        takes=ProcedureStart,
        example={"inputs": {}, "note": "Left flank"},
    )
    def post(self, request: Request, fixture_id: int, book: str, procedure_id: str) -> Response:
        """As far as its first wait, in a game that has started. Send an Idempotency-Key, or a retry rolls again."""
        fixture, shipped = _game(request, fixture_id), _shipped(book, procedure_id)
        body, by = self.body(ProcedureStart), user_of(request)
        inputs, note = _inputs(shipped.rule, body), body.note.strip()
        entry = services.begin_procedure(
            fixture=fixture, key=shipped.key, inputs=inputs, token=uuid4(), by=by, note=note
        )
        return answer(_run_with(entry), HTTPStatus.CREATED, location=link_to(request, "api:game-log", entry.log_id))


class ContinueView(ApiView):
    @operation(
        TAG, "continue_procedure", "Go on with a procedure", ProcedureRun, takes=ProcedureStep, example={"after": 1}
    )
    def post(self, request: Request, fixture_id: int) -> Response:
        """Take the step that it waits at, or `stop` there."""
        fixture, body, by = _game(request, fixture_id), self.body(ProcedureStep), user_of(request)
        entry = services.continue_procedure(
            fixture=fixture, after=body.after, by=by, choice=body.choice, stop=body.stop
        )
        return answer(_run_with(entry))


class SealView(ApiView):
    @operation(TAG, "seal_new_dice", "Give a game a new secret", GameRolls)
    def post(self, request: Request, fixture_id: int) -> Response:
        """Once a void or a reopening has left its own public. Otherwise it does nothing."""
        services.seal_new_dice(fixture=_game(request, fixture_id), by=user_of(request))
        return _rolls(request, fixture_id)


class GameLogsView(ApiView):
    ordering = ("-created_at", "id")

    @operation(TAG, "list_game_logs", "List a campaign's game logs", page_of(GameLogSummary), parameters=[PageQuery])
    def get(self, request: Request, campaign_id: int) -> Response:
        """Newest first. One with neither `fixture` nor `battle` is of a game that was called off."""
        logs = campaign_or_404(request, campaign_id).game_logs.select_related("seed")
        return self.page(logs, lambda found: [_log(request, log) for log in found])


class GameLogView(ApiView):
    @operation(TAG, "read_game_log", "Read a game log", GameLogRuns)
    def get(self, request: Request, log_id: int) -> Response:
        logs = GameLog.objects.filter(campaign__in=campaigns_visible_to(request.user)).select_related("seed")
        log = get_object_or_404(logs, pk=log_id)
        return answer(GameLogRuns(_log(request, log), _runs(log)))
