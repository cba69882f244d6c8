from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_safe

from rosters.access import squad_policy
from rosters.journal.history import summary_of
from rosters.numbers import read_number
from rosters.refusals import status_of
from rosters.selectors import can_edit, fielded_namesakes, player_of, squad_or_404, squads_of
from rosters.services import undo_entry
from rosters.sheets.history import History
from rosters.sheets.sheet import Sheet
from rules.engine.problems import Refused
from rules.files.squad_export import export_yaml


@login_required
@require_safe
def squad_list(request: HttpRequest) -> HttpResponse:
    return render(request, "squads/list.html", {"squads": squads_of(player_of(request))})


@require_safe
def squad_page(request: HttpRequest, squad_id: int) -> HttpResponse:
    squad = squad_or_404(request.user, squad_id)
    is_own_draft = squad.phase == "draft" and request.user == squad.owner
    context = {
        "squad": squad,
        "pack": squad.pack,
        "faction": squad.pack.factions[squad.data["faction"]],
        "sheet": Sheet(squad),
        "can_change": can_edit(request.user, squad),
        "can_override": squad.phase == "active" and squad_policy().can_override(request.user, squad),
        "namesakes": fielded_namesakes(player_of(request), squad) if is_own_draft else (),
    }
    return render(request, "squads/squad.html", context)


@require_safe
def export(request: HttpRequest, squad_id: int) -> HttpResponse:
    squad = squad_or_404(request.user, squad_id)
    disposition = content_disposition_header(True, f"{slugify(squad.name) or 'squad'}.yaml")
    return HttpResponse(
        export_yaml(squad.pack, squad.state),
        content_type="application/yaml; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


@require_http_methods(["GET", "HEAD", "POST"])
def history(request: HttpRequest, squad_id: int) -> HttpResponse:
    squad, refusal = squad_or_404(request.user, squad_id), None
    if request.method == "POST":
        try:
            undone = undo_entry(squad_id=squad.pk, position=read_number(request.POST, "undo"), by=player_of(request))
        except Refused as refused:
            refusal = refused
        else:
            messages.success(request, f"Undone: {summary_of(undone)}")
            return redirect("squad-history", squad.pk)
    pages = History(squad, request.GET.get("page"), may_undo=squad_policy().can_change(request.user, squad))
    context = {"squad": squad, "history": pages, "problems": refusal.problems if refusal else ()}
    return render(request, "squads/history.html", context, status=status_of(refusal) if refusal else HTTPStatus.OK)
