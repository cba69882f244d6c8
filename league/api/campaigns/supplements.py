"""Which supplements' rules a campaign, or one of its games, is played under."""

from typing import Annotated

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import fixtures_visible_to
from league.api.base import Body, answer
from league.api.campaigns.views import InCampaignView
from league.api.examples import example
from league.api.values import Key
from league.fixtures.models import Fixture
from league.library.selectors import in_force
from league.library.supplements import put_in_force, put_in_force_for_fixture
from rules.engine.library.entries import InForce

TAGS = ["table rules"]
Keys = Annotated[list[Key], Meta(max_length=2000)]
EXAMPLE = example("One whole book", books=["on-your-tabletop"])


class SupplementsInForce(Body):
    """A single rule is named `book/id`, as in the library."""

    books: Annotated[Keys, Meta(description="Wholly in force, but for `left_out`.")] = []
    added: Annotated[Keys, Meta(description="Single rules of other books.")] = []
    left_out: Keys = []

    @property
    def rules(self) -> InForce:
        return InForce(books=frozenset(self.books), added=frozenset(self.added), left_out=frozenset(self.left_out))


def _answer(rules: InForce) -> Response:
    return answer(SupplementsInForce(sorted(rules.books), sorted(rules.added), sorted(rules.left_out)))


class SupplementsView(InCampaignView):
    @extend_schema(
        operation_id="supplements_read",
        summary="Read the supplements in force",
        tags=TAGS,
        responses=SupplementsInForce,
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        return _answer(in_force(self.campaign(campaign_id)))

    @extend_schema(
        operation_id="supplements_choose",
        summary="Put supplements in force",
        tags=TAGS,
        request=SupplementsInForce,
        responses=SupplementsInForce,
        examples=[EXAMPLE],
    )
    def put(self, request: Request, campaign_id: int) -> Response:
        campaign = self.organised(campaign_id)
        put_in_force(campaign_id=campaign.pk, wanted=self.body(SupplementsInForce).rules, by=self.by)
        return self.get(request, campaign_id)


class FixtureSupplementsView(InCampaignView):
    def fixture(self, fixture_id: int) -> Fixture:
        return get_object_or_404(fixtures_visible_to(self.request.user).select_related("campaign"), pk=fixture_id)

    @extend_schema(
        operation_id="supplements_read_for_fixture",
        summary="Read the supplements in force for a game",
        tags=TAGS,
        responses=SupplementsInForce,
    )
    def get(self, request: Request, fixture_id: int) -> Response:
        fixture = self.fixture(fixture_id)
        return _answer(in_force(fixture.campaign, fixture))

    @extend_schema(
        operation_id="supplements_choose_for_fixture",
        summary="Put supplements in force for a game",
        tags=TAGS,
        request=SupplementsInForce,
        responses=SupplementsInForce,
        examples=[EXAMPLE],
    )
    def put(self, request: Request, fixture_id: int) -> Response:
        """Only what differs from the campaign is kept, so the rest goes on following it."""
        campaign_id, wanted = self.fixture(fixture_id).campaign_id, self.body(SupplementsInForce).rules
        put_in_force_for_fixture(campaign_id=campaign_id, fixture_id=fixture_id, wanted=wanted, by=self.by)
        return self.get(request, fixture_id)

    @extend_schema(
        operation_id="supplements_follow_campaign",
        summary="Let a game follow its campaign's supplements",
        tags=TAGS,
        responses={200: SupplementsInForce},
    )
    def delete(self, request: Request, fixture_id: int) -> Response:
        campaign_id = self.fixture(fixture_id).campaign_id
        put_in_force_for_fixture(campaign_id=campaign_id, fixture_id=fixture_id, wanted=None, by=self.by)
        return self.get(request, fixture_id)
