from collections.abc import Sequence
from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from rosters.actions import carry_out
from rosters.base.grounds import Grounds
from rosters.journal.history import sentence_of, summary_of
from rosters.journal.undo import latest_undoable
from rosters.models import Squad
from rosters.refusals import status_of
from rosters.selectors import can_edit, squad_or_404
from rules.engine import commands
from rules.engine.problems import Refused
from rules.engine.trading.market import check_open


@require_http_methods(["GET", "HEAD", "POST"])
def base_page(request: HttpRequest, squad_id: int) -> HttpResponse:
    squad = squad_or_404(request.user, squad_id)
    if not squad.pack.assets:
        raise Http404
    if request.method != "POST":
        return _render(request, squad)
    if not request.user.is_authenticated:
        return redirect_to_login(request.path)
    try:
        news, _ = carry_out(request, squad)
    except Refused as refusal:
        return _render(request, squad_or_404(request.user, squad_id), refusal)
    if "HX-Request" in request.headers:
        return _render(request, squad_or_404(request.user, squad_id), news=[sentence_of(line) for line in news])
    for line in news:
        messages.success(request, sentence_of(line))
    return redirect("squad-base", squad.pk)


def _render(
    request: HttpRequest, squad: Squad, refusal: Refused | None = None, news: Sequence[str] = ()
) -> HttpResponse:
    can_change = can_edit(request.user, squad)
    closure = next(check_open(squad.state), None) if can_change else None
    undo = latest_undoable(squad) if can_change else None
    if undo and not isinstance(undo.command, commands.Build | commands.Raze | commands.Repair):
        undo = None
    context = {
        "squad": squad,
        "state": squad.state,
        "pack": squad.pack,
        "grounds": Grounds(squad, can_change=can_change and not closure),
        "can_change": can_change,
        "closure": closure,
        "undo": undo,
        "undo_summary": summary_of(undo) if undo else "",
        "news": news,
        "problems": refusal.problems if refusal else (),
    }
    return render(request, "squads/base.html", context, status=status_of(refusal) if refusal else HTTPStatus.OK)
