from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from league.access import compiled_for_visitors
from league.accounts.models import User
from league.aftermaths import services
from league.aftermaths.deciding import answer_for_player, roll_for_player
from league.aftermaths.forms import AnswerForm, CountersignForm, RollsForm, UndoForm
from league.aftermaths.models import Aftermath
from league.aftermaths.selectors import AftermathPage, aftermaths_visible_to
from league.pages import user_of
from league.site.htmx import HtmxRequest
from rosters.access import Visitor
from rosters.refusals import status_of
from rosters.services import undo_entry
from rules.engine.problems import Refused

Action = Callable[[HttpRequest, Aftermath, User], None]


@compiled_for_visitors
def _matching(user: Visitor, battle_id: int, squad_id: int) -> QuerySet[Aftermath]:
    return aftermaths_visible_to(user).filter(battle__pk=battle_id, squad__pk=squad_id)


def _find(request: HttpRequest, battle_id: int, squad_id: int) -> Aftermath:
    found = _matching(request.user, battle_id, squad_id)
    if not found:
        raise Http404
    return found[0]


def _render(request: HtmxRequest, page: AftermathPage, refusal: Refused | None = None) -> HttpResponse:
    context: dict[str, Any] = {"page": page, "problems": refusal.problems if refusal else ()}
    if rolls := page.aftermath.rolls:
        is_retry = any(roll.key in request.POST.getlist("roll") for roll in rolls)
        context["rolls_form"] = RollsForm(rolls, request.POST if is_retry else None)
    # The Confirm button is boosted, and leads here from another page.
    is_part = request.htmx and not request.htmx.boosted
    template = "aftermaths/aftermath.html#aftermath" if is_part else "aftermaths/aftermath.html"
    return render(request, template, context, status=status_of(refusal) if refusal else HTTPStatus.OK)


@require_safe
@never_cache
def aftermath(request: HtmxRequest, battle_id: int, squad_id: int) -> HttpResponse:
    page = AftermathPage(_find(request, battle_id, squad_id), request.user)
    if request.htmx and request.GET.get("seen") == page.stamp:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return _render(request, page)


def _action(act: Action) -> Callable[..., HttpResponse]:
    """Make a view of something done on the page. It leads back there, with the reasons if it was refused."""

    @login_required
    @require_POST
    @wraps(act)
    def view(request: HtmxRequest, battle_id: int, squad_id: int) -> HttpResponse:
        found = _find(request, battle_id, squad_id)
        try:
            act(request, found, user_of(request))
        except Refused as refusal:
            return _render(request, AftermathPage(_find(request, battle_id, squad_id), request.user), refusal)
        return redirect(found)

    return view


def _cleaned(form: forms.Form, message: str = "That could not be read. Try again.") -> dict[str, Any]:
    if not form.is_valid():
        raise Refused.because(message, "bad-input")
    return form.cleaned_data


@_action
def answer(request: HttpRequest, aftermath: Aftermath, by: User) -> None:
    data = _cleaned(AnswerForm(request.POST))
    if "for_player" in request.POST:
        answer_for_player(aftermath=aftermath, by=by, **data)
    else:
        services.answer_choice(squad_id=aftermath.squad_id, by=by, **data)


@_action
def undo(request: HttpRequest, aftermath: Aftermath, by: User) -> None:
    undo_entry(squad_id=aftermath.squad_id, by=by, **_cleaned(UndoForm(request.POST)))


@_action
def roll(request: HttpRequest, aftermath: Aftermath, by: User) -> None:
    form = RollsForm(aftermath.rolls_named(request.POST.getlist("roll")), request.POST)
    _cleaned(form, "Choose a face for every die.")
    type_dice = roll_for_player if "for_player" in request.POST else services.type_dice
    type_dice(aftermath=aftermath, faces=form.faces, by=by)


@_action
def countersign(request: HttpRequest, aftermath: Aftermath, by: User) -> None:
    services.countersign_dice(aftermath=aftermath, by=by, **_cleaned(CountersignForm(request.POST)))
