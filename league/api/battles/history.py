"""What a battle keeps: each step in its life, and the squads as they stood."""

from datetime import datetime
from typing import Annotated

from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView, answer, page_of
from league.api.battles.filings import FiledReport, as_filed
from league.api.battles.reports import TAGS
from league.api.pagination import PageQuery
from league.api.values import username
from league.battles.lineups import lineup_of
from league.battles.models import FIRST_DRAFT, Revision
from league.battles.pages import part_or_404
from rules.engine.roster.fighter import Fighter


class BattleRevision(Struct):
    """One step in a battle's life, with the report as that step left it."""

    number: Annotated[int, Meta(description=f"From 1. Drafts are private, and are numbered from {FIRST_DRAFT}.")]
    kind: Annotated[str, Meta(description=f"One of: {', '.join(Revision.Kind.values)}.")]
    by: str | None
    automatic: Annotated[bool, Meta(description="A confirmation that nobody gave: its time ran out.")]
    own_interest: Annotated[bool, Meta(description="An organiser acted on their own game.")]
    table_only: bool
    reason: str
    created_at: datetime
    report: FiledReport


class FieldedMember(Struct):
    key: str
    name: str
    unit: str
    count: int
    xp: int
    can_fight: bool
    items: list[str]
    injuries: list[str]


class FieldedRoster(Struct):
    """A squad as it stood for a battle. Units, items and injuries are ids in the catalogue."""

    name: str
    rating: int | None
    leader: str | None
    members: list[FieldedMember]


def _revision(step: Revision) -> BattleRevision:
    return BattleRevision(
        number=step.number,
        kind=step.kind,
        by=username(step.by),
        automatic=step.automatic,
        own_interest=step.own_interest,
        table_only=step.table_only,
        reason=step.reason,
        created_at=step.created_at,
        report=as_filed(step.report),
    )


def _member(fighter: Fighter) -> FieldedMember:
    member, items = fighter.member, [item.id for item in fighter.items]
    return FieldedMember(
        fighter.key, fighter.name, member.unit, member.count, member.xp, fighter.can_fight, items, [*member.injuries]
    )


class RevisionsView(ApiView):
    ordering = ("id",)

    @extend_schema(
        operation_id="list_revisions",
        summary="List a battle's revisions",
        tags=TAGS,
        parameters=[PageQuery],
        responses=page_of(BattleRevision),
    )
    def get(self, request: Request, battle_id: int) -> Response:
        revisions = part_or_404(request, battle_id).revisions
        return self.page(revisions, lambda steps: [_revision(step) for step in steps])


class RevisionView(ApiView):
    @extend_schema(
        operation_id="read_revision", summary="Read a revision of a battle", tags=TAGS, responses=BattleRevision
    )
    def get(self, request: Request, battle_id: int, number: int) -> Response:
        revisions = part_or_404(request, battle_id).revisions
        return answer(_revision(get_object_or_404(revisions, number=number)))


class RosterView(ApiView):
    @extend_schema(
        operation_id="read_fielded_roster",
        summary="Read a side's squad as it stood",
        tags=TAGS,
        responses=FieldedRoster,
    )
    def get(self, request: Request, battle_id: int, entry_id: int) -> Response:
        battle = part_or_404(request, battle_id).battle
        lineup = next((lineup_of(battle, side) for side in battle.sides.all() if side.entry_id == entry_id), None)
        if lineup is None or lineup.roster is None:
            raise Http404
        members = [_member(fighter) for fighter in lineup.roster.fighters]
        return answer(FieldedRoster(lineup.name, lineup.rating, lineup.leader or None, members))
