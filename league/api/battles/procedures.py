"""The books' dice procedures, and their odds."""

from typing import Annotated

from django.http import Http404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from msgspec import Meta, Struct
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView, answer
from league.procedures.forms import InputsForm
from rules.engine.procedures.chances import odds_of
from rules.engine.procedures.procedure import Input, Procedure
from rules.engine.procedures.running import begin
from rules.files.procedures import InBook, shipped_procedures

TAGS = ["procedures"]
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


def _input(wanted: Input) -> ProcedureInput:
    options = [ProcedureInputOption(option.name, option.value) for option in wanted.options]
    return ProcedureInput(wanted.id, wanted.label, wanted.default, wanted.least, wanted.most, wanted.flag, options)


def _procedure(shipped: InBook[Procedure]) -> DiceProcedure:
    rule = shipped.rule
    inputs = [_input(wanted) for wanted in rule.inputs]
    return DiceProcedure(shipped.book.id, rule.id, rule.name, rule.text, rule.reading, inputs, rule.leads_to)


def procedure_or_404(book: str, procedure_id: str) -> InBook[Procedure]:
    if (shipped := shipped_procedures().get(f"{book}/{procedure_id}")) is None:
        raise Http404
    return shipped


class ProceduresView(ApiView):
    @extend_schema(
        operation_id="list_procedures", summary="List every book's dice procedures", tags=TAGS, responses=DiceProcedures
    )
    def get(self, request: Request) -> Response:
        return answer(DiceProcedures([_procedure(shipped) for shipped in shipped_procedures().values()]))


class OddsView(ApiView):
    @extend_schema(
        operation_id="read_procedure_odds",
        summary="Work out a procedure's odds",
        tags=TAGS,
        parameters=[ODDS_INPUTS],
        responses=ProcedureOdds,
    )
    def get(self, request: Request, book: str, procedure_id: str) -> Response:
        """The odds look as far as the next choice or later turn."""
        procedure = procedure_or_404(book, procedure_id).rule
        defaults = {wanted.id: wanted.default for wanted in procedure.inputs}
        form = InputsForm(procedure, defaults | request.query_params.dict())
        if not form.is_valid():
            raise ValidationError({name: str(errors[0]) for name, errors in form.errors.items()})
        odds = odds_of(procedure, begin(procedure, form.inputs))
        return answer(ProcedureOdds([OutcomeChance(name, float(odd), str(odd)) for name, odd in odds.items()]))
