"""Squad and aftermath files, examined for anyone and stored nowhere. The Structs describe the answers."""

import secrets
from typing import Annotated, Any

from drf_spectacular.utils import OpenApiExample, OpenApiResponse, extend_schema
from msgspec import Meta, Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.throttling import ScopedRateThrottle
from rest_framework.views import APIView

from league.api.authentication import BearerAuthentication
from league.api.bodies import read_body
from league.api.problems import RuleProblem
from league.api.queries import read_query
from league.api.rulesets import Profile
from rules.engine.squad import Status
from rules.files.aftermath_file import run_aftermath
from rules.files.aftermath_schema import AftermathFile
from rules.files.squad_file import read_squad
from rules.files.squad_schema import SquadFile
from rules.files.verdict import verdict_of

EXAMPLE_SQUAD = {
    "ruleset": "world-in-arms",
    "faction": "Imperial Guard",
    "name": "Pyrrhus 105th",
    "members": [
        {"unit": "Junior Officer", "name": "Halden", "equipment": ["Laspistol"]},
        {"unit": "Guardsmen", "name": "Riflemen", "count": 3, "equipment": ["Lasgun"]},
    ],
}
EXAMPLE_AFTERMATH = {
    "squad": EXAMPLE_SQUAD,
    "battle": {
        "scenario": "Search And Destroy",
        "result": "win",
        "members": {"Halden": {"kills": 1}, "Riflemen": {"out_of_action": 2}},
    },
    "dice": {"injury": {"Riflemen": [1, 5]}},
}
REFUSALS = {
    400: OpenApiResponse(description="The file cannot be read; `detail` says what is wrong, and where."),
    413: OpenApiResponse(description="The body is larger than 1 MB."),
    429: OpenApiResponse(description="Too many requests; `Retry-After` gives the seconds to wait."),
}


class VerdictMember(Struct):
    name: str
    unit: str
    count: int
    cost: Annotated[int, Meta(description="Of all its models and their equipment, without XP.")]
    xp: int
    profile: Profile
    armour_save: int | None
    invulnerable_save: int | None
    equipment: list[str]
    leader: bool


class Verdict(Struct):
    legal: bool
    name: str
    faction: str
    currency: str
    words: Annotated[dict[str, str], Meta(description="As in the catalogue.")]
    cost: int
    funds: int
    rating: int
    models: int
    members: list[VerdictMember]
    problems: list[RuleProblem]


class AftermathMember(Struct):
    name: str
    unit: str
    count: int
    xp: int
    profile: Profile
    equipment: list[str]
    injuries: list[str]
    status: Status
    misses: Annotated[int, Meta(description="The coming games that it sits out.")]
    leader: bool


class PendingChoice(Struct):
    member: str | None
    kind: str
    prompt: str
    options: list[str]


class Roll(Struct):
    member: str | None
    purpose: str
    label: str
    dice: list[int]
    outcome: str


class AftermathResult(Struct):
    name: str
    currency: str
    words: Annotated[dict[str, str], Meta(description="As in the catalogue.")]
    income: Annotated[int, Meta(description="Before upkeep.")]
    upkeep: int
    shards: int
    funds: int
    rating: int
    members: Annotated[list[AftermathMember], Meta(description="The dead and the departed too.")]
    pending: list[PendingChoice]
    rolls: list[Roll]
    log: list[str]
    legal: Annotated[bool, Meta(description="Whether the squad was legal before the game.")]
    problems: list[RuleProblem]
    squad: SquadFile
    seed: int


class SeedQuery(serializers.Serializer[Any]):
    seed = serializers.IntegerField(required=False, help_text="For dice that the file leaves out. Default: random.")


class FileView(APIView):
    # The session is never read, so there is no request to forge and no CSRF check.
    authentication_classes = [BearerAuthentication]
    throttle_classes = [ScopedRateThrottle]
    throttle_scope = "files"
    write_scope = "read"


class ValidateView(FileView):
    @extend_schema(
        operation_id="validate",
        summary="Price and check a squad",
        tags=["files"],
        request=SquadFile,
        responses={200: Verdict, **REFUSALS},
        examples=[OpenApiExample("A new squad", EXAMPLE_SQUAD, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        """Takes a squad file, as JSON or YAML. An illegal squad gets a 200 too, with every problem listed."""
        return Response(verdict_of(read_squad(read_body(request))))


class AftermathView(FileView):
    @extend_schema(
        operation_id="aftermath",
        summary="Run the post-game sequence",
        tags=["files"],
        parameters=[SeedQuery],
        request=AftermathFile,
        responses={200: AftermathResult, **REFUSALS},
        examples=[OpenApiExample("A win, with two casualties", EXAMPLE_AFTERMATH, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        """Takes an aftermath file, as JSON or YAML. Real choices are not made, but listed under `pending`."""
        query = read_query(request, SeedQuery)
        return Response(run_aftermath(read_body(request), query.get("seed", secrets.randbelow(10**9))))
