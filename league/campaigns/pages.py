"""Finding the campaign that a page is about."""

import re

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from league.access import campaigns_visible_to
from league.campaigns.selectors import SeenCampaign, find_campaign

# The views in these packages deal in squads, so a campaign that keeps none has no such pages.
ABOUT_SQUADS = (
    *("league.campaigns.views.overriding", "league.campaigns.views.replacing", "league.catch_up", "league.dice"),
    *("league.games", "league.house_rules", "league.odds", "league.scenarios"),
)


def campaign_or_404(request: HttpRequest, campaign_id: int) -> SeenCampaign:
    campaign = find_campaign(request.user, campaign_id)
    if campaign is None:
        raise Http404
    page = request.resolver_match
    if page and page.func.__module__.startswith(ABOUT_SQUADS) and not campaign.pack.has_squads:
        raise Http404
    return campaign


def organised_or_403(request: HttpRequest, campaign_id: int) -> SeenCampaign:
    campaign = campaign_or_404(request, campaign_id)
    if not campaign.is_organiser:
        raise PermissionDenied("Only an organiser may open that page.")
    return campaign


def already_gone(request: HttpRequest, message: str, tab: str) -> HttpResponse:
    """Answer a request about something that cannot be found, which is a 404 unless a form has named its `campaign`.

    A second click on a button that deletes then ends where the first did. Hidden and deleted things look the same.
    """
    named = request.POST.get("campaign", "")
    if not re.fullmatch("[0-9]{1,18}", named):
        raise Http404
    messages.info(request, message)
    is_visible = campaigns_visible_to(request.user).filter(pk=named).exists()
    return redirect(tab, named) if is_visible else redirect("home")
