from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from league.campaigns.pages import campaign_or_404
from league.house_rules.pages import organised_campaign, render_editor


def house_rules(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render(request, "campaigns/layout.html", {"campaign": campaign_or_404(request, campaign_id)})


@login_required
def draft(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_editor(request, organised_campaign(request, campaign_id), "house_rules/layout.html", {})
