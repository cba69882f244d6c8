"""Choosing a list for a fixture, and reading one that has been brought."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from league.access import fixtures_visible_to
from league.armies.bringing import bring_list, brings_for, why_closed
from league.armies.matchup import Matchup, matchups_of, terms_for, with_lists
from league.armies.selectors import lists_of
from league.campaigns.pages import campaign_or_404
from league.campaigns.selectors import SeenCampaign
from league.fixtures.models import Fixture
from league.pages import form_page, paged, posted, user_of


class BringForm(forms.Form):
    list = forms.IntegerField()


def _side_or_404(request: HttpRequest, fixture_id: int, entry_id: int) -> tuple[SeenCampaign, Fixture, Matchup]:
    fixture = get_object_or_404(with_lists(fixtures_visible_to(request.user)), pk=fixture_id)
    campaign = campaign_or_404(request, fixture.campaign_id)
    matchup = matchups_of(fixture.sides.all()).get(entry_id)
    if matchup is None or campaign.pack.has_squads:
        raise Http404
    return campaign, fixture, matchup


@require_safe
def brought_list(request: HttpRequest, fixture_id: int, entry_id: int) -> HttpResponse:
    campaign, fixture, matchup = _side_or_404(request, fixture_id, entry_id)
    if matchup.brought is None:
        raise Http404
    return render(request, "armies/brought.html", {"campaign": campaign, "fixture": fixture, "matchup": matchup})


@login_required
def bring(request: HttpRequest, fixture_id: int, entry_id: int) -> HttpResponse:
    campaign, fixture, matchup = _side_or_404(request, fixture_id, entry_id)
    if not brings_for(matchup.side.entry, request.user.pk, organises=campaign.is_organiser):
        raise PermissionDenied("Only a side's player brings its list, or an organiser if it has none.")
    if request.method != "POST" and (reason := why_closed(fixture, matchup)):
        messages.info(request, reason)
        return redirect(fixture)
    form = BringForm(posted(request))

    def choose() -> HttpResponse:
        brought = bring_list(fixture=fixture, entry_id=entry_id, list_id=form.cleaned_data["list"], by=user_of(request))
        messages.success(request, f"{matchup.side} brings {brought}.")
        return redirect(fixture)

    terms = terms_for(campaign, fixture)
    context = paged(request, lists_of(request.user).order_by("-updated_at"), 12)
    context["sheets"] = [(row, matchup.check(row.army, terms)) for row in context["page"]]
    context |= {"campaign": campaign, "fixture": fixture, "matchup": matchup, "terms": terms}
    return form_page(request, "armies/bring.html", context, form, choose)
