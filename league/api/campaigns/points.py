"""What an organiser does to the table: setting the scoring, and adjusting an entry's points."""

import secrets
from datetime import datetime
from typing import Annotated

from django.db import transaction
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import lock_as_organiser
from league.api.base import Body, answer, page_of
from league.api.campaigns.values import Id, Key, Name, example, given, username
from league.api.campaigns.views import InCampaignView
from league.api.events.work import CampaignWork, accepted
from league.api.pagination import PageQuery
from league.api.scoring import ScoringSerializer
from league.campaigns.models import Campaign
from league.standings.models import Adjustment
from league.standings.rulings import MAX_ADJUSTMENT, MAX_REASON, adjust_points, change_scoring, remove_adjustment
from league.standings.scoring import MAX_BEST_OF, MAX_BONUSES, MAX_POINTS, Bonus, Scoring
from league.standings.tie_breaks import TIE_BREAKS

TAGS = ["scoring"]
Points = Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_POINTS)]
BonusKey = Annotated[str, Meta(pattern=r"^[0-9a-z-]+$", max_length=20)]
TieBreaks = Annotated[list[Key], Meta(max_length=len(TIE_BREAKS), description=f"Of: {', '.join(TIE_BREAKS)}.")]


class OwnBonus(Body, kw_only=True):
    name: Name
    points: Points
    key: Annotated[BonusKey | None, Meta(description="Reports name it by this. Send it to rename a bonus.")] = None


class ScoringChange(Body, kw_only=True):
    """What is left out stays as it is. A list takes the place of the whole list."""

    win: Points | UnsetType = UNSET
    draw: Points | UnsetType = UNSET
    loss: Points | UnsetType = UNSET
    bye: Points | UnsetType = UNSET
    forfeit_received: Points | UnsetType = UNSET
    forfeit_given: Points | UnsetType = UNSET
    leader_down: Points | UnsetType = UNSET
    objective: Points | UnsetType = UNSET
    painted: Points | UnsetType = UNSET
    own_bonuses: Annotated[list[OwnBonus], Meta(max_length=MAX_BONUSES)] | UnsetType = UNSET
    best_of: Annotated[int, Meta(ge=1, le=MAX_BEST_OF)] | UnsetType | None = UNSET
    tie_breaks: TieBreaks | UnsetType = UNSET

    def applied_to(self, scoring: Scoring) -> Scoring:
        changes = given(self)
        if self.own_bonuses is not UNSET:
            # A bonus that keeps its name keeps its key, and so the reports that ticked it.
            keys = {bonus.name: bonus.key for bonus in scoring.own_bonuses}
            changes["own_bonuses"] = tuple(
                Bonus(own.key or keys.get(own.name.strip()) or secrets.token_hex(4), own.name.strip(), own.points)
                for own in self.own_bonuses
            )
        if self.tie_breaks is not UNSET:
            changes["tie_breaks"] = tuple(self.tie_breaks)
        return replace(scoring, **changes)


class PointsAdjustment(Struct):
    """One that is removed stays readable, and counts for nothing."""

    id: int
    entry: int
    points: int
    reason: str
    by: str | None
    own_interest: Annotated[bool, Meta(description="An organiser acted on their own squad.")]
    created_at: datetime
    removed_by: str | None
    removed_at: datetime | None
    url: str


class NewPointsAdjustment(Body):
    entry: Id
    points: Annotated[int, Meta(ge=-MAX_ADJUSTMENT, le=MAX_ADJUSTMENT)]
    reason: Annotated[str, Meta(min_length=1, max_length=MAX_REASON)]


class AdjustmentQuery(PageQuery):
    entry = serializers.IntegerField(required=False, min_value=1, max_value=10**15)
    updated_since = serializers.DateTimeField(required=False, help_text="Made or removed then or later.")


class ScoringView(InCampaignView):
    @extend_schema(operation_id="scoring_read", summary="Read the scoring", tags=TAGS, responses=ScoringSerializer)
    def get(self, request: Request, campaign_id: int) -> Response:
        return Response(ScoringSerializer(self.campaign(campaign_id).scoring).data)

    @extend_schema(
        operation_id="scoring_change",
        summary="Change the scoring",
        tags=TAGS,
        request=ScoringChange,
        responses={202: ScoringSerializer},
        examples=[example("Two for a win", win=2, own_bonuses=[{"name": "Brought terrain", "points": 1}])],
    )
    def patch(self, request: Request, campaign_id: int) -> Response:
        """It applies to every game, played or to come. A worker then counts the table again."""
        campaign, body = self.organised(campaign_id), self.body(ScoringChange)
        with transaction.atomic():
            scoring = body.applied_to(lock_as_organiser(campaign.pk, self.by).scoring)
            change_scoring(campaign_id=campaign.pk, scoring=scoring, by=self.by)
        return accepted(request, campaign.pk, Response(ScoringSerializer(scoring).data))


class WithAdjustmentsView(InCampaignView):
    def adjustments(self, campaign: Campaign) -> QuerySet[Adjustment]:
        return Adjustment.objects.filter(entry__campaign=campaign).select_related("by", "removed_by")

    def describe(self, row: Adjustment) -> PointsAdjustment:
        return PointsAdjustment(
            id=row.pk,
            entry=row.entry_id,
            points=row.points,
            reason=row.reason,
            by=username(row.by),
            own_interest=row.own_interest,
            created_at=row.created_at,
            removed_by=username(row.removed_by),
            removed_at=row.removed_at,
            url=self.link("api:adjustment", self.kwargs["campaign_id"], row.pk),
        )


class AdjustmentsView(WithAdjustmentsView):
    @extend_schema(
        operation_id="adjustments_list",
        summary="List adjustments of points",
        tags=TAGS,
        parameters=[AdjustmentQuery],
        responses=page_of(PointsAdjustment),
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        rows, asked = self.adjustments(self.campaign(campaign_id)), self.query(AdjustmentQuery)
        if "entry" in asked:
            rows = rows.filter(entry=asked["entry"])
        if since := asked.get("updated_since"):
            rows = rows.filter(Q(created_at__gte=since) | Q(removed_at__gte=since))
        return self.page(rows, lambda found: [self.describe(row) for row in found])

    @extend_schema(
        operation_id="adjustments_make",
        summary="Give or take points",
        tags=TAGS,
        request=NewPointsAdjustment,
        responses={202: PointsAdjustment},
        examples=[example("A penalty", entry=12, points=-2, reason="Fielded an illegal list.")],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        """A worker then counts the table again."""
        campaign, body = self.organised(campaign_id), self.body(NewPointsAdjustment)
        entry = self.entry(campaign, body.entry)
        made = self.describe(adjust_points(entry=entry, points=body.points, reason=body.reason, by=self.by))
        return accepted(request, campaign.pk, answer(made))


class AdjustmentView(WithAdjustmentsView):
    @extend_schema(operation_id="adjustments_read", summary="Read an adjustment", tags=TAGS, responses=PointsAdjustment)
    def get(self, request: Request, campaign_id: int, adjustment_id: int) -> Response:
        return answer(self.describe(get_object_or_404(self.adjustments(self.campaign(campaign_id)), pk=adjustment_id)))

    @extend_schema(
        operation_id="adjustments_remove", summary="Remove an adjustment", tags=TAGS, responses={202: CampaignWork}
    )
    def delete(self, request: Request, campaign_id: int, adjustment_id: int) -> Response:
        adjustment = get_object_or_404(self.adjustments(self.organised(campaign_id)), pk=adjustment_id)
        remove_adjustment(adjustment=adjustment, by=self.by)
        return accepted(request, campaign_id)
