"""What waits for the caller."""

from typing import Annotated

from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView, answer
from league.api.events.notices import TAGS
from league.home.needs import needs_of, own_campaigns
from league.site.addresses import absolute_url


class OwnNeed(Struct):
    campaign: int
    text: str
    action: Annotated[str, Meta(description="A label for the link.")]
    html_url: str


class OwnNeeds(Struct):
    results: list[OwnNeed]


class NeedListView(ApiView):
    permission_classes = [IsAuthenticated]

    @extend_schema(
        operation_id="list_needs",
        summary="List what waits for you, as the home page does",
        tags=TAGS,
        responses=OwnNeeds,
    )
    def get(self, request: Request) -> Response:
        user, results = self.by, []
        for need in needs_of(user, {campaign.pk: campaign for campaign in own_campaigns(user)}):
            # A button's own address takes only a POST, so its link is to the page that shows the button.
            path = need.campaign.get_absolute_url() if need.is_button else need.url
            results.append(OwnNeed(need.campaign.pk, need.text, need.action, absolute_url(path, request)))
        return answer(OwnNeeds(results))
