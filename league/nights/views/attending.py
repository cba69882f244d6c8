"""The night as its players and the hall see it. Nothing here reads the draft."""

from math import ceil
from typing import TypeVar

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from league.campaigns.models import Entry
from league.nights import attendance
from league.nights.pages import night_or_404
from league.nights.selectors import games_of, register_of
from league.pages import user_of
from league.standings.selectors import standings_of
from rules.engine.problems import Refused

T = TypeVar("T")

# What fits on a 16:9 screen in letters that can be read across a hall. The rest take turns.
GAMES_SHOWN, ROWS_SHOWN, NAMES_SHOWN = 4, 12, 16
SECONDS_A_TURN = 10


def night(request: HttpRequest, night_id: int) -> HttpResponse:
    night = night_or_404(request, night_id)
    here = list(register_of(night).filter(is_here=True))
    own = next((entry for entry in here if request.user.pk and entry.player_id == request.user.pk), None)
    could_be_paired = not night.is_over and not (own and own.has_game)
    plays = getattr(night.campaign, "own_entry_state", None) == Entry.State.ACTIVE
    context = {
        "campaign": night.campaign,
        "night": night,
        "games": games_of(night),
        "here": here,
        "own": own,
        "may_check_in_or_out": plays and could_be_paired and not night.campaign.finished_at,
        "awaits_game": own is not None and could_be_paired,
        "without_game": [entry for entry in here if not entry.has_game],
    }
    return render(request, "nights/night.html", context)


@login_required
@require_POST
def check_in(request: HttpRequest, night_id: int) -> HttpResponse:
    night = night_or_404(request, night_id)
    try:
        attendance.check_in(night=night, by=user_of(request), is_coming="leave" not in request.POST)
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect(night)


def screen(request: HttpRequest, night_id: int) -> HttpResponse:
    night = night_or_404(request, night_id)
    asked = request.GET.get("turn", "")
    turn = int(asked) if asked.isascii() and asked.isdigit() and len(asked) < 9 else 0
    games, without_game = games_of(night), list(register_of(night).filter(is_here=True, has_game=False))
    context = {
        "campaign": night.campaign,
        "night": night,
        "games": _in_turn(games, GAMES_SHOWN, turn),
        "game_count": len(games),
        "rows": _in_turn(list(standings_of(night.campaign)), ROWS_SHOWN, turn),
        "without_game": _in_turn(without_game, NAMES_SHOWN, turn),
        "here_count": len(without_game),
        "next_turn": f"{request.path}?turn={turn + 1}",
        "seconds": SECONDS_A_TURN,
    }
    return render(request, "nights/screen.html", context)


def _in_turn(items: list[T], size: int, turn: int) -> list[T]:
    start = turn % max(ceil(len(items) / size), 1) * size
    return items[start : start + size]
