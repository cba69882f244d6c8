"""An organiser corrects or voids a battle: first the form, then the preview, then the save. Or restores one."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from league.battles import selectors
from league.battles.corrections import Correction, correct_battle, preview_correction
from league.battles.forms import ReasonForm
from league.battles.imported_form import ImportedResultForm
from league.battles.models import Battle
from league.battles.pages import part_or_404
from league.battles.report_form import stored_answers
from league.battles.report_page import page_for_correction
from league.battles.reports import BattleReport
from league.battles.restoring import restore_battle
from league.battles.summaries import summarise
from league.pages import posted, user_of
from rosters.refusals import status_of
from rules.engine.problems import Refused

# The preview's own fields. It carries every other answer with it, hidden, so that going back loses nothing.
NOT_CARRIED = ("csrfmiddlewaretoken", "do", "reason", "stamp", "version")


@login_required
def correct(request: HttpRequest, battle_id: int) -> HttpResponse:
    part = _part_as_organiser(request, battle_id)
    if request.method != "POST" and not part.may_correct:
        return _turn_back(request, part.battle)
    if part.battle.is_imported:
        form = ImportedResultForm(posted(request), part.battle)
        return _step(request, part, "battles/correct_imported.html", {"form": form}, form.report)
    page = page_for_correction(request.POST if request.method == "POST" else stored_answers(part.battle), part.battle)
    return _step(request, part, "battles/correct.html", {"page": page}, page.form.report)


@login_required
def void(request: HttpRequest, battle_id: int) -> HttpResponse:
    part = _part_as_organiser(request, battle_id)
    if request.method != "POST" and not part.may_void:
        return _turn_back(request, part.battle)
    return _step(request, part, "battles/void.html", {}, lambda: None)


@login_required
def restore(request: HttpRequest, battle_id: int) -> HttpResponse:
    part, form = _part_as_organiser(request, battle_id), ReasonForm(request.POST)
    battle = part.battle
    if not part.may_restore:
        return redirect(battle)
    context = {"battle": battle, "campaign": battle.campaign, "reason": request.POST.get("reason", "")}
    if request.method != "POST":
        return render(request, "battles/restore.html", context)
    try:
        form.check()
        restore_battle(battle_id=battle.pk, by=user_of(request), **form.cleaned_data)
    except Refused as refusal:
        context["problems"] = refusal.problems
        return render(request, "battles/restore.html", context, status=status_of(refusal))
    messages.success(request, "The battle has been restored.")
    return redirect(battle)


def _turn_back(request: HttpRequest, battle: Battle) -> HttpResponse:
    messages.info(request, "Only a confirmed battle can be corrected, and only while its campaign is running.")
    return redirect(battle)


def _part_as_organiser(request: HttpRequest, battle_id: int) -> selectors.Part:
    part = part_or_404(request, battle_id)
    if not part.organises:
        raise PermissionDenied("Only an organiser may correct or void a battle.")
    return part


def _step(
    request: HttpRequest,
    part: selectors.Part,
    template: str,
    context: dict[str, Any],
    read_report: Callable[[], BattleReport | None],
) -> HttpResponse:
    battle, doing = part.battle, request.POST.get("do")
    context = {
        **context,
        "battle": battle,
        "campaign": battle.campaign,
        "own_interest": part.side is not None,
        "table_only": "table_only" in request.POST,
        "reason": request.POST.get("reason", ""),
    }
    if doing not in ("preview", "save"):
        return render(request, template, context)
    try:
        correction = Correction(read_report(), context["table_only"])
        refusal = _save(request, battle, correction) if doing == "save" else None
        if doing == "save" and refusal is None:
            return redirect(battle)
        return _preview(request, battle, correction, context, refusal)
    except Refused as mistake:
        return render(request, template, {**context, "problems": mistake.problems}, status=status_of(mistake))


def _save(request: HttpRequest, battle: Battle, correction: Correction) -> Refused | None:
    form, by = ReasonForm(request.POST), user_of(request)
    try:
        form.check()
        reason, stamp = form.cleaned_data["reason"], request.POST.get("stamp", "")
        correct_battle(battle_id=battle.pk, correction=correction, reason=reason, by=by, stamp=stamp)
    except Refused as refusal:
        step = selectors.step_after(battle.pk, form.cleaned_data["version"]) if form.is_valid() else None
        return None if step and (step.by_id, step.reason) == (by.pk, form.cleaned_data["reason"]) else refusal
    messages.success(request, "The correction is saved." if correction.report else "The battle has been voided.")
    return None


def _preview(
    request: HttpRequest, battle: Battle, correction: Correction, context: dict[str, Any], refusal: Refused | None
) -> HttpResponse:
    report = correction.report
    context = {
        **context,
        "preview": preview_correction(battle_id=battle.pk, correction=correction, by=user_of(request)),
        "report": report,
        "summaries": summarise(report, selectors.pinned_lineups(battle), battle.campaign) if report else [],
        "carried": [(name, values) for name, values in request.POST.lists() if name not in NOT_CARRIED],
        "problems": refusal.problems if refusal else (),
    }
    return render(request, "battles/preview.html", context, status=status_of(refusal) if refusal else HTTPStatus.OK)
