"""An organiser corrects, voids or restores a battle, and can first see all that it would change."""

from datetime import date
from typing import Annotated

import msgspec
from django.core.exceptions import PermissionDenied
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView, Body, answer
from league.api.battles.aftermaths import RosterDifference, change_of
from league.api.battles.description import BattleDetails, read_battle
from league.api.battles.filings import EXAMPLE, FiledReport, Reason, read_report
from league.api.battles.reports import BattleReason, BattleVersion
from league.api.events.work import accepted
from league.api.examples import example
from league.api.values import Key
from league.battles.corrections import Correction, Preview, correct_battle, preview_correction
from league.battles.imported_form import ImportedResultForm
from league.battles.models import Battle
from league.battles.pages import part_or_404
from league.battles.reports import MAX_SIDES
from league.battles.restoring import preview_restoring, restore_battle
from league.standings.table import Row
from rules.engine.problems import Refused
from rules.engine.squad import Result

TAGS = ["corrections"]
Stamp = Annotated[Key, Meta(description="The preview's. With it, any change since then is a 409.")]
REASON = "The wrong side was given the win."


class ImportedResult(Body, kw_only=True):
    """All that a game from a results sheet has."""

    results: Annotated[dict[Key, Result], Meta(max_length=MAX_SIDES, description="By entry.")]
    day: date | None = None
    scenario: Annotated[Key, Meta(description="Its name.")] = ""


class ProposedVoid(Body, kw_only=True):
    table_only: Annotated[bool, Meta(description="Change the standings, and leave the squads alone.")] = False


class ProposedCorrection(ProposedVoid, kw_only=True):
    """Give `report` or, for an imported game, `imported`."""

    report: FiledReport | None = None
    imported: ImportedResult | None = None


class BattleVoid(ProposedVoid, kw_only=True):
    reason: Reason
    stamp: Stamp | None = None


class BattleCorrection(ProposedCorrection, kw_only=True):
    """Give `report` or, for an imported game, `imported`."""

    reason: Reason
    stamp: Stamp | None = None


class DroppedStep(Struct):
    what: str
    why: str


class CorrectedSquad(Struct):
    squad: int
    name: str
    differences: list[RosterDifference]
    dropped: list[DroppedStep]
    unrolled: Annotated[list[str], Meta(description="Rolls that are made on saving. Here each die counts as a 4.")]


class ForeseenRow(Struct):
    rank: int
    played: int
    won: int
    drawn: int
    lost: int
    points: int


class CorrectedRow(Struct):
    name: str
    before: ForeseenRow | None
    after: ForeseenRow | None


class CorrectedPlace(Struct):
    """A place in a knockout."""

    name: str
    before: str
    after: str


class CorrectionPreview(Struct):
    squads: list[CorrectedSquad]
    table: list[CorrectedRow]
    bracket: list[CorrectedPlace]
    stamp: str


def _row(row: Row | None) -> ForeseenRow | None:
    return msgspec.convert(row, ForeseenRow, from_attributes=True) if row else None


def _shown(preview: Preview) -> Response:
    squads = [
        CorrectedSquad(
            squad=one.squad.pk,
            name=one.squad.name,
            differences=[change_of(difference) for difference in one.differences],
            dropped=[DroppedStep(what, why) for what, why in one.dropped],
            unrolled=one.unrolled,
        )
        for one in preview.squads
    ]
    table = [CorrectedRow(name, _row(before), _row(after)) for name, before, after in preview.table]
    return answer(CorrectionPreview(squads, table, [CorrectedPlace(*row) for row in preview.bracket], preview.stamp))


def _find(request: Request, battle_id: int) -> Battle:
    part = part_or_404(request, battle_id)
    if not part.organises:
        raise PermissionDenied("Only an organiser may correct, void or restore a battle.")
    return part.battle


def _correction(battle: Battle, body: ProposedCorrection) -> Correction:
    if battle.is_imported and (told := body.imported) and not body.report:
        results = {f"result-{entry}": result for entry, result in told.results.items()}
        form = ImportedResultForm({"day": told.day, "scenario": told.scenario, **results}, battle)
        return Correction(form.report(), body.table_only)
    if not battle.is_imported and body.report and not body.imported:
        return Correction(read_report(body.report, battle.campaign, battle.fixture, battle), body.table_only)
    wanted = "imported" if battle.is_imported else "report"
    raise Refused.because(f"To correct this battle, give '{wanted}' and not the other.", "bad-input")


