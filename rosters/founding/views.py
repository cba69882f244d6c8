import random
from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST
from msgspec.structs import replace

from rosters.access import squad_policy
from rosters.founding.forms import ImportForm, NewSquadForm, budget_in, destination_in
from rosters.founding.starts import DEFAULT_RULESET, books, with_free_leader
from rosters.refusals import status_of
from rosters.selectors import player_of, squad_or_404
from rosters.services import copy_squad, delete_draft, found_squad
from rules.engine import squad as engine
from rules.engine.offers.suggestion import suggest_squad
from rules.engine.pack.pack import Pack
from rules.engine.problems import Refused
from rules.files.documents import UnreadableFile
from rules.files.packs import shipped_pack


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def new_squad(request: HttpRequest) -> HttpResponse:
    """`?destination=` is the page where the draft will be entered, whose rules it is built under."""
    destination = destination_in(request.GET)
    terms = squad_policy().terms_at(request.user, destination) if destination else None
    pack, budget = terms or (_book_in(request), budget_in(request.GET))
    others = [] if destination else books()
    fixed = terms.budget if terms else None
    initial = {"budget": pack.ruleset.starting_funds if budget is None else budget}
    form = NewSquadForm(pack, initial=initial, fixed_budget=fixed)
    file_form = ImportForm(pack)
    if request.method == "POST" and ("text" in request.POST or request.FILES):
        file_form = ImportForm(pack, request.POST.dict(), request.FILES, others=others)
        if file_form.is_valid():
            read = file_form.read
            draft = read.squad if budget is None else replace(read.squad, budget=budget)
            return redirect(_found(request, read.pack, draft, file_form.data["text"]))
    elif request.method == "POST":
        form = NewSquadForm(pack, request.POST, fixed_budget=fixed)
        if form.is_valid() and "suggest" in request.POST:
            return redirect(_found(request, pack, suggest_squad(pack, form.draft(), random.choice)))
        if form.is_valid():
            draft = with_free_leader(pack, form.draft())
            return redirect(_found(request, pack, draft) + ("?open=hire" if draft.members else ""))
    context = {"pack": pack, "books": others, "form": form, "file_form": file_form, "destination": destination}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if request.method == "POST" else HTTPStatus.OK
    return render(request, "squads/new.html", context, status=status)


def _book_in(request: HttpRequest) -> Pack:
    try:
        return shipped_pack(request.GET.get("ruleset") or DEFAULT_RULESET)
    except UnreadableFile as error:
        raise Http404 from error


def _found(request: HttpRequest, pack: Pack, draft: engine.Squad, file: str = "") -> str:
    """Return the address of the new draft's builder."""
    destination, once = destination_in(request.GET), f"{_submission(request)}/{file}"
    squad = found_squad(pack=pack, draft=draft, owner=player_of(request), destination=destination, once=once)
    return reverse("builder", args=[squad.pk])


def _submission(request: HttpRequest) -> str:
    """Tell a second click from a second squad: the CSRF token is masked afresh each time that a form is shown."""
    return f"{request.get_full_path()}/{request.POST.urlencode()}"


@login_required
@require_POST
def copy(request: HttpRequest, squad_id: int) -> HttpResponse:
    original, destination = squad_or_404(request.user, squad_id), destination_in(request.GET)
    try:
        draft = copy_squad(squad=original, by=player_of(request), destination=destination, once=_submission(request))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(original)
    if draft.rules_id != original.rules_id and not destination:
        messages.info(request, "The copy follows the book's rules, without its campaign's own.")
    messages.success(request, f"This is your new draft. Changing it leaves the original {original.name} as it is.")
    return redirect("builder", draft.pk) if destination else redirect(draft)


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
