from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from league.access import READABLE_BY_ALL, campaigns_visible_to
from league.accounts.models import User
from league.calendars.feeds import feed
from league.calendars.links import renew_link, token_of
from league.calendars.models import CalendarLink
from league.campaigns.pages import campaign_or_404
from league.fixtures.models import Fixture
from league.pages import user_of
from league.site.addresses import shareable_url


def _reader(token: str) -> User:
    return get_object_or_404(CalendarLink.objects.select_related("user"), token=token, user__is_active=True).user


@require_safe
def own_feed(request: HttpRequest, token: str) -> HttpResponse:
    fixtures = Fixture.objects.filter(sides__entry__player=_reader(token), sides__entry__removed=False)
    return feed(request, "My Musterbook games", fixtures.distinct())


@require_safe
def campaign_feed(request: HttpRequest, token: str, campaign_id: int) -> HttpResponse:
    """A whole campaign, for as long as the link's owner may read it."""
    campaign = get_object_or_404(campaigns_visible_to(_reader(token)), pk=campaign_id)
    return feed(request, campaign.name, campaign.fixtures.all())


def _addresses(request: HttpRequest, route: str, *arguments: object) -> dict[str, str]:
    address = shareable_url(reverse(route, args=arguments), request)
    return {"address": address, "webcal": f"webcal:{address.partition(':')[2]}"}


@login_required
def own_calendar(request: HttpRequest) -> HttpResponse:
    own = _addresses(request, "own-calendar-feed", token_of(user_of(request)))
    return render(request, "calendars/subscribe.html", {"own": own})


def campaign_calendar(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_or_404(request, campaign_id)
    is_secret = campaign.visibility not in READABLE_BY_ALL
    token = token_of(user_of(request)) if is_secret or campaign.own_entry_id else ""
    whole = ("campaign-calendar-feed", token, campaign.pk) if is_secret else ("api:calendar", campaign.pk)
    context = {
        "campaign": campaign,
        "own": campaign.own_entry_id and _addresses(request, "own-calendar-feed", token),
        "whole": _addresses(request, *whole),
        "is_secret": is_secret,
    }
    return render(request, "calendars/subscribe.html", context)


@login_required
@require_POST
def renew(request: HttpRequest) -> HttpResponse:
    renew_link(user_of(request))
    messages.success(request, "Your old calendar links have stopped working. Subscribe again with the new one.")
    return redirect("own-calendar")
