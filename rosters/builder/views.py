from collections.abc import Sequence
from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from rosters.access import squad_policy
from rosters.builder.actions import read_command, read_number
from rosters.builder.market import MarketPanel
from rosters.builder.panels import HirePanel, MemberPanel, SquadPanel, StashPanel
from rosters.journal.history import lines_of, summary_of
from rosters.journal.undo import latest_undoable
from rosters.models import Squad
from rosters.refusals import status_of
from rosters.selectors import fielded_namesakes, player_of, squad_or_404
from rosters.services import change_squad, undo_entry
from rosters.sheets.cards import Card
from rosters.sheets.sheet import Sheet
from rules.engine.events import Hired, Rolled, Told
from rules.engine.problems import Refused
from rules.engine.trading.market import check_open

Panel = HirePanel | MarketPanel | MemberPanel | SquadPanel | StashPanel


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def builder(request: HttpRequest, squad_id: int) -> HttpResponse:
    """`?open=` names the open panel: a member's key, `hire`, `stash`, `market` or `squad`."""
    squad, opened = squad_or_404(request.user, squad_id), request.GET.get("open")
    if request.method != "POST":
        if squad.phase == "disbanded" or not squad_policy().can_change(request.user, squad):
            messages.info(
                request, f"Only a {squad.words.squad}'s own player may change it, and only while it is in play."
            )
            return _leave(request, squad)
        return _render(request, squad, opened)
    try:
        news, recruit = _act(request, squad)
    except Refused as refusal:
        return _render(request, squad_or_404(request.user, squad_id), opened, refusal=refusal)
    opened = recruit or opened
    if _wants_fragment(request):
        return _render(request, squad_or_404(request.user, squad_id), opened, news=news)
    for line in news:
        messages.success(request, _sentence(line))
    return redirect(f"{request.path}?open={opened}#panel" if opened and opened.isalnum() else request.path)


def _act(request: HttpRequest, squad: Squad) -> tuple[Sequence[Told | Rolled], str | None]:
    """Do what the form asks. Return what came of it, and the key of anyone hired."""
    form, player = request.POST, player_of(request)
    if "undo" in form:
        undone = undo_entry(squad_id=squad.pk, position=read_number(form, "undo"), by=player)
        return [Told(f"Undone: {summary_of(undone)}")], None
    entry = change_squad(
        squad_id=squad.pk, command=read_command(form), by=player, position=read_number(form, "position")
    )
    return lines_of(entry), next((event.member.key for event in entry.events if isinstance(event, Hired)), None)


def _sentence(line: Told | Rolled) -> str:
    return line.text if isinstance(line, Told) else f"{line.label}: {line.outcome}"


def _wants_fragment(request: HttpRequest) -> bool:
    return request.headers.get("HX-Request") == "true"


def _leave(request: HttpRequest, squad: Squad) -> HttpResponse:
    return (
        HttpResponse(headers={"HX-Redirect": squad.get_absolute_url()}) if _wants_fragment(request) else redirect(squad)
    )


def _open_panel(squad: Squad, key: str | None) -> Panel | None:
    roster = squad.roster
    if key == HirePanel.key or (key is None and not roster.fighters):
        return HirePanel(roster)
    if key == StashPanel.key:
        return StashPanel(roster)
    if key == SquadPanel.key:
        return SquadPanel(roster)
    if key == MarketPanel.key and not roster.squad.is_draft:
        return MarketPanel(squad)
    return next((MemberPanel(roster, fighter.key) for fighter in roster.fighters if fighter.key == key), None)


def _render(
    request: HttpRequest,
    squad: Squad,
    opened: str | None,
    *,
    news: Sequence[Told | Rolled] = (),
    refusal: Refused | None = None,
) -> HttpResponse:
    sheet, undo = Sheet(squad), latest_undoable(squad)
    undo_summary = summary_of(undo) if undo else ""
    context = {
        "squad": squad,
        "state": squad.state,
        "pack": squad.pack,
        "sheet": sheet,
        "cards": [Card(fighter) for fighter in sheet.roster.fighters],
        "panel": _open_panel(squad, opened),
        "closure": next(check_open(squad.state), None),
        "undo": undo,
        "undo_summary": undo_summary,
        # The Undo button says the first sentence already.
        "news": [line for line in news if _sentence(line) != undo_summary],
        "announcement": " ".join(map(_sentence, news)),
        "problems": refusal.problems if refusal else (),
        "typed": request.POST if refusal else request.GET,
        "typed_knacks": request.POST.getlist("knacks") if refusal else (),
        "namesakes": fielded_namesakes(player_of(request), squad),
    }
    template = "squads/builder.html#builder" if _wants_fragment(request) else "squads/builder.html"
    return render(request, template, context, status=status_of(refusal) if refusal else HTTPStatus.OK)
