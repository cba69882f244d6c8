from collections.abc import Sequence
from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import capfirst
from django.views.decorators.http import require_http_methods

from rosters.actions import carry_out
from rosters.builder.market import MarketPanel
from rosters.builder.panels import HirePanel, MemberPanel, SquadPanel, StashPanel, TeamPanel
from rosters.journal.history import sentence_of, summary_of
from rosters.journal.undo import latest_undoable
from rosters.models import Squad
from rosters.refusals import status_of
from rosters.selectors import can_edit, fielded_namesakes, player_of, squad_or_404
from rosters.sheets.cards import Card
from rosters.sheets.features import features_of
from rosters.sheets.sheet import Sheet
from rules.engine.events import Rolled, Told
from rules.engine.problems import Refused
from rules.engine.trading.market import check_open

Panel = HirePanel | MarketPanel | MemberPanel | SquadPanel | StashPanel | TeamPanel


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def builder(request: HttpRequest, squad_id: int) -> HttpResponse:
    """`?open=` names the open panel: a member's key, `hire`, `stash`, `market`, `team` or `squad`."""
    squad, opened = squad_or_404(request.user, squad_id), request.GET.get("open")
    if request.method != "POST":
        if not can_edit(request.user, squad):
            messages.info(
                request, f"Only a {squad.words.squad}'s own player may change it, and only while it is in play."
            )
            return _leave(request, squad)
        return _render(request, squad, opened)
    try:
        news, recruit = carry_out(request, squad)
    except Refused as refusal:
        return _render(request, squad_or_404(request.user, squad_id), opened, refusal=refusal)
    opened = recruit or opened
    if _wants_fragment(request):
        unfolded = None if recruit else _unfolded(request)
        return _render(request, squad_or_404(request.user, squad_id), opened, news=news, unfolded=unfolded)
    for line in news:
        messages.success(request, sentence_of(line))
    return redirect(f"{request.path}?open={opened}#panel" if opened and opened.isalnum() else request.path)


def _wants_fragment(request: HttpRequest) -> bool:
    return request.headers.get("HX-Request") == "true"


def _unfolded(request: HttpRequest) -> list[str] | None:
    """Return the panel's folds that are open on screen, if the page's script names them. It fetches others itself."""
    return request.POST["unfolded"].split() if "unfolded" in request.POST else None


def _leave(request: HttpRequest, squad: Squad) -> HttpResponse:
    return (
        HttpResponse(headers={"HX-Redirect": squad.get_absolute_url()}) if _wants_fragment(request) else redirect(squad)
    )


def _tabs(squad: Squad) -> dict[str, str]:
    """Return the title of each panel that follows the members', by its key."""
    state, features = squad.state, features_of(squad.pack)
    tabs = [
        (HirePanel.key, "Hire", True),
        (TeamPanel.key, "Who takes the field", squad.pack.ruleset.picks_team and not state.is_draft),
        (MarketPanel.key, "Rare items", features.rare_items and not state.is_draft),
        (StashPanel.key, "Stash", features.stash or state.stash),
        (SquadPanel.key, capfirst(squad.words.squad), True),
    ]
    return {key: title for key, title, is_shown in tabs if is_shown}


def _open_panel(squad: Squad, key: str | None) -> Panel | None:
    roster = squad.roster
    if key == HirePanel.key or (key is None and not roster.fighters):
        return HirePanel(roster)
    if key not in _tabs(squad):
        return next((MemberPanel(squad, fighter.key) for fighter in roster.fighters if fighter.key == key), None)
    if key == StashPanel.key:
        return StashPanel(roster)
    if key == SquadPanel.key:
        return SquadPanel(roster)
    return TeamPanel(roster) if key == TeamPanel.key else MarketPanel(squad)


def _render(
    request: HttpRequest,
    squad: Squad,
    opened: str | None,
    *,
    news: Sequence[Told | Rolled] = (),
    refusal: Refused | None = None,
    unfolded: Sequence[str] | None = None,
) -> HttpResponse:
    sheet, undo = Sheet(squad), latest_undoable(squad)
    undo_summary = summary_of(undo) if undo else ""
    context = {
        "squad": squad,
        "state": squad.state,
        "pack": squad.pack,
        "sheet": sheet,
        "cards": [Card(fighter) for fighter in sheet.roster.fighters],
        "tabs": _tabs(squad),
        "panel": _open_panel(squad, opened),
        "unfolded": unfolded,
        "closure": next(check_open(squad.state), None),
        "undo": undo,
        "undo_summary": undo_summary,
        # The Undo button says the first sentence already.
        "news": [line for line in news if sentence_of(line) != undo_summary],
        "announcement": " ".join(map(sentence_of, news)),
        "problems": refusal.problems if refusal else (),
        "typed": request.POST if refusal else request.GET,
        "typed_knacks": request.POST.getlist("knacks") if refusal else (),
        "typed_team": request.POST.getlist("fielded") if refusal and not refusal.is_stale else None,
        "namesakes": fielded_namesakes(player_of(request), squad) if squad.phase == "draft" else (),
    }
    template = "squads/builder.html#builder" if _wants_fragment(request) else "squads/builder.html"
    return render(request, template, context, status=status_of(refusal) if refusal else HTTPStatus.OK)
