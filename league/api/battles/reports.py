"""Reporting a battle, and agreeing the report."""

from http import HTTPStatus
from typing import Annotated, Any, Literal

from django.db.models import Exists, OuterRef
from msgspec import Meta, Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import battles_visible_to
from league.api.base import ApiView, Body, answer
from league.api.battles.filings import EXAMPLE, FiledReport, Id, Nonce, Reason, Version, as_filed, read_report
from league.api.battles.operations import operation
from league.api.battles.serializers import BattleSerializer, sides_with_aftermaths
from league.api.links import link_to
from league.api.pagination import KeysetPagination, PageQuery
from league.battles import services
from league.battles.models import Battle, Side
from league.battles.selectors import part_in
from league.campaigns.pages import campaign_or_404, user_of

TAG = "battles"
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


class BattleQuery(PageQuery):
    state = serializers.ChoiceField(Battle.State.values, required=False)
    entry = serializers.IntegerField(min_value=1, max_value=2**53, required=False)
    squad = serializers.IntegerField(min_value=1, max_value=2**53, required=False)
    fixture = serializers.IntegerField(min_value=1, max_value=2**53, required=False)
    updated_since = serializers.DateTimeField(required=False, help_text="A withdrawn report is simply gone.")


class BattlePageSerializer(serializers.Serializer[Any]):
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = BattleSerializer(many=True)


def battle_answer(request: Request, battle_id: int, status: int = HTTPStatus.OK) -> Response:
    battle = Battle.objects.prefetch_related(sides_with_aftermaths()).get(pk=battle_id)
    data = BattleSerializer(battle, context={"request": request}).data
    return Response(data, status, headers={"Location": data["url"]} if status == HTTPStatus.CREATED else None)


class BattlesView(ApiView):
    ordering = ("-played_at", "id")

    @operation(TAG, "list_battles", "List a campaign's battles", BattlePageSerializer, parameters=[BattleQuery])
    def get(self, request: Request, campaign_id: int) -> Response:
        """The last played first. Only a `confirmed` battle counts. A draft is only for its sides and the organisers."""
        battles = battles_visible_to(request.user).filter(campaign=campaign_or_404(request, campaign_id))
        asked = self.query(BattleQuery)
        lookups = {"state": "state", "fixture": "fixture", "updated_since": "updated_at__gte"}
        battles = battles.filter(**{lookup: asked[name] for name, lookup in lookups.items() if name in asked})
        if side := {name: asked[name] for name in ("entry", "squad") if name in asked}:
            battles = battles.filter(Exists(Side.objects.filter(battle=OuterRef("pk"), **side)))
        pages = KeysetPagination()
        found = pages.paginate_queryset(battles.prefetch_related(sides_with_aftermaths()), request, self)
        return pages.get_paginated_response(BattleSerializer(found, many=True, context={"request": request}).data)

    @operation(
        TAG,
        "report_battle",
        "Report a battle",
        BattleSerializer,
        status=HTTPStatus.CREATED,
        takes=NewBattle,
        example={"report": EXAMPLE, "nonce": "5eed"},
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        """As one of its players, or an organiser. Each squad is taken as it stood when the game began."""
        campaign, body = campaign_or_404(request, campaign_id), self.body(NewBattle)
        fixture = campaign.fixtures.filter(pk=body.fixture).first() if body.fixture else None
        battle = services.report_battle(
            campaign_id=campaign.pk,
            report=read_report(body.report, campaign, fixture),
            by=user_of(request),
            fixture_id=body.fixture,
            submit=body.action != "draft",
            confirm=body.action == "record",
            nonce=body.nonce,
        )
        return battle_answer(request, battle.pk, HTTPStatus.CREATED)


class BattleView(ApiView):
    @operation(TAG, "read_battle", "Read a battle", BattleSerializer)
    def get(self, request: Request, battle_id: int) -> Response:
        return battle_answer(request, part_in(request.user, battle_id).battle.pk)


class ReportView(ApiView):
    @operation(TAG, "read_report", "Read a battle's report, as it would be sent", StandingReport)
    def get(self, request: Request, battle_id: int) -> Response:
        battle = part_in(request.user, battle_id).battle
        return answer(StandingReport(battle.version, as_filed(battle.report)))

    @operation(
        TAG,
        "edit_report",
        "Edit a report",
        BattleSerializer,
        takes=ReportEdit,
        example={"version": 1, "report": EXAMPLE},
    )
    def put(self, request: Request, battle_id: int) -> Response:
        """Until it is confirmed. This is also how a draft is submitted. Every other side must confirm it afresh."""
        battle, body = part_in(request.user, battle_id).battle, self.body(ReportEdit)
        services.edit_report(
            battle_id=battle.pk,
            version=body.version,
            report=read_report(body.report, battle.campaign, battle.fixture, battle),
            by=user_of(request),
            submit=body.action != "draft",
            confirm=body.action == "record",
            nonce=body.nonce,
        )
        return battle_answer(request, battle.pk)


class ConfirmView(ApiView):
    @operation(
        TAG,
        "confirm_battle",
        "Confirm a report",
        BattleAgreement,
        status=HTTPStatus.ACCEPTED,
        takes=BattleConfirmation,
        example={"version": 1, "nonce": "c0ffee"},
    )
    def post(self, request: Request, battle_id: int) -> Response:
        """The last side to agree, or an organiser, confirms the battle. A worker then rolls each aftermath."""
        part, body = part_in(request.user, battle_id), self.body(BattleConfirmation)
        battle = services.confirm_battle(
            battle_id=battle_id,
            version=body.version,
            by=user_of(request),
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
    @operation(
        TAG,
        "dispute_battle",
        "Dispute a report",
        BattleSerializer,
        takes=BattleReason,
        example={"version": 1, "reason": "It was a draw."},
    )
    def post(self, request: Request, battle_id: int) -> Response:
        """It then waits for an edit, a change of mind, or an organiser."""
        battle, body = part_in(request.user, battle_id).battle, self.body(BattleReason)
        services.dispute_battle(battle_id=battle.pk, version=body.version, reason=body.reason, by=user_of(request))
        return battle_answer(request, battle_id)


class WithdrawView(ApiView):
    @operation(
        TAG,
        "withdraw_report",
        "Withdraw a report",
        None,
        status=HTTPStatus.NO_CONTENT,
        takes=BattleVersion,
        example={"version": 1},
    )
    def post(self, request: Request, battle_id: int) -> Response:
        """Delete a battle that is not confirmed, as whoever reported it or as an organiser."""
        battle, body = part_in(request.user, battle_id).battle, self.body(BattleVersion)
        services.withdraw_report(battle_id=battle.pk, version=body.version, by=user_of(request))
        return Response(status=HTTPStatus.NO_CONTENT)