class OrganiserView(ApiView):
    write_scope = "organise"


class CorrectionPreviewView(OrganiserView):
    @extend_schema(
        operation_id="preview_correction",
        summary="Preview a correction",
        tags=TAGS,
        request=ProposedCorrection,
        responses=CorrectionPreview,
        examples=[example("Preview a correction", report=EXAMPLE)],
    )
    def post(self, request: Request, battle_id: int) -> Response:
        """Nothing is saved, and no die is rolled."""
        correction = _correction(_find(request, battle_id), self.body(ProposedCorrection))
        return _shown(preview_correction(battle_id=battle_id, correction=correction, by=self.by))


class CorrectView(OrganiserView):
    @extend_schema(
        operation_id="correct_battle",
        summary="Correct a confirmed battle",
        tags=TAGS,
        request=BattleCorrection,
        responses={202: BattleDetails},
        examples=[example("Correct a confirmed battle", report=EXAMPLE, reason=REASON)],
    )
    def post(self, request: Request, battle_id: int) -> Response:
        """It keeps its sides, and every die that has been rolled. Each squad's later history is played again."""
        battle, body, by = _find(request, battle_id), self.body(BattleCorrection), self.by
        correction = _correction(battle, body)
        correct_battle(battle_id=battle_id, correction=correction, reason=body.reason, by=by, stamp=body.stamp)
        return accepted(request, battle.campaign_id, answer(read_battle(request, battle_id)))


class VoidPreviewView(OrganiserView):
    @extend_schema(
        operation_id="preview_void",
        summary="Preview a void",
        tags=TAGS,
        request=ProposedVoid,
        responses=CorrectionPreview,
        examples=[example("Preview a void", table_only=False)],
    )
    def post(self, request: Request, battle_id: int) -> Response:
        """Nothing is saved, and no die is rolled."""
        battle, correction = _find(request, battle_id), Correction(None, self.body(ProposedVoid).table_only)
        return _shown(preview_correction(battle_id=battle.pk, correction=correction, by=self.by))


class VoidView(OrganiserView):
    @extend_schema(
        operation_id="void_battle",
        summary="Void a battle",
        tags=TAGS,
        request=BattleVoid,
        responses={202: BattleDetails},
        examples=[example("Void a battle", reason=REASON)],
    )
    def post(self, request: Request, battle_id: int) -> Response:
        battle, body, by = _find(request, battle_id), self.body(BattleVoid), self.by
        correction = Correction(None, body.table_only)
        correct_battle(battle_id=battle.pk, correction=correction, reason=body.reason, by=by, stamp=body.stamp)
        return accepted(request, battle.campaign_id, answer(read_battle(request, battle_id)))


class RestorePreviewView(OrganiserView):
    @extend_schema(
        operation_id="preview_restoring",
        summary="Preview a restoring",
        tags=TAGS,
        request=BattleVersion,
        responses=CorrectionPreview,
        examples=[example("Preview a restoring", version=3)],
    )
    def post(self, request: Request, battle_id: int) -> Response:
        """Nothing is saved. `squads` is empty, since their aftermaths run anew only once the battle is restored."""
        battle, body = _find(request, battle_id), self.body(BattleVersion)
        return _shown(preview_restoring(battle_id=battle.pk, version=body.version, by=self.by))


class RestoreView(OrganiserView):
    @extend_schema(
        operation_id="restore_battle",
        summary="Restore a void battle",
        tags=TAGS,
        request=BattleReason,
        responses={202: BattleDetails},
        examples=[example("Restore a void battle", version=3, reason="The wrong game was voided.")],
    )
    def post(self, request: Request, battle_id: int) -> Response:
        """An aftermath that was undone runs anew, on the dice that it had: watch each side's `aftermath_url`."""
        battle, body = _find(request, battle_id), self.body(BattleReason)
        restore_battle(battle_id=battle.pk, version=body.version, reason=body.reason, by=self.by)
        return accepted(request, battle.campaign_id, answer(read_battle(request, battle_id)))
