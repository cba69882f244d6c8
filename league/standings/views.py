"""The scoring form, and the page that explains a row of the table."""

from uuid import uuid4

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from league.campaigns.models import Entry
from league.campaigns.pages import campaign_or_404, organised_or_403
from league.pages import form_page, posted, user_of
from league.standings.explanation import explain
from league.standings.forms import AdjustmentForm, ScoringForm
from league.standings.loading import season_of
from league.standings.models import Adjustment
from league.standings.organising import adjust_points, change_scoring, remove_adjustment
from league.standings.tie_breaks import tie_breaks_on_offer
from league.standings.wording import describe
from rules.engine.problems import Refused


@login_required
def scoring(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    form = ScoringForm(posted(request), campaign.scoring, campaign.pack)

    def save() -> HttpResponse:
        change_scoring(campaign_id=campaign.pk, scoring=form.scoring(), by=user_of(request))
        messages.success(request, "Scoring saved. It applies to every game, played or to come.")
        return redirect(campaign)

    context = {"campaign": campaign, "tie_breaks": tie_breaks_on_offer(campaign.pack).values()}
    return form_page(request, "standings/scoring.html", context, form, save)


def standing(request: HttpRequest, campaign_id: int, entry_id: int) -> HttpResponse:
    """Anyone who can see the table may read it, and an organiser may post an adjustment."""
    campaign = campaign_or_404(request, campaign_id)
    entry = get_object_or_404(
        campaign.entries.filter(force_rating=None).exclude(state=Entry.State.PENDING), pk=entry_id
    )
    if request.method == "POST" and not campaign.is_organiser:
        raise PermissionDenied("Only an organiser may adjust points.")
    data = request.POST.copy()
    form = AdjustmentForm(data if request.method == "POST" else None)

    def adjust() -> HttpResponse:
        # If this one is refused, the page that says so can be sent as a new adjustment.
        data["token"] = str(uuid4())
        adjust_points(entry=entry, by=user_of(request), **form.cleaned_data)
        messages.success(request, "The points are adjusted.")
        return redirect("standing", campaign.pk, entry.pk)

    season = season_of(campaign)
    context = {
        "campaign": campaign,
        "entry": entry,
        "explanation": explain(season, entry.pk, dict(campaign.entries.values_list("pk", "name"))),
        "adjustments": entry.adjustments.select_related("by", "removed_by"),
        "scoring_text": describe(season.scoring, season.words),
        "may_adjust": campaign.is_organiser and not campaign.finished_at,
    }
    return form_page(request, "standings/standing.html", context, form, adjust)


@login_required
@require_POST
def remove(request: HttpRequest, campaign_id: int, adjustment_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    adjustment = get_object_or_404(Adjustment.objects.filter(entry__campaign=campaign), pk=adjustment_id)
    try:
        remove_adjustment(adjustment=adjustment, by=user_of(request))
    except Refused as refusal:
        messages.error(request, refusal.problems[0].message)
    else:
        messages.success(request, "The adjustment is removed.")
    return redirect("standing", campaign.pk, adjustment.entry_id)
