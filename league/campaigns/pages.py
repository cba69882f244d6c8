"""What the pages of a campaign have in common."""

import re
from collections.abc import Callable, Mapping, Sequence
from http import HTTPStatus
from typing import Any, cast

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from league.access import campaigns_visible_to
from league.accounts.models import User
from league.campaigns.selectors import SeenCampaign, find_campaign
from rosters.refusals import status_of
from rules.engine.problems import Refused

# The views in these packages deal in squads, so a campaign that keeps none has no such pages.
ABOUT_SQUADS = (
    *("league.campaigns.views.overriding", "league.campaigns.views.replacing", "league.catch_up", "league.dice"),
    *("league.games", "league.house_rules", "league.odds", "league.scenarios"),
)


def user_of(request: HttpRequest) -> User:
    """For a view that has made sure of a login."""
    return cast(User, request.user)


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


def paged(request: HttpRequest, rows: QuerySet[Any] | Sequence[Any], size: int) -> dict[str, Any]:
    """The context for one page of a long list, and for campaigns/pager.html."""
    paginator = Paginator(rows, size, orphans=size // 10)
    page = paginator.get_page(request.GET.get("page"))
    return {"page": page, "page_numbers": paginator.get_elided_page_range(page.number, on_each_side=1, on_ends=1)}


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def form_page(
    request: HttpRequest, template: str, context: Mapping[str, Any], form: BaseForm, act: Callable[[], HttpResponse]
) -> HttpResponse:
    """Call `act` once the form is valid. Until then, or if that is refused, show the page with all that was typed."""
    context = {**context, "form": form}
    if form.is_valid():
        try:
            return act()
        except Refused as refusal:
            return render(request, template, {**context, "problems": refusal.problems}, status=status_of(refusal))
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.is_bound else HTTPStatus.OK
    return render(request, template, context, status=status)
