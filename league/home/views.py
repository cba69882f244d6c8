from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from league.campaigns.pages import user_of
from league.campaigns.selectors import drafts_in_progress, listed_for
from league.fixtures.models import Fixture
from league.fixtures.selectors import with_entries
from league.home.needs import needs_of, own_campaigns

MOST_SHOWN = 6


def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return render(request, "home/welcome.html", {"campaigns": listed_for(request.user)[:MOST_SHOWN]})
    user = user_of(request)
    campaigns = {campaign.pk: campaign for campaign in own_campaigns(user)}
    next_games = Fixture.objects.filter(pk__in=[c.next_game_id for c in campaigns.values() if not c.finished_at])
    context = {
        "needs": needs_of(user, campaigns),
        "next_games": [(campaigns[game.campaign_id], game) for game in with_entries(next_games.order_by("date"))],
        "campaigns": campaigns.values(),
        "drafts": drafts_in_progress(user)[:MOST_SHOWN],
    }
    return render(request, "home/home.html", context)
