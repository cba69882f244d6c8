"""Army lists: checked for anyone, and stored for whoever is logged in."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated, Any

import msgspec
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiExample, extend_schema
from msgspec import Meta, Struct
from msgspec.structs import replace
from rest_framework import serializers
from rest_framework.parsers import BaseParser
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from league.access import campaigns_visible_to
from league.api.files import REFUSALS, FileView, read_body
from league.api.links import link_to
from league.api.pagination import KeysetPagination, PageQuery
from league.armies import services
from league.armies.models import ArmyList
from league.armies.selectors import (
    campaign_conditions,
    conditions_for,
    lists_of,
    lists_visible_to,
    own_conditions,
)
from league.campaigns.pages import user_of
from rules.engine.armies.army import MAX_POINTS, Army
from rules.engine.armies.verdict import ArmyVerdict, Breach
from rules.engine.roster.prices import Line
from rules.engine.squad import MAX_NAME
from rules.files.armies import read_army

TAGS = ["army lists"]
LIST_FILE = {"application/json": Army}
EXAMPLE = OpenApiExample(
    "A detachment of vehicles",
    {
        "name": "Steel Fist",
        "books": ["on-your-tabletop"],
        "limit": 500,
        "detachments": [
            {
                "chart": "spearhead",
                "units": [
                    {"name": "Tanks", "slot": "Spearhead Squadron", "points": 300, "models": 2, "traits": ["Tank"]},
                    {"name": "Ancient", "slot": "Elites", "points": 100, "traits": ["Walker", "Iron Warlord"]},
                ],
            }
        ],
    },
    request_only=True,
)


class ArmyProblem(Struct):
    code: str
    message: str
    detachment: Annotated[int | None, Meta(description="Counted from 1.")]
    unit: str | None
    article: Annotated[str | None, Meta(description="The rule's key in the library, as `book/id`.")]


class PricedUnit(Struct):
    detachment: int
    name: str
    points: int
    lines: list[Line]


class ArmyCheck(Struct):
    legal: bool
    points: int
    limit: int | None
    units: list[PricedUnit]
    problems: list[ArmyProblem]
    notes: Annotated[list[ArmyProblem], Meta(description="Undecided, or a likely slip. These leave a list legal.")]


class StoredArmyList(Struct):
    id: int
    revision: int
    shared: bool
    campaign: Annotated[int | None, Meta(description="The one whose rules it is checked against.")]
    updated_at: datetime
    url: str
    html_url: str
    army: Army
    check: ArmyCheck


class ArmyListPage(Struct):
    next: str | None
    previous: str | None
    results: list[StoredArmyList]


class CheckQuery(serializers.Serializer[Any]):
    limit = serializers.IntegerField(
        required=False, min_value=0, max_value=MAX_POINTS, help_text="In points. Default: the list's own."
    )
    against = serializers.CharField(required=False, max_length=MAX_NAME, help_text="The opposing army's faction.")
    campaign = serializers.IntegerField(
        required=False, help_text="A public or unlisted campaign, whose rules and charts replace the list's books."
    )


class RevisionQuery(serializers.Serializer[Any]):
    revision = serializers.IntegerField(required=False, help_text="Answer 409 unless the list is still at this one.")


def _query(request: Request, kind: type[serializers.Serializer[Any]]) -> dict[str, Any]:
    query = kind(data=request.query_params)
    query.is_valid(raise_exception=True)
    return dict(query.validated_data)


def _problem(breach: Breach) -> ArmyProblem:
    return ArmyProblem(breach.code, breach.message, breach.detachment, breach.member, breach.article or None)


def describe_check(army: Army, verdict: ArmyVerdict) -> ArmyCheck:
    units = [
        PricedUnit(checked.number, unit.name, price.total, list(price.lines))
        for typed, checked in zip(army.detachments, verdict.detachments, strict=True)
        for unit, price in zip(typed.units, checked.prices, strict=True)
    ]
    problems, notes = list(map(_problem, verdict.problems)), list(map(_problem, verdict.notes))
    return ArmyCheck(verdict.legal, verdict.points, verdict.limit, units, problems, notes)


def _described(request: Request, rows: list[ArmyList]) -> list[Any]:
    described = []
    for row, conditions in zip(rows, conditions_for(request.user, rows).values(), strict=True):
        stored = StoredArmyList(
            id=row.pk,
            revision=row.revision,
            shared=row.shared,
            campaign=conditions.campaign.pk if conditions.campaign else None,
            updated_at=row.updated_at,
            url=link_to(request, "api:army-list", row.pk),
            html_url=link_to(request, "army-list", row.pk),
            army=row.army,
            check=describe_check(row.army, conditions.check(row.army)),
        )
        described.append(msgspec.to_builtins(stored))
    return described


class CheckView(FileView):
    @extend_schema(
        operation_id="army_lists_check",
        summary="Price and check an army list",
        tags=TAGS,
        parameters=[CheckQuery],
        request=Army,
        responses={200: ArmyCheck, **REFUSALS},
        examples=[EXAMPLE],
    )
    def post(self, request: Request) -> Response:
        """Takes a list file, as JSON or YAML. An illegal list gets a 200 too, with every problem listed."""
        query, army = _query(request, CheckQuery), read_army(read_body(request))
        conditions = own_conditions(army)
        if "campaign" in query:
            conditions = campaign_conditions(
                get_object_or_404(campaigns_visible_to(request.user), pk=query["campaign"])
            )
        army = replace(army, limit=query.get("limit", army.limit))
        opponents = [Army(faction=query["against"])] if "against" in query else []
        return Response(msgspec.to_builtins(describe_check(army, conditions.check(army, opponents))))


class FileParser(BaseParser):
    """Keeps the body as it came. A session's CSRF check parses it first, and would leave none for the file reader."""

    media_type = "*/*"

    def parse(self, stream: Any, media_type: str | None = None, parser_context: Any = None) -> dict[str, bytes]:
        return {"file": read_body(parser_context["request"])}


