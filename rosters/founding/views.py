import random
from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST
from msgspec.structs import replace

from rosters.founding.forms import ImportForm, NewSquadForm, budget_in, destination_in
from rosters.refusals import status_of
from rosters.selectors import player_of, squad_or_404
from rosters.services import copy_squad, delete_draft, found_squad
from rules.engine import squad as engine
from rules.engine.pack.pack import Pack
from rules.engine.problems import Refused
from rules.engine.trading.suggestion import suggest_squad
from rules.files.documents import UnreadableFile
from rules.files.packs import shipped_pack

DEFAULT_RULESET = "world-in-arms"


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def new_squad(request: HttpRequest) -> HttpResponse:
    try:
        pack = shipped_pack(request.GET.get("ruleset") or DEFAULT_RULESET)
    except UnreadableFile as error:
        raise Http404 from error
    budget, destination = budget_in(request.GET), destination_in(request.GET)
    form = NewSquadForm(pack, initial={"budget": pack.ruleset.starting_funds if budget is None else budget})
    file_form = ImportForm(pack)
    if request.method == "POST":
        if "text" in request.POST or request.FILES:
            file_form = ImportForm(pack, request.POST.dict(), request.FILES)
            draft = _imported(file_form, budget)
        else:
            form = NewSquadForm(pack, request.POST)
            draft = _described(form, pack, suggest="suggest" in request.POST)
        if draft:
            once = f"{_submission(request)}/{file_form.data.get('text')}"
            squad = found_squad(pack=pack, draft=draft, owner=player_of(request), destination=destination, once=once)
            return redirect("builder", squad.pk)
    context = {"pack": pack, "form": form, "file_form": file_form, "destination": destination}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if request.method == "POST" else HTTPStatus.OK
    return render(request, "squads/new.html", context, status=status)


def _described(form: NewSquadForm, pack: Pack, *, suggest: bool) -> engine.Squad | None:
    if not form.is_valid():
        return None
    return suggest_squad(pack, form.draft(), random.choice) if suggest else form.draft()


def _imported(form: ImportForm, budget: int | None) -> engine.Squad | None:
    if not form.is_valid():
        return None
    return form.read.squad if budget is None else replace(form.read.squad, budget=budget)


def _submission(request: HttpRequest) -> str:
    """Tell a second click from a second squad: the CSRF token is masked afresh each time that a form is shown."""
    return f"{request.get_full_path()}/{request.POST.urlencode()}"


@login_required
@require_POST
def copy(request: HttpRequest, squad_id: int) -> HttpResponse:
    original = squad_or_404(request.user, squad_id)
    draft = copy_squad(squad=original, by=player_of(request), once=_submission(request))
    messages.success(request, f"This is your new draft. Changing it leaves the original {original.name} as it is.")
    return redirect(draft)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest, squad_id: int) -> HttpResponse:
    try:
        squad = squad_or_404(request.user, squad_id)
    except Http404:
        if "delete" not in request.POST:
            raise
        # A second click on the button.
        messages.info(request, "That draft has been deleted.")
        return redirect("squads")
    if request.method != "POST":
        return render(request, "squads/delete.html", {"squad": squad})
    try:
        delete_draft(squad_id=squad.pk, by=player_of(request))
    except Refused as refusal:
        context = {"squad": squad, "problems": refusal.problems}
        return render(request, "squads/delete.html", context, status=status_of(refusal))
    messages.success(request, f"The draft {squad.name} was deleted.")
    return redirect("squads")
