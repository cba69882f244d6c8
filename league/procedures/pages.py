"""What the pages of a game in progress have in common."""

from typing import Any

from django.db.models import Prefetch
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from league.access import fixtures_visible_to
from league.campaigns.pages import campaign_or_404
from league.campaigns.selectors import SeenCampaign
from league.fixtures.models import Fixture, FixtureSide
from league.fixtures.progress import is_over
from rosters.dice.origins import PublicSeed


def game_or_404(request: HttpRequest, fixture_id: int) -> tuple[Fixture, SeenCampaign]:
    sides = Prefetch("sides", FixtureSide.objects.select_related("entry"))
    fixtures = fixtures_visible_to(request.user).select_related("seed").prefetch_related(sides)
    fixture = get_object_or_404(fixtures, pk=fixture_id)
    return fixture, campaign_or_404(request, fixture.campaign_id)


def table_context(fixture: Fixture, campaign: SeenCampaign) -> dict[str, Any]:
    """The context that says whether the user can roll in this game, and on which secret."""
    sides, logs = fixture.sides.all(), list(fixture.logs.select_related("seed"))
    has_part = campaign.is_organiser or any(side.entry_id == campaign.own_entry_id for side in sides)
    is_live = len(sides) > 1 and not campaign.finished_at and not is_over(fixture)
    log = next((log for log in logs if log.is_open), None)
    seed = log.seed if log else fixture.seed
    sealed = PublicSeed.of(seed) if seed and not seed.revealed_at else None
    log = log or (logs[-1] if logs and not is_live else None)
    return {
        "fixture": fixture,
        "campaign": campaign,
        "log": log,
        "earlier_logs": [earlier for earlier in logs if earlier != log],
        "sealed": sealed,
        "is_live": is_live,
        "may_play": is_live and has_part,
        "may_roll": bool(is_live and has_part and fixture.started_at and sealed),
    }
