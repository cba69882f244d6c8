"""A battle's page, and what its players do from it."""

from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from league.aftermaths.waiting import wait_for_roll
from league.battles import selectors, services
from league.battles.forms import ReasonForm, VersionForm
from league.battles.lineups import lineup_of
from league.battles.models import Revision
from league.battles.pages import part_or_404
from league.battles.records import headline
from league.battles.summaries import summarise
from league.campaigns.pages import campaign_or_404
from league.pages import user_of
from league.site.htmx import HtmxRequest
from rosters.refusals import status_of
from rules.engine.problems import Refused


@require_safe
def battle_page(request: HtmxRequest, battle_id: int) -> HttpResponse:
    """A page that waits for the other side asks, by htmx, whether anything has happened since it was `seen`.

    If that has given the visitor an aftermath, it is where they go.
    """
    part = part_or_404(request, battle_id)
    if not request.htmx or "seen" not in request.GET:
        return _render_battle(request, part)
    if request.GET["seen"] == selectors.progress_of(part.battle):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return HttpResponseClientRedirect((part.aftermath or part.battle).get_absolute_url())


def _render_battle(request: HttpRequest, part: selectors.Part, refusal: Refused | None = None) -> HttpResponse:
    battle = part.battle
    sides = {side.entry_id: side for side in battle.sides.all()}
    revisions = list(part.revisions.defer("report_data"))
    summaries = summarise(battle.report, selectors.pinned_lineups(battle), battle.campaign)
    context = {
        "part": part,
        "battle": battle,
        "campaign": battle.campaign,
        "report": battle.report,
        "headline": headline(battle),
        "sides": [(sides[summary.told.entry], summary) for summary in summaries],
        "awaited": [side for side in sides.values() if side.entry.player_id and not side.agreed],
        "revisions": revisions,
        "latest": revisions[-1] if revisions else None,
        "seen": selectors.progress_of(battle),
        "reason": request.POST.get("reason", ""),
        "problems": refusal.problems if refusal else (),
    }
    return render(request, "battles/battle.html", context, status=status_of(refusal) if refusal else HTTPStatus.OK)


def onward(request: HttpRequest, battle_id: int) -> HttpResponse:
    """Go to the user's aftermath if the battle has just given them one, and otherwise to the battle.

    An organiser who has recorded a game of a club night goes back to running it.
    """
    part = part_or_404(request, battle_id)
    if part.aftermath:
        wait_for_roll(part.aftermath)
    elif request.POST.get("do") == "record" and (booking := getattr(part.battle.fixture, "booking", None)):
        messages.success(request, f"Recorded: {headline(part.battle)}.")
        return redirect("run-night", booking.night_id)
    return redirect(part.aftermath or part.battle)


def _step_after(form: VersionForm, battle_id: int) -> Revision | None:
    return selectors.step_after(battle_id, form.cleaned_data["version"]) if form.is_valid() else None


@login_required
@require_POST
def confirm(request: HttpRequest, battle_id: int) -> HttpResponse:
    battle, form = part_or_404(request, battle_id).battle, VersionForm(request.POST)
    try:
        form.check()
        services.confirm_battle(
            battle_id=battle.pk,
            version=form.cleaned_data["version"],
            by=user_of(request),
            nonce=request.POST.get("nonce", ""),
            as_organiser="as_organiser" in request.POST,
        )
    except Refused as refusal:
        step = _step_after(form, battle.pk)
        if not (step and step.kind == Revision.Kind.CONFIRMED):
            return _render_battle(request, part_or_404(request, battle_id), refusal)
    return onward(request, battle.pk)


@login_required
@require_POST
def dispute(request: HttpRequest, battle_id: int) -> HttpResponse:
    battle, form = part_or_404(request, battle_id).battle, ReasonForm(request.POST)
    try:
        form.check()
        services.dispute_battle(battle_id=battle.pk, by=user_of(request), **form.cleaned_data)
    except Refused as refusal:
        step = _step_after(form, battle.pk)
        if not (step and (step.by_id, step.reason) == (request.user.pk, form.cleaned_data["reason"])):
            return _render_battle(request, part_or_404(request, battle_id), refusal)
    return redirect(battle)


@login_required
@require_POST
def withdraw(request: HttpRequest, campaign_id: int, battle_id: int) -> HttpResponse:
    campaign = campaign_or_404(request, campaign_id)
    if campaign.battles.filter(pk=battle_id).exists():
        part, form = part_or_404(request, battle_id), VersionForm(request.POST)
        try:
            form.check()
            services.withdraw_report(battle_id=battle_id, by=user_of(request), **form.cleaned_data)
        except Refused as refusal:
            if campaign.battles.filter(pk=battle_id).exists():
                return _render_battle(request, part, refusal)
        else:
            messages.success(request, "The report has been withdrawn.")
    return redirect(campaign)


@require_safe
def roster(request: HttpRequest, battle_id: int, entry_id: int) -> HttpResponse:
    battle = part_or_404(request, battle_id).battle
    side = next((side for side in battle.sides.all() if side.entry_id == entry_id and side.roster_data), None)
    if side is None:
        raise Http404
    context = {"battle": battle, "campaign": battle.campaign, "side": side, "roster": lineup_of(battle, side).roster}
    return render(request, "battles/roster.html", context)


@require_safe
def revision(request: HttpRequest, battle_id: int, number: int) -> HttpResponse:
    part = part_or_404(request, battle_id)
    battle, step = part.battle, get_object_or_404(part.revisions, number=number)
    context = {
        "battle": battle,
        "campaign": battle.campaign,
        "revision": step,
        "report": step.report,
        "summaries": summarise(step.report, selectors.lineups_at(battle, step), battle.campaign),
    }
    return render(request, "battles/revision.html", context)
