"""What the pages of a game in progress have in common."""

from django.db.models import Prefetch
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from league.access import fixtures_visible_to
from league.campaigns.pages import campaign_or_404
from league.campaigns.selectors import SeenCampaign
from league.fixtures.models import Fixture, FixtureSide


def game_or_404(request: HttpRequest, fixture_id: int) -> tuple[Fixture, SeenCampaign]:
    sides = Prefetch("sides", FixtureSide.objects.select_related("entry"))
    fixtures = fixtures_visible_to(request.user).select_related("seed").prefetch_related(sides)
    fixture = get_object_or_404(fixtures, pk=fixture_id)
    return fixture, campaign_or_404(request, fixture.campaign_id)
