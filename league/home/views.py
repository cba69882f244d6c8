from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from league.campaigns.selectors import drafts_in_progress, listed_for
from league.fixtures.next_game import cards_for
from league.home.needs import needs_of, own_campaigns
from league.pages import user_of

MOST_SHOWN = 6


def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return render(request, "home/welcome.html", {"campaigns": listed_for(request.user)[:MOST_SHOWN]})
    user = user_of(request)
    campaigns = {campaign.pk: campaign for campaign in own_campaigns(user)}
    next_games = cards_for([c.next_game_id for c in campaigns.values() if c.next_game_id and not c.finished_at])
    context = {
        "needs": needs_of(user, campaigns),
        "next_games": [(campaigns[game.campaign_id], game) for game in next_games],
        "campaigns": campaigns.values(),
        "drafts": drafts_in_progress(user, most=MOST_SHOWN),
    }
    return render(request, "home/home.html", context)
