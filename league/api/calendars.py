from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from league.access import campaigns_visible_to
from league.calendars.feeds import MEDIA_TYPE, feed


class CalendarView(APIView):
    """An iCalendar event for each fixture that has a date. A private campaign's page gives a link for calendars."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """Calendars ask for all sorts of types, and there is only one to give."""
        return super().perform_content_negotiation(request, force=True)

    @extend_schema(summary="Read a campaign's calendar", responses={(200, MEDIA_TYPE): OpenApiTypes.STR})
    def get(self, request: Request, pk: int) -> HttpResponse:
        campaign = get_object_or_404(campaigns_visible_to(request.user), pk=pk)
        return feed(request, campaign.name, campaign.fixtures.all())
