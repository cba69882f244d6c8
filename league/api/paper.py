"""Whatever the pages print."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import DownloadView
from league.api.squads.access import visible_squad
from league.armies.paper import list_pdf
from league.armies.selectors import lists_visible_to
from league.campaigns.pages import campaign_or_404
from league.nights.pages import night_or_404
from league.paper.games import night_pdf, round_pdf
from league.paper.squads import squad_pdf
from rosters.paper.rendering import MEDIA_TYPE
from rosters.paper.sizes import Paper
from rosters.paper.squads import member_cards, roster_sheet
from rules.engine.problems import Refused

PAPER = OpenApiParameter(
    "paper", enum=Paper.values, description="By default, the usual size in the campaign's time zone, or else A4."
)
PDF = {(200, MEDIA_TYPE): OpenApiTypes.BINARY}


class PrintedView(DownloadView):
    def handle_exception(self, exc: Exception) -> Response:
        """All that can be refused is the size of paper, which is a bad query parameter."""
        return super().handle_exception(ValidationError(str(exc)) if isinstance(exc, Refused) else exc)


class SheetView(PrintedView):
    @extend_schema(summary="Print a squad's roster sheet", parameters=[PAPER], responses=PDF)
    def get(self, request: Request, squad_id: int) -> HttpResponse:
        """Its members, its holdings, its rating as a sum, and the rules that it uses."""
        return squad_pdf(request, visible_squad(request, squad_id), roster_sheet)


class CardsView(PrintedView):
    @extend_schema(summary="Print a squad's cards", parameters=[PAPER], responses=PDF)
    def get(self, request: Request, squad_id: int) -> HttpResponse:
        """A card to cut out for each member, and then the rules that the squad uses."""
        return squad_pdf(request, visible_squad(request, squad_id), member_cards)


class RoundView(PrintedView):
    @extend_schema(operation_id="print_round", summary="Print a round's pairings", parameters=[PAPER], responses=PDF)
    def get(self, request: Request, campaign_id: int, number: int) -> HttpResponse:
        return round_pdf(request, campaign_or_404(request, campaign_id), number)


class NightView(PrintedView):
    @extend_schema(
        operation_id="print_night",
        summary="Print a night's pairings",
        tags=["club nights"],
        parameters=[PAPER],
        responses=PDF,
    )
    def get(self, request: Request, night_id: int) -> HttpResponse:
        return night_pdf(request, night_or_404(request, night_id))


class ArmyListView(PrintedView):
    @extend_schema(
        operation_id="army_lists_print",
        summary="Print an army list",
        tags=["army lists"],
        parameters=[PAPER],
        responses=PDF,
    )
    def get(self, request: Request, list_id: int) -> HttpResponse:
        """Your own, or one that its owner has shared."""
        return list_pdf(request, get_object_or_404(lists_visible_to(request.user), pk=list_id))
