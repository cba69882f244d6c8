"""Reporting a battle, and agreeing the report."""

from http import HTTPStatus
from typing import Annotated, Literal

from django.db.models import Exists, OuterRef
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import battles_visible_to
from league.api.base import ApiView, Body, answer, created, page_of
from league.api.battles.description import BattleDetails, describe_battle, read_battle, with_sides
from league.api.battles.filings import EXAMPLE, FiledReport, Nonce, Reason, Version, as_filed, read_report
from league.api.examples import example
from league.api.links import link_to
from league.api.pagination import ChangesQuery
from league.api.values import MAX_ID, Id
from league.battles import services
from league.battles.models import Battle, Side
from league.battles.pages import part_or_404
from league.campaigns.pages import campaign_or_404

TAGS = ["battles"]
Filing = Annotated[
    Literal["draft", "submit", "record"], Meta(description="With `record`, an organiser also confirms it.")
]


class NewBattle(Body, kw_only=True):
    report: FiledReport
    fixture: Annotated[Id, Meta(description="Left out, the game is unscheduled.")] | None = None
    action: Filing = "submit"
    nonce: Nonce = ""


class StandingReport(Struct):
    """Change `report`, and send this back to edit it."""

    version: int
    report: FiledReport


class ReportEdit(Body, kw_only=True):
    version: Version
    report: FiledReport
    action: Filing = "submit"
    nonce: Nonce = ""


class BattleConfirmation(Body, kw_only=True):
    version: Version
    nonce: Nonce = ""
    as_organiser: Annotated[bool, Meta(description="For every side, in a game that you played in.")] = False


class BattleAgreement(Struct):
    state: Annotated[str, Meta(description="`confirmed`, unless another side has yet to agree.")]
    version: int
    url: Annotated[str, Meta(description="What to watch: your aftermath if you have one, or else the battle.")]
    battle_url: str
    aftermath_urls: list[str]


class BattleReason(Body, kw_only=True):
    version: Version
    reason: Reason


class BattleVersion(Body, kw_only=True):
    version: Version


class BattleQuery(ChangesQuery):
    state = serializers.ChoiceField(Battle.State.values, required=False)
    entry = serializers.IntegerField(min_value=1, max_value=MAX_ID, required=False)
    squad = serializers.IntegerField(min_value=1, max_value=MAX_ID, required=False)
    fixture = serializers.IntegerField(min_value=1, max_value=MAX_ID, required=False)


