"""What the squads that are behind are owed, and paying it. The rule is among a campaign's settings."""

from typing import Annotated

from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Body, only_page, page_of
from league.api.campaigns.entries import TAGS
from league.api.campaigns.views import InCampaignView
from league.api.examples import example
from league.api.values import Id
from league.campaigns.models import MAX_ENTRIES
from league.catch_up.services import pay_catch_up
from league.catch_up.sums import Grant, grants_in


class CatchUpGrant(Struct):
    entry: int
    name: str
    earned: int
    cap: int
    paid: Annotated[int, Meta(description="All that it has had before.")]
    due: int
    reason: str


class CatchUpPayment(Body):
    entries: Annotated[list[Id], Meta(max_length=MAX_ENTRIES)]


def _describe(grant: Grant) -> CatchUpGrant:
    return CatchUpGrant(grant.entry.pk, grant.entry.name, grant.earned, grant.cap, grant.paid, grant.due, grant.reason)


class CatchUpView(InCampaignView):
    is_about_squads = True

    @extend_schema(
        operation_id="catch_up_list",
        summary="List the squads that are behind",
        tags=TAGS,
        responses=page_of(CatchUpGrant),
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        return only_page(map(_describe, grants_in(self.campaign(campaign_id))))

    @extend_schema(
        operation_id="catch_up_pay",
        summary="Pay catch-up",
        tags=TAGS,
        request=CatchUpPayment,
        responses=page_of(CatchUpGrant),
        examples=[example("Two entries", entries=[12, 15])],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        """Pay these entries what they are due, and list the grants that were paid. A repeat finds nothing due."""
        campaign, body = self.organised(campaign_id), self.body(CatchUpPayment)
        return only_page(map(_describe, pay_catch_up(campaign_id=campaign.pk, entry_ids=body.entries, by=self.by)))
