"""Reporting a game, and editing the report. The button that was pressed arrives as `do`."""

from http import HTTPStatus
from typing import Any
from uuid import uuid4

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect, render

from league.battles import selectors, services
from league.battles.pages import part_or_404
from league.battles.report_form import stored_answers
from league.battles.report_page import Reporter, ReportPage, id_in, page_for_edit
from league.battles.views import onward
from league.campaigns.models import Campaign
from league.campaigns.pages import campaign_or_404
from league.pages import user_of
from league.site.htmx import HtmxRequest
from rosters.refusals import status_of
from rules.engine.problems import Refused

# Any other button only shows the page again, with the sides and rosters that its answers call for.
FILINGS = ("draft", "submit", "record")


def _filing(request: HtmxRequest, page: ReportPage) -> dict[str, Any]:
    return {
        "report": page.form.report(),
        "by": user_of(request),
        "submit": request.POST["do"] != "draft",
        "confirm": request.POST["do"] == "record",
        "nonce": request.POST.get("nonce", ""),
    }


def _render(request: HtmxRequest, context: dict[str, Any], refusal: Refused | None = None) -> HttpResponse:
    template = "battles/report_fields.html#game" if request.htmx else "battles/report.html"
    context = {**context, "live": True, "problems": refusal.problems if refusal else ()}
    return render(request, template, context, status=status_of(refusal) if refusal else HTTPStatus.OK)


@login_required
def report(request: HtmxRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_or_404(request, campaign_id)
    reporter = Reporter(campaign)
    if not reporter.may_report:
        raise PermissionDenied("Only the campaign's players and organisers report its games.")

    if request.method == "POST":
        page = reporter.page_for(request.POST)
    else:
        fixture_id = id_in(request.GET.get("fixture", ""))
        sides, battle_id = selectors.outline_of(campaign, fixture_id) if fixture_id else ([], None)
        if not reporter.may_report_on(sides):
            raise PermissionDenied("Only its players or an organiser may report that game.")
        if battle_id:
            messages.info(request, "This game has been reported already.")
            return redirect("battle", battle_id)
        if why := reporter.why_nothing_to_report(fixture_id, sides):
            messages.info(request, f"{why}, so there is nothing to report.")
            return redirect(campaign)
        page = reporter.page_for(reporter.first_answers(fixture_id, sides))

    plays = reporter.own in page.chosen
    context = {"page": page, "campaign": campaign, "organises": campaign.is_organiser, "plays": plays}
    return (
        _file_new(request, page, campaign, context) if request.POST.get("do") in FILINGS else _render(request, context)
    )


def _file_new(request: HtmxRequest, page: ReportPage, campaign: Campaign, context: dict[str, Any]) -> HttpResponse:
    try:
        filing = _filing(request, page)
        token, fixture_id = page.form.cleaned_data["token"], page.fixture_id()
        battle = services.report_battle(**filing, campaign_id=campaign.pk, fixture_id=fixture_id, token=token)
    except Refused as refusal:
        return _render(request, context, refusal)
    if battle.report != filing["report"]:
        # Its sender came back to the page and changed it: to mend that report, or to make another?
        spent = Refused.because("This page has sent a report already, so these answers were not saved.", "stale")
        return _render(request, {**context, "already_sent": battle, "fresh_token": uuid4()}, spent)
    return onward(request, battle.pk)


@login_required
def edit(request: HtmxRequest, battle_id: int) -> HttpResponse:
    part = part_or_404(request, battle_id)
    battle = part.battle
    if not part.is_involved:
        raise PermissionDenied("Only its players or an organiser may edit a report.")
    if request.method != "POST" and not part.may_edit:
        messages.info(request, "This report can no longer be edited.")
        return redirect(battle)

    data = request.POST if request.method == "POST" else stored_answers(battle)
    page = page_for_edit(data, battle, part.side.entry if part.side and not part.organises else None)
    context = {
        "page": page,
        "campaign": battle.campaign,
        "organises": part.organises,
        "plays": part.side is not None,
        "battle": battle,
    }
    if request.POST.get("do") not in FILINGS:
        return _render(request, context)
    version, filing = id_in(data.get("version", "")), {}
    try:
        filing = _filing(request, page)
        services.edit_report(**filing, battle_id=battle.pk, version=version)
    except Refused as refusal:
        step = selectors.step_after(battle.pk, version)
        if not (step and (step.by_id, step.report) == (request.user.pk, filing.get("report"))):
            return _render(request, {**context, "overtaken": bool(step and filing and part.may_edit)}, refusal)
    return onward(request, battle.pk)
