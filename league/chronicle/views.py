from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from league.chronicle.pages import story_context
from league.chronicle.selectors import chronicle_of, winners_of
from league.pages import paged


def chronicle(request: HttpRequest, campaign_id: int) -> HttpResponse:
    context = story_context(request, campaign_id)
    campaign = context["campaign"]
    context |= paged(request, chronicle_of(campaign), 15)
    context["winners"] = winners_of(campaign) if campaign.finished_at else []
    return render(request, "chronicle/chronicle.html", context)