def _sent_army(request: Request) -> Army:
    return read_army(request.data.get("file") or read_body(request))


class ArmyListsView(APIView):
    parser_classes = [FileParser]
    permission_classes = [IsAuthenticated]
    ordering = ("-created_at", "-id")

    @extend_schema(
        operation_id="army_lists_list",
        summary="List your army lists",
        tags=TAGS,
        parameters=[PageQuery],
        responses=ArmyListPage,
    )
    def get(self, request: Request) -> Response:
        """The newest first."""
        pages = KeysetPagination()
        rows = pages.paginate_queryset(lists_of(request.user), request, self)
        return pages.get_paginated_response(_described(request, rows))

    @extend_schema(
        summary="Save an army list", tags=TAGS, request=LIST_FILE, responses={201: StoredArmyList}, examples=[EXAMPLE]
    )
    def post(self, request: Request) -> Response:
        """Takes a list file, and saves it whether or not it is legal."""
        row = services.create_list(army=_sent_army(request), by=user_of(request))
        (stored,) = _described(request, [row])
        return Response(stored, HTTPStatus.CREATED, headers={"Location": stored["url"]})


class ArmyListView(APIView):
    parser_classes = [FileParser]

    @extend_schema(summary="Read an army list", tags=TAGS, responses=StoredArmyList)
    def get(self, request: Request, list_id: int) -> Response:
        """Your own, or one that its owner has shared."""
        return Response(_described(request, [get_object_or_404(lists_visible_to(request.user), pk=list_id)])[0])

    @extend_schema(
        summary="Replace an army list",
        tags=TAGS,
        parameters=[RevisionQuery],
        request=LIST_FILE,
        responses=StoredArmyList,
        examples=[EXAMPLE],
    )
    def put(self, request: Request, list_id: int) -> Response:
        """Takes a whole list file."""
        revision, army = _query(request, RevisionQuery).get("revision"), _sent_army(request)
        row = services.change_list(list_id=list_id, change=lambda _: army, by=user_of(request), revision=revision)
        return Response(_described(request, [row])[0])

    @extend_schema(summary="Delete an army list", tags=TAGS, responses={204: None})
    def delete(self, request: Request, list_id: int) -> Response:
        """Only its owner can."""
        services.delete_list(list_id=get_object_or_404(lists_of(request.user), pk=list_id).pk, by=user_of(request))
        return Response(status=HTTPStatus.NO_CONTENT)
