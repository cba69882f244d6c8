"""Points that an organiser gives to an entry, or takes from it."""

from datetime import datetime
from typing import Annotated

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Body, answer, page_of
from league.api.campaigns.scoring import TAGS
from league.api.campaigns.views import InCampaignView
from league.api.events.work import CampaignWork, accepted
from league.api.examples import example
from league.api.links import link_to
from league.api.pagination import ChangesQuery
from league.api.values import MAX_ID, Id, username
from league.campaigns.models import Campaign
from league.standings.models import Adjustment
from league.standings.organising import MAX_ADJUSTMENT, MAX_REASON, adjust_points, remove_adjustment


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


class AdjustmentQuery(ChangesQuery):
    entry = serializers.IntegerField(required=False, min_value=1, max_value=MAX_ID)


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
            url=link_to(self.request, "api:adjustment", self.kwargs["campaign_id"], row.pk),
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
        rows = self.changed(rows, "created_at", "removed_at")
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
