"""How a club settles things at the table."""

from datetime import datetime
from http import HTTPStatus

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Body, answer, created, page_of
from league.api.campaigns.supplements import TAGS
from league.api.campaigns.views import InCampaignView
from league.api.examples import example
from league.api.links import link_to
from league.api.pagination import ChangesQuery
from league.api.values import Name, Text
from league.library.models import ClubRuling
from league.library.rulings import edit_ruling, withdraw_ruling, write_ruling

EXAMPLE = example("A ruling", title="Cocked dice", text="Roll a die again unless another can stand on it.")


class CampaignRuling(Struct):
    id: int
    title: str
    text: str
    changed_at: datetime
    url: str


class RulingWording(Body):
    title: Name
    text: Text


class WithRulingsView(InCampaignView):
    def describe(self, ruling: ClubRuling) -> CampaignRuling:
        url = link_to(self.request, "api:club-ruling", ruling.campaign_id, ruling.pk)
        return CampaignRuling(ruling.pk, ruling.title, ruling.text, ruling.changed_at, url)


class RulingsView(WithRulingsView):
    @extend_schema(
        operation_id="rulings_list",
        summary="List the club's rulings",
        tags=TAGS,
        parameters=[ChangesQuery],
        responses=page_of(CampaignRuling),
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        rows = self.changed(self.campaign(campaign_id).club_rulings.all(), "changed_at")
        return self.page(rows, lambda found: [self.describe(ruling) for ruling in found])

    @extend_schema(
        operation_id="rulings_write",
        summary="Write a ruling",
        tags=TAGS,
        request=RulingWording,
        responses={201: CampaignRuling},
        examples=[EXAMPLE],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        campaign, body = self.organised(campaign_id), self.body(RulingWording)
        return created(
            self.describe(write_ruling(campaign_id=campaign.pk, title=body.title, text=body.text, by=self.by))
        )


class RulingView(WithRulingsView):
    @extend_schema(operation_id="rulings_read", summary="Read a ruling", tags=TAGS, responses=CampaignRuling)
    def get(self, request: Request, campaign_id: int, ruling_id: int) -> Response:
        return answer(self.describe(get_object_or_404(self.campaign(campaign_id).club_rulings, pk=ruling_id)))

    @extend_schema(
        operation_id="rulings_rewrite",
        summary="Rewrite a ruling",
        tags=TAGS,
        request=RulingWording,
        responses=CampaignRuling,
        examples=[EXAMPLE],
    )
    def put(self, request: Request, campaign_id: int, ruling_id: int) -> Response:
        get_object_or_404(self.organised(campaign_id).club_rulings, pk=ruling_id)
        body = self.body(RulingWording)
        ruling = edit_ruling(campaign_id=campaign_id, ruling_id=ruling_id, title=body.title, text=body.text, by=self.by)
        return answer(self.describe(ruling))

    @extend_schema(operation_id="rulings_withdraw", summary="Withdraw a ruling", tags=TAGS, responses={204: None})
    def delete(self, request: Request, campaign_id: int, ruling_id: int) -> Response:
        get_object_or_404(self.organised(campaign_id).club_rulings, pk=ruling_id)
        withdraw_ruling(campaign_id=campaign_id, ruling_id=ruling_id, by=self.by)
        return Response(status=HTTPStatus.NO_CONTENT)
