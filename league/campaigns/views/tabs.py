"""The tabs that anyone who can see a campaign may read."""

from datetime import datetime

from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from league.campaigns.cards import EntryCard
from league.campaigns.forces import has_forces
from league.campaigns.models import FormerSquad
from league.campaigns.pages import campaign_or_404
from league.campaigns.selectors import entries_of, results_of
from league.desk.models import Announcement
from league.fixtures.next_game import next_game_of
from league.pages import paged
from league.site.queries import compiled_once
from league.standings.selectors import table_tab


@compiled_once
def _latest_announcement(campaign_id: int) -> QuerySet[Announcement, tuple[str, datetime]]:
    return Announcement.objects.filter(campaign=campaign_id).values_list("text", "created_at")[:1]


def table(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_or_404(request, campaign_id)
    playing = None if campaign.finished_at else campaign.own_entry_id
    rows, notes = table_tab(campaign)
    context = {
        "campaign": campaign,
        **paged(request, rows, 64),
        **notes,
        "latest_announcement": [
            (text, at.astimezone(campaign.zone).date()) for text, at in _latest_announcement(campaign.pk)
        ],
        "next_game": next_game_of(playing) if playing else None,
    }
    return render(request, "campaigns/table.html", context)


def results(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_or_404(request, campaign_id)
    page = paged(request, results_of(campaign, request.user), 30)
    return render(request, "campaigns/results.html", {"campaign": campaign, **page})


def squads(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_or_404(request, campaign_id)
    formers = FormerSquad.objects.select_related("squad").defer("squad__data")
    page = paged(request, entries_of(campaign).prefetch_related(Prefetch("former_squads", formers)), 48)
    cards = [EntryCard(campaign, entry) for entry in page["page"]]
    context = {"campaign": campaign, "cards": cards, "has_forces": has_forces(campaign.pack), **page}
    return render(request, "campaigns/squads.html", context)


def feed(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_or_404(request, campaign_id)
    page = paged(request, campaign.news.select_related("by"), 50)
    return render(request, "campaigns/feed.html", {"campaign": campaign, **page})
