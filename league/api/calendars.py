"""A campaign's calendar, and the secret link to a person's own."""

from typing import Annotated

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import READABLE_BY_ALL, campaigns_of, campaigns_visible_to
from league.accounts.tokens.models import Token
from league.api.authentication import InsufficientScope
from league.api.base import ApiView, DownloadView, answer
from league.api.examples import sample
from league.api.links import link_to
from league.calendars.feeds import MEDIA_TYPE, feed
from league.calendars.links import renew_link, token_of

TAGS = ["calendars"]


class PrivateCalendar(Struct):
    campaign: int
    url: str


class CalendarLinks(Struct):
    """Whoever has one of these can read the calendar, with no login."""

    url: Annotated[str, Meta(description="Your own games, in every campaign.")]
    campaigns: Annotated[list[PrivateCalendar], Meta(description="All the games of each of your private campaigns.")]


LINKS = sample(
    "A player in one private campaign",
    CalendarLinks(
        "https://club.example/calendar/SECRET/games.ics",
        [PrivateCalendar(7, "https://club.example/calendar/SECRET/7.ics")],
    ),
)


class CalendarView(DownloadView):
    """An iCalendar event for each fixture that has a date. `calendar-links/` has links to a private campaign's."""

    @extend_schema(summary="Read a campaign's calendar", responses={(200, MEDIA_TYPE): OpenApiTypes.STR})
    def get(self, request: Request, campaign_id: int) -> HttpResponse:
        campaign = get_object_or_404(campaigns_visible_to(request.user), pk=campaign_id)
        return feed(request, campaign.name, campaign.fixtures.all())


class WithLinksView(ApiView):
    permission_classes = [IsAuthenticated]

    def check_permissions(self, request: Request) -> None:
        """The secret opens every campaign of its owner's, and outlives the token that read it."""
        super().check_permissions(request)
        token = self.by.token
        if token and (token.campaign_id or not token.allows(Token.Scope.PLAY)):
            raise InsufficientScope("Calendar links need a token for all your campaigns, with the scope 'play'.")

    def links(self) -> Response:
        request, secret = self.request, token_of(self.by)
        private = campaigns_of(request.user).exclude(visibility__in=READABLE_BY_ALL).order_by("created_at", "pk")
        campaigns = [
            PrivateCalendar(pk, link_to(request, "campaign-calendar-feed", secret, pk))
            for pk in private.values_list("pk", flat=True)
        ]
        return answer(CalendarLinks(link_to(request, "own-calendar-feed", secret), campaigns))


class LinksView(WithLinksView):
    @extend_schema(
        operation_id="read_calendar_links",
        summary="Read your private calendar links",
        tags=TAGS,
        responses=CalendarLinks,
        examples=[LINKS],
    )
    def get(self, request: Request) -> Response:
        """A token must be for all your campaigns, and have the scope `play` or `organise`."""
        return self.links()


class RenewLinksView(WithLinksView):
    @extend_schema(
        operation_id="renew_calendar_links",
        summary="Renew your private calendar links",
        tags=TAGS,
        request=None,
        responses=CalendarLinks,
        examples=[LINKS],
    )
    def post(self, request: Request) -> Response:
        """Every link that you had stops working."""
        renew_link(self.by)
        return self.links()
