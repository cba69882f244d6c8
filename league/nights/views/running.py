"""The organiser's side of a club night."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone

from league.aftermaths.models import Aftermath
from league.battles.forms import ConfirmForm
from league.battles.records import headline
from league.battles.services import confirm_for_players
from league.campaigns.pages import already_gone, organised_or_403
from league.fixtures.draw import ROLLED
from league.fixtures.pregame import sole_scenario
from league.nights import attendance, services
from league.nights.forms import DraftForm, NightForm, RegisterForm, TakeBackForm
from league.nights.models import MAX_TABLES, Night
from league.nights.pages import night_or_404
from league.nights.selectors import free_tables, games_of, register_of
from league.pages import form_page, posted, user_of
from league.site.addresses import shareable_url
from rosters.refusals import status_of
from rules.engine.problems import Problem, Refused

MOST_LISTED = 30


def _organised_night(request: HttpRequest, night_id: int) -> Night:
    night = night_or_404(request, night_id)
    if not night.campaign.is_organiser:  # type: ignore[attr-defined]
        raise PermissionDenied("Only an organiser may open that page.")
    return night


@login_required
def open_night(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    nights = list(campaign.nights.reverse()[:MOST_LISTED])
    initial = {
        "day": timezone.localdate(timezone=campaign.zone),
        "start": nights[0].time if nights else None,
        "tables": nights[0].tables if nights else min(max((campaign.squad_count + 1) // 2, 1), MAX_TABLES),
    }
    form = NightForm(posted(request), initial=initial)

    def act() -> HttpResponse:
        night = services.open_night(campaign_id=campaign.pk, by=user_of(request), **form.cleaned_data)
        return redirect("run-night", night.pk)

    return form_page(request, "nights/open.html", {"campaign": campaign, "nights": nights}, form, act)


@login_required
def change_night(request: HttpRequest, night_id: int) -> HttpResponse:
    if not Night.objects.filter(pk=night_id).exists():
        return already_gone(request, "That club night is cancelled.", "open-night")
    night, by = _organised_night(request, night_id), user_of(request)
    form = NightForm(posted(request), initial={"day": night.date, "start": night.time, "tables": night.tables})

    def act() -> HttpResponse:
        if "cancel" in request.POST:
            services.cancel_night(night=night, by=by)
            messages.success(request, "That club night is cancelled.")
            return redirect("open-night", night.campaign_id)
        services.change_night(night=night, by=by, **form.cleaned_data)
        return redirect("run-night", night.pk)

    return form_page(request, "nights/change.html", {"campaign": night.campaign, "night": night}, form, act)


@login_required
def run_night(request: HttpRequest, night_id: int) -> HttpResponse:
    night = _organised_night(request, night_id)
    if request.method != "POST":
        return _page(request, night)
    form: Any
    if "version" in request.POST:
        form, act = DraftForm(request.POST, night.draft), _work_on_draft
    elif "take_back" in request.POST:
        form, act = TakeBackForm(request.POST), _take_back
    elif "confirm" in request.POST:
        form, act = ConfirmForm(request.POST), _confirm
    else:
        form, act = _register_form(night, request.POST), _take_register
    register = form if isinstance(form, RegisterForm) else None
    if not form.is_valid():
        unread = Problem("bad-input", "Nothing was saved, as part of that could not be read.")
        return _page(request, night, register, [unread], HTTPStatus.UNPROCESSABLE_ENTITY)
    try:
        return redirect(reverse("run-night", args=[night.pk]) + act(request, night, form))
    except Refused as refusal:
        return _page(request, _organised_night(request, night_id), register, refusal.problems, status_of(refusal))


def _register_form(night: Night, data: Any = None) -> RegisterForm:
    return RegisterForm(
        data, night.campaign.pack, {"three_way": night.three_way, "rolls_scenarios": night.rolls_scenarios}
    )


def _take_register(request: HttpRequest, night: Night, form: Any) -> str:
    by, sent = user_of(request), form.cleaned_data
    ticked, before = set(sent["here"]), set(sent["was_here"])
    if sent["action"] == "everyone":
        ticked = set(register_of(night).values_list("pk", flat=True))
    services.set_options(night=night, by=by, three_way=sent["three_way"], rolls_scenarios=sent["rolls_scenarios"])
    attendance.take_register(night=night, by=by, arrived=ticked - before, left=before - ticked)
    if sent["name"]:
        entry = attendance.add_walk_in(night=night, by=by, name=sent["name"], faction=sent["faction"])
        messages.success(request, f"{entry.name} has joined, and is checked in.")
    if sent["action"] == "pair":
        services.pair_night(night=night, by=by)
        return "#night"
    return ""


def _work_on_draft(request: HttpRequest, night: Night, form: Any) -> str:
    by, sent = user_of(request), form.cleaned_data
    exchange = (sent["picked"], sent["pick"]) if sent["picked"] and sent["pick"] else None
    version = services.adjust_draft(
        night=night,
        version=sent["version"],
        by=by,
        tables=form.by_place("table"),
        scenarios=form.by_place("scenario"),
        exchange=exchange,
    )
    if sent["publish"]:
        services.publish_night(night=night, version=version, by=by)
        messages.success(request, "The pairings are published, and the players have been told.")
        return ""
    if not sent["pick"]:
        return "#night"
    return f"#squad-{sent['pick']}" if exchange else f"?swap={sent['pick']}#squad-{sent['pick']}"


def _take_back(request: HttpRequest, night: Night, form: Any) -> str:
    services.take_back(night=night, fixture_id=form.cleaned_data["take_back"], by=user_of(request))
    return "#night"


def _confirm(request: HttpRequest, night: Night, form: Any) -> str:
    battle_id, version = form.cleaned_data["confirm"], form.cleaned_data["report_version"]
    battle = confirm_for_players(campaign=night.campaign, battle_id=battle_id, version=version, by=user_of(request))
    messages.success(request, f"Confirmed: {headline(battle)}.")
    return ""


def _scenario_choices(night: Night) -> dict[str, str]:
    drafted = {game.scenario for game in night.draft}
    labels = {key: s.label for key, s in night.campaign.pack.scenarios.items() if not s.retired or key in drafted}
    return labels if sole_scenario(night.campaign.pack) else {**labels, ROLLED: "Roll on publishing"}


def _page(
    request: HttpRequest,
    night: Night,
    form: RegisterForm | None = None,
    problems: Sequence[Problem] = (),
    status: int = HTTPStatus.OK,
) -> HttpResponse:
    campaign = night.campaign
    waiting = Aftermath.objects.filter(
        squad=OuterRef("squad"), state__in=[Aftermath.State.CHOOSING, Aftermath.State.TYPING]
    )
    entries = {entry.pk: entry for entry in register_of(night).annotate(is_unfinished=Exists(waiting))}
    sent = form.cleaned_data if form else {}
    here = {pk for pk, entry in entries.items() if entry.is_here}
    draft = [(game, [entries[side] for side in game.sides if side in entries]) for game in night.draft]
    drafted = {entry.pk: entry for _, sides in draft for entry in sides}
    ticked, before = set(sent.get("here", ())), set(sent.get("was_here", ()))
    context = {
        "campaign": campaign,
        "night": night,
        "problems": problems,
        "form": form or _register_form(night),
        "entries": entries.values(),
        "here": here,
        "ticked": (here | (ticked - before)) - (before - ticked),
        "without_game": [e for e in entries.values() if e.is_here and not e.has_game and e.pk not in drafted],
        "draft": draft,
        "unfinished": [entry for entry in drafted.values() if entry.is_unfinished],
        "picked": next((entry for pk, entry in drafted.items() if str(pk) == request.GET.get("swap")), None),
        "tables": free_tables(night) if draft else [],
        "scenarios": _scenario_choices(night),
        "games": games_of(night) if night.published_at else [],
        "invite_link": shareable_url(reverse("join", args=[campaign.invite_token]), request),
    }
    return render(request, "nights/run.html", context, status=status)
