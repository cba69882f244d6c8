from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request

from league.api.squads.sheet import VisibleSquadView
from league.paper.squads import Layout, squad_pdf
from rosters.paper.rendering import MEDIA_TYPE
from rosters.paper.sizes import Paper
from rosters.paper.squads import member_cards, roster_sheet
from rules.engine.problems import Refused

PAPER = OpenApiParameter(
    "paper", enum=Paper.values, description="By default, the usual size in the campaign's time zone, or else A4."
)
PDF = {(200, MEDIA_TYPE): OpenApiTypes.BINARY}


class PrintedSquadView(VisibleSquadView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """A client that asks for a PDF must not be told that there is only JSON."""
        return super().perform_content_negotiation(request, force=True)

    def print(self, layout: Layout) -> HttpResponse:
        try:
            return squad_pdf(self.request, self.get_object(), layout)
        except Refused as refusal:
            raise ValidationError(str(refusal)) from None


class SheetView(PrintedSquadView):
    @extend_schema(summary="Print a squad's roster sheet", parameters=[PAPER], responses=PDF)
    def get(self, request: Request, pk: int) -> HttpResponse:
        """Its members, its holdings, its rating as a sum, and the rules that it uses."""
        return self.print(roster_sheet)


class CardsView(PrintedSquadView):
    @extend_schema(summary="Print a squad's cards", parameters=[PAPER], responses=PDF)
    def get(self, request: Request, pk: int) -> HttpResponse:
        """A card to cut out for each member, and then the rules that the squad uses."""
        return self.print(member_cards)
