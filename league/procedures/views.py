from http import HTTPStatus
from typing import Any

from django import forms
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from league.access import campaigns_visible_to
from league.campaigns.pages import campaign_or_404
from league.dice.selectors import table_chapters
from league.pages import form_page, paged, posted, user_of
from league.procedures.forms import BeginForm, ContinueForm, InputsForm
from league.procedures.models import GameLog
from league.procedures.pages import game_or_404, table_context
from league.procedures.selectors import procedures_for, runs_in
from league.procedures.services import begin_procedure, continue_procedure, seal_new_dice
from league.site.htmx import HtmxRequest
from rules.engine.procedures.chances import odds_of
from rules.engine.procedures.running import begin
from rules.files.procedures import shipped_procedures


@require_safe
def procedure_list(request: HttpRequest) -> HttpResponse:
    return render(request, "procedures/list.html", {"procedures": shipped_procedures().values()})


def _odds(book: str, procedure_id: str, data: Any) -> dict[str, Any]:
    if (shipped := shipped_procedures().get(f"{book}/{procedure_id}")) is None:
        raise Http404
    form = InputsForm(shipped.rule, data)
    odds = odds_of(shipped.rule, begin(shipped.rule, form.inputs)) if form.is_valid() else {}
    return {"shipped": shipped, "procedure": shipped.rule, "inputs": form, "odds": list(odds.items())}


@require_safe
def procedure_odds(request: HtmxRequest, book: str, procedure_id: str) -> HttpResponse:
    template = "procedures/odds.html" if request.htmx else "procedures/procedure.html"
    return render(request, template, _odds(book, procedure_id, request.GET))


@never_cache
def game_rolls(request: HtmxRequest, fixture_id: int) -> HttpResponse:
    """While the game goes on, the page asks by htmx whether the log has grown since it was `seen`."""
    fixture, campaign = game_or_404(request, fixture_id)
    if request.method == "POST" and not request.user.is_authenticated:
        return redirect_to_login(request.path)
    context = table_context(fixture, campaign)
    entries = context["log"].entries.select_related("by") if context["log"] else ()
    context["seen"] = f"{len(entries)}-{context['is_live']}-{context['may_roll']}"
    if request.htmx and request.GET.get("seen") == context["seen"]:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    runs = context["runs"] = sorted(runs_in(entries), key=lambda run: -run.last.number)
    context["led"] = {run.first for run in runs if run.is_led_by(request.user.pk, is_organiser=campaign.is_organiser)}
    context["procedures"] = procedures_for(campaign, fixture)
    seals = "seal" in request.POST
    form = forms.Form(request.POST) if seals else ContinueForm(posted(request))

    def act() -> HttpResponse:
        if seals:
            seal_new_dice(fixture=fixture, by=user_of(request))
        else:
            continue_procedure(fixture=fixture, by=user_of(request), **form.cleaned_data)
        return redirect("game-rolls", fixture.pk)

    return form_page(request, "procedures/rolls.html", context, form, act)


@never_cache  # the back button must fetch a form whose token is unspent
def roll_procedure(request: HttpRequest, fixture_id: int, book: str, procedure_id: str) -> HttpResponse:
    fixture, campaign = game_or_404(request, fixture_id)
    if request.method == "POST" and not request.user.is_authenticated:
        return redirect_to_login(request.path)
    context = table_context(fixture, campaign) | _odds(book, procedure_id, request.POST or request.GET)
    key, inputs = context["shipped"].key, context["inputs"]
    context["is_in_force"] = key in procedures_for(campaign, fixture)
    form = BeginForm(posted(request))

    def act() -> HttpResponse:
        if "look" in request.POST or not inputs.is_valid():
            status = HTTPStatus.OK if inputs.is_valid() else HTTPStatus.UNPROCESSABLE_ENTITY
            return render(request, "procedures/procedure.html", {**context, "form": form}, status=status)
        begin_procedure(fixture=fixture, key=key, inputs=inputs.inputs, by=user_of(request), **form.cleaned_data)
        return redirect("game-rolls", fixture.pk)

    return form_page(request, "procedures/procedure.html", context, form, act)


@require_safe
def kept_logs(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_or_404(request, campaign_id)
    logs = campaign.game_logs.filter(fixture=None, battle=None).reverse()
    return render(request, "procedures/logs.html", {"campaign": campaign, **paged(request, logs, 50)})


@require_safe
def game_log(request: HttpRequest, log_id: int) -> HttpResponse:
    logs = GameLog.objects.filter(campaign__in=campaigns_visible_to(request.user)).select_related("campaign", "seed")
    log = get_object_or_404(logs, pk=log_id)
    chapters = table_chapters(log.entries.all(), [log])
    return render(request, "procedures/log.html", {"log": log, "words": log.campaign.words, "chapters": chapters})
