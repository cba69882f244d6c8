"""The detachment charts that a campaign's organisers write for its army lists."""

from http import HTTPStatus
from typing import Annotated

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Body, answer, created, only_page, page_of
from league.api.campaigns.supplements import TAGS
from league.api.campaigns.views import InCampaignView
from league.api.examples import example
from league.api.links import link_to
from league.api.values import Name
from league.armies.chart_form import MAX_PLACES
from league.armies.charts import delete_chart, save_chart
from league.armies.models import CampaignChart
from rules.engine.armies.army import MAX_NAMES, MAX_UNITS
from rules.engine.armies.force import Terms
from rules.engine.armies.vocabulary import Chart, Place, Term
from rules.engine.trading.naming import checked_name
from rules.files.armies import list_rules

EXAMPLE = example(
    "A patrol",
    name="Border Patrol",
    places=[{"slots": ["HQ"], "least": 1, "most": 1}, {"slots": ["Troops"], "least": 1, "most": 3}],
)


class ChartLine(Body, kw_only=True):
    slots: Annotated[list[Name], Meta(min_length=1, max_length=MAX_NAMES)]
    least: Annotated[int, Meta(ge=0, le=MAX_UNITS)] = 0
    most: Annotated[int, Meta(ge=1, le=MAX_UNITS)]

    def place(self, known: Terms[Term]) -> Place:
        slots = tuple(dict.fromkeys(known.name(checked_name(slot)) for slot in self.slots))
        return Place(slots=slots, least=self.least, most=self.most)


class ChartWording(Body, kw_only=True):
    name: Name
    one_faction: bool = False
    places: Annotated[list[ChartLine], Meta(min_length=1, max_length=MAX_PLACES)]

    def chart(self) -> Chart:
        known = Terms(list_rules().slots)
        places = tuple(line.place(known) for line in self.places)
        return Chart(id="", name=checked_name(self.name), one_faction=self.one_faction, places=places)


class DetachmentChart(Struct):
    id: int
    key: Annotated[str, Meta(description="What an army list calls it, even once it has been renamed.")]
    name: str
    one_faction: bool
    places: list[ChartLine]
    url: str


class WithChartsView(InCampaignView):
    def describe(self, row: CampaignChart) -> DetachmentChart:
        chart, url = row.chart, link_to(self.request, "api:detachment-chart", row.campaign_id, row.pk)
        lines = [ChartLine(slots=list(place.slots), least=place.least, most=place.most) for place in chart.places]
        return DetachmentChart(row.pk, chart.id, chart.name, chart.one_faction, lines, url)


class ChartsView(WithChartsView):
    @extend_schema(
        operation_id="charts_list",
        summary="List the campaign's own detachment charts",
        tags=TAGS,
        responses=page_of(DetachmentChart),
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        return only_page(map(self.describe, self.campaign(campaign_id).detachment_charts.all()))

    @extend_schema(
        operation_id="charts_write",
        summary="Write a detachment chart",
        tags=TAGS,
        request=ChartWording,
        responses={201: DetachmentChart},
        examples=[EXAMPLE],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        campaign = self.organised(campaign_id)
        return created(
            self.describe(save_chart(campaign_id=campaign.pk, chart=self.body(ChartWording).chart(), by=self.by))
        )


class ChartView(WithChartsView):
    @extend_schema(operation_id="charts_read", summary="Read a detachment chart", tags=TAGS, responses=DetachmentChart)
    def get(self, request: Request, campaign_id: int, chart_id: int) -> Response:
        return answer(self.describe(get_object_or_404(self.campaign(campaign_id).detachment_charts, pk=chart_id)))

    @extend_schema(
        operation_id="charts_rewrite",
        summary="Rewrite a detachment chart",
        tags=TAGS,
        request=ChartWording,
        responses=DetachmentChart,
        examples=[EXAMPLE],
    )
    def put(self, request: Request, campaign_id: int, chart_id: int) -> Response:
        get_object_or_404(self.organised(campaign_id).detachment_charts, pk=chart_id)
        chart = self.body(ChartWording).chart()
        return answer(self.describe(save_chart(campaign_id=campaign_id, chart=chart, chart_id=chart_id, by=self.by)))

    @extend_schema(operation_id="charts_delete", summary="Delete a detachment chart", tags=TAGS, responses={204: None})
    def delete(self, request: Request, campaign_id: int, chart_id: int) -> Response:
        get_object_or_404(self.organised(campaign_id).detachment_charts, pk=chart_id)
        delete_chart(campaign_id=campaign_id, chart_id=chart_id, by=self.by)
        return Response(status=HTTPStatus.NO_CONTENT)
