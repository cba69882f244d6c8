"""A player's own squads: listed, founded and copied."""

import random
from datetime import datetime
from typing import Annotated, get_args

from drf_spectacular.utils import OpenApiExample, extend_schema
from msgspec import Meta, Struct
from msgspec.structs import replace
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView, created, page_of
from league.api.files import EXAMPLE_SQUAD
from league.api.links import link_to
from league.api.pagination import ChangesQuery
from league.api.squads.access import TAGS, DestinationQuery, destination_of, visible_squad
from league.api.squads.sheet import SquadSheet, describe_squad
from league.api.values import MAX_ID
from league.campaigns.models import entry_of
from rosters.founding.starts import with_free_leader
from rosters.models import Squad
from rosters.selectors import squads_of
from rosters.services import copy_squad, found_squad
from rules.engine import squad as engine
from rules.engine.offers.suggestion import suggest_squad
from rules.engine.pack.pack import Pack
from rules.engine.problems import Refused, refuse
from rules.files.squad_file import read_squad
from rules.files.squad_schema import SquadFile


class OwnSquad(Struct):
    id: int
    name: str
    ruleset: str
    faction: str
    campaign: int | None
    entry: int | None
    phase: engine.Phase
    rating: int
    funds: int
    models: int
    position: Annotated[int, Meta(description="That of its journal's last entry.")]
    updated_at: datetime
    url: str
    html_url: str


class OwnSquadsQuery(ChangesQuery):
    phase = serializers.ChoiceField(get_args(engine.Phase), required=False)
    campaign = serializers.IntegerField(required=False, min_value=0, max_value=MAX_ID, help_text="Its present one.")


class FoundingQuery(DestinationQuery):
    suggest = serializers.BooleanField(default=False, help_text="Fill a file that has no members with a legal squad.")
    leave_out = serializers.BooleanField(default=False, help_text="Drop what the rules do not know, and carry on.")


def _row(request: Request, squad: Squad) -> OwnSquad:
    entry = entry_of(squad)
    return OwnSquad(
        id=squad.pk,
        name=squad.name,
        ruleset=squad.pack.ruleset.id,
        faction=squad.faction.name,
        campaign=entry.campaign_id if entry else None,
        entry=entry.pk if entry else None,
        phase=squad.phase,  # type: ignore[arg-type]
        rating=squad.rating,
        funds=squad.funds,
        models=squad.model_count,
        position=squad.position,
        updated_at=squad.updated_at,
        url=link_to(request, "api:squad", squad.pk),
        html_url=link_to(request, "squad", squad.pk),
    )


def _started(pack: Pack, draft: engine.Squad, *, suggest: bool) -> engine.Squad:
    is_empty = draft.is_founding and not draft.members and draft.budget <= engine.MAX_FUNDS
    if suggest and not is_empty:
        limit = pack.money(engine.MAX_FUNDS)
        raise Refused.because(f"A suggestion needs a new {pack.words.squad} with no members, and at most {limit}.")
    if suggest:
        return suggest_squad(pack, draft, random.choice)
    return with_free_leader(pack, draft) if is_empty else draft


class OwnSquadsView(ApiView):
    permission_classes = [IsAuthenticated]
    ordering = ("-created_at", "-id")
    keeps_within_reach = True

    @extend_schema(
        operation_id="squads_list",
        summary="List your squads",
        tags=TAGS,
        parameters=[OwnSquadsQuery],
        responses=page_of(OwnSquad),
    )
    def get(self, request: Request) -> Response:
        """The newest first, drafts included."""
        query = self.query(OwnSquadsQuery)
        lookups = {"phase": "phase", "campaign": "entry__campaign", "updated_since": "updated_at__gte"}
        wanted = {lookup: query[name] for name, lookup in lookups.items() if name in query}
        return self.page(squads_of(self.by).filter(**wanted), lambda rows: [_row(request, r) for r in rows])

    @extend_schema(
        operation_id="squads_found",
        summary="Found a squad",
        tags=TAGS,
        parameters=[FoundingQuery],
        request=SquadFile,
        responses={201: SquadSheet},
        examples=[
            OpenApiExample("From a squad file", EXAMPLE_SQUAD, request_only=True),
            OpenApiExample("Empty", {"ruleset": "world-in-arms", "faction": "Orks"}, request_only=True),
        ],
    )
    def post(self, request: Request) -> Response:
        """Takes a squad file, as JSON or YAML, and makes a draft, which need not be legal yet.

        An empty one gets its leader, if there is only one to be had and it costs nothing.
        """
        query = self.query(FoundingQuery)
        destination, terms = destination_of(request, query)
        read = read_squad(self.raw_body(), terms.pack if terms else None)
        refuse(() if query["leave_out"] else read.problems)
        draft = replace(read.squad, budget=terms.budget) if terms else read.squad
        draft = _started(read.pack, draft, suggest=query["suggest"])
        squad = found_squad(pack=read.pack, draft=draft, owner=self.by, destination=destination)
        return created(describe_squad(request, squad))


class CopySquadView(ApiView):
    @extend_schema(
        operation_id="squads_copy",
        summary="Copy a squad",
        tags=TAGS,
        parameters=[DestinationQuery],
        request=None,
        responses={201: SquadSheet},
    )
    def post(self, request: Request, squad_id: int) -> Response:
        """Gives you a draft of any squad that you can read. Outsiders get it without its campaign's own rules."""
        original = visible_squad(request, squad_id)
        destination, _ = destination_of(request, self.query(DestinationQuery))
        return created(describe_squad(request, copy_squad(squad=original, by=self.by, destination=destination)))
