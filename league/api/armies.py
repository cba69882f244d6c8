"""Army lists: checked for anyone, and stored for whoever is logged in."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated, Any

import msgspec
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiExample, extend_schema
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import campaigns_visible_to
from league.api.base import ApiView, Body, answer, created, page_of
from league.api.bodies import read_body
from league.api.examples import example
from league.api.files import REFUSALS, FileView
from league.api.links import link_to
from league.api.pagination import ChangesQuery
from league.api.queries import read_query
from league.armies import services
from league.armies.models import ArmyList
from league.armies.selectors import (
    campaign_conditions,
    campaigns_to_write_for,
    conditions_for,
    lists_of,
    lists_visible_to,
    own_conditions,
)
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


class ArmyListSettings(Body):
    """What is left out stays as it is."""

    shared: Annotated[bool, Meta(description="Whether anyone with the link can read it.")] | UnsetType = UNSET
    campaign: Annotated[int, Meta(description="One that you play in or organise.")] | UnsetType | None = UNSET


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


def _described(request: Request, rows: list[ArmyList]) -> list[StoredArmyList]:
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
        described.append(stored)
    return described


def _created(request: Request, row: ArmyList) -> Response:
    (stored,) = _described(request, [row])
    return created(stored)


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
        query, army = read_query(request, CheckQuery), read_army(read_body(request))
        conditions = own_conditions(army)
        if "campaign" in query:
            conditions = campaign_conditions(
                get_object_or_404(campaigns_visible_to(request.user), pk=query["campaign"])
            )
        army = replace(army, limit=query.get("limit", army.limit))
        opponents = [Army(faction=query["against"])] if "against" in query else []
        return answer(describe_check(army, conditions.check(army, opponents)))


class ArmyListsView(ApiView):
    permission_classes = [IsAuthenticated]
    ordering = ("-created_at", "-id")

    @extend_schema(
        operation_id="army_lists_list",
        summary="List your army lists",
        tags=TAGS,
        parameters=[ChangesQuery],
        responses=page_of(StoredArmyList),
    )
    def get(self, request: Request) -> Response:
        """The newest first."""
        lists = self.changed(lists_of(request.user), "updated_at")
        return self.page(lists, lambda rows: _described(request, rows))

    @extend_schema(
        summary="Save an army list", tags=TAGS, request=LIST_FILE, responses={201: StoredArmyList}, examples=[EXAMPLE]
    )
    def post(self, request: Request) -> Response:
        """Takes a list file, and saves it whether or not it is legal."""
        return _created(request, services.create_list(army=read_army(self.raw_body()), by=self.by))


class ArmyListView(ApiView):
    @extend_schema(summary="Read an army list", tags=TAGS, responses=StoredArmyList)
    def get(self, request: Request, list_id: int) -> Response:
        """Your own, or one that its owner has shared."""
        return answer(_described(request, [get_object_or_404(lists_visible_to(request.user), pk=list_id)])[0])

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
        revision, army = self.query(RevisionQuery).get("revision"), read_army(self.raw_body())
        row = services.change_list(list_id=list_id, change=lambda _: army, by=self.by, revision=revision)
        return answer(_described(request, [row])[0])

    @extend_schema(
        summary="Share an army list, or write it for a campaign",
        tags=TAGS,
        parameters=[RevisionQuery],
        request=ArmyListSettings,
        responses=StoredArmyList,
        examples=[example("Share it", shared=True)],
    )
    def patch(self, request: Request, list_id: int) -> Response:
        """A campaign's rules and charts take the place of the list's books. The campaign does not see the list."""
        revision, settings = self.query(RevisionQuery).get("revision"), msgspec.to_builtins(self.body(ArmyListSettings))
        if settings.get("campaign") is not None:
            settings["campaign"] = get_object_or_404(campaigns_to_write_for(request.user), pk=settings["campaign"])
        row = services.change_list(list_id=list_id, change=lambda army: army, by=self.by, revision=revision, **settings)
        return answer(_described(request, [row])[0])

    @extend_schema(summary="Delete an army list", tags=TAGS, responses={204: None})
    def delete(self, request: Request, list_id: int) -> Response:
        """Only its owner can."""
        services.delete_list(list_id=get_object_or_404(lists_of(request.user), pk=list_id).pk, by=self.by)
        return Response(status=HTTPStatus.NO_CONTENT)


class CopyArmyListView(ApiView):
    @extend_schema(
        operation_id="army_lists_copy",
        summary="Copy an army list",
        tags=TAGS,
        request=None,
        responses={201: StoredArmyList},
    )
    def post(self, request: Request, list_id: int) -> Response:
        """Your own, or one that its owner has shared. Only you can see the copy."""
        row = get_object_or_404(lists_visible_to(request.user), pk=list_id)
        return _created(request, services.copy_list(original=row, by=self.by))