class BattlesView(ApiView):
    ordering = ("-played_at", "id")

    @extend_schema(
        operation_id="list_battles",
        summary="List a campaign's battles",
        tags=TAGS,
        parameters=[BattleQuery],
        responses=page_of(BattleDetails),
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        """The last played first. Only a `confirmed` battle counts. A draft is only for its sides and the organisers."""
        battles = battles_visible_to(request.user).filter(campaign=campaign_or_404(request, campaign_id))
        asked = self.query(BattleQuery)
        lookups = {"state": "state", "fixture": "fixture", "updated_since": "updated_at__gte"}
        battles = battles.filter(**{lookup: asked[name] for name, lookup in lookups.items() if name in asked})
        if side := {name: asked[name] for name in ("entry", "squad") if name in asked}:
            battles = battles.filter(Exists(Side.objects.filter(battle=OuterRef("pk"), **side)))
        return self.page(with_sides(battles), lambda rows: [describe_battle(request, row) for row in rows])

    @extend_schema(
        operation_id="report_battle",
        summary="Report a battle",
        tags=TAGS,
        request=NewBattle,
        responses={201: BattleDetails},
        examples=[example("Report a battle", report=EXAMPLE, nonce="5eed")],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        """As one of its players, or an organiser. Each squad is taken as it stood when the game began."""
        campaign, body = campaign_or_404(request, campaign_id), self.body(NewBattle)
        fixture = campaign.fixtures.filter(pk=body.fixture).first() if body.fixture else None
        battle = services.report_battle(
            campaign_id=campaign.pk,
            report=read_report(body.report, campaign, fixture),
            by=self.by,
            fixture_id=body.fixture,
            submit=body.action != "draft",
            confirm=body.action == "record",
            nonce=body.nonce,
        )
        return created(read_battle(request, battle.pk))


class BattleView(ApiView):
    @extend_schema(operation_id="read_battle", summary="Read a battle", tags=TAGS, responses=BattleDetails)
    def get(self, request: Request, battle_id: int) -> Response:
        return answer(read_battle(request, part_or_404(request, battle_id).battle.pk))


class ReportView(ApiView):
    @extend_schema(
        operation_id="read_report",
        summary="Read a battle's report, as it would be sent",
        tags=TAGS,
        responses=StandingReport,
    )
    def get(self, request: Request, battle_id: int) -> Response:
        battle = part_or_404(request, battle_id).battle
        return answer(StandingReport(battle.version, as_filed(battle.report)))

    @extend_schema(
        operation_id="edit_report",
        summary="Edit a report",
        tags=TAGS,
        request=ReportEdit,
        responses=BattleDetails,
        examples=[example("Edit a report", version=1, report=EXAMPLE)],
    )
    def put(self, request: Request, battle_id: int) -> Response:
        """Until it is confirmed. This is also how a draft is submitted. Every other side must confirm it afresh."""
        battle, body = part_or_404(request, battle_id).battle, self.body(ReportEdit)
        services.edit_report(
            battle_id=battle.pk,
            version=body.version,
            report=read_report(body.report, battle.campaign, battle.fixture, battle),
            by=self.by,
            submit=body.action != "draft",
            confirm=body.action == "record",
            nonce=body.nonce,
        )
        return answer(read_battle(request, battle.pk))


class ConfirmView(ApiView):
    @extend_schema(
        operation_id="confirm_battle",
        summary="Confirm a report",
        tags=TAGS,
        request=BattleConfirmation,
        responses={202: BattleAgreement},
        examples=[example("Confirm a report", version=1, nonce="c0ffee")],
    )
    def post(self, request: Request, battle_id: int) -> Response:
        """The last side to agree, or an organiser, confirms the battle. A worker then rolls each aftermath."""
        part, body = part_or_404(request, battle_id), self.body(BattleConfirmation)
        battle = services.confirm_battle(
            battle_id=battle_id,
            version=body.version,
            by=self.by,
            nonce=body.nonce,
            as_organiser=body.as_organiser,
        )
        aftermaths = {
            side: link_to(request, "api:battle-aftermath", battle.pk, squad)
            for side, squad in battle.aftermaths.values_list("side", "squad")
        }
        battle_url = link_to(request, "api:battle", battle.pk)
        url = aftermaths.get(part.side.pk, battle_url) if part.side else battle_url
        agreement = BattleAgreement(str(battle.state), battle.version, url, battle_url, list(aftermaths.values()))
        return answer(agreement, HTTPStatus.ACCEPTED, location=url)


class DisputeView(ApiView):
    @extend_schema(
        operation_id="dispute_battle",
        summary="Dispute a report",
        tags=TAGS,
        request=BattleReason,
        responses=BattleDetails,
        examples=[example("Dispute a report", version=1, reason="It was a draw.")],
    )
    def post(self, request: Request, battle_id: int) -> Response:
        """It then waits for an edit, a change of mind, or an organiser."""
        battle, body = part_or_404(request, battle_id).battle, self.body(BattleReason)
        services.dispute_battle(battle_id=battle.pk, version=body.version, reason=body.reason, by=self.by)
        return answer(read_battle(request, battle_id))


class WithdrawView(ApiView):
    @extend_schema(
        operation_id="withdraw_report",
        summary="Withdraw a report",
        tags=TAGS,
        request=BattleVersion,
        responses={204: None},
        examples=[example("Withdraw a report", version=1)],
    )
    def post(self, request: Request, battle_id: int) -> Response:
        """Delete a battle that is not confirmed, as whoever reported it or as an organiser."""
        battle, body = part_or_404(request, battle_id).battle, self.body(BattleVersion)
        services.withdraw_report(battle_id=battle.pk, version=body.version, by=self.by)
        return Response(status=HTTPStatus.NO_CONTENT)
