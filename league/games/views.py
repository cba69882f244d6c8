"""Game mode's page, and the two requests by which a phone hands a game in."""

from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from league.battles.pages import part_or_404
from league.battles.selectors import progress_of
from league.campaigns.pages import campaign_or_404
from league.fixtures.briefing import briefing_for, fixtures_in_detail
from league.fixtures.pregame import start_game
from league.games.board import Board
from league.games.forms import HandInForm
from league.games.services import hand_in_game
from league.pages import user_of
from rules.engine.problems import Refused


@never_cache
@login_required
def game(request: HttpRequest, fixture_id: int) -> HttpResponse:
    """A post starts the game if nobody has. It stays open after a report, for a player who is still tracking it."""
    fixture = get_object_or_404(fixtures_in_detail(request.user), pk=fixture_id)
    campaign = campaign_or_404(request, fixture.campaign_id)
    if not campaign.is_organiser and all(side.entry_id != campaign.own_entry_id for side in fixture.sides.all()):
        raise PermissionDenied("Only its players or an organiser may track a game.")
    if request.method == "POST":
        try:
            if not fixture.started_at:
                start_game(fixture=fixture, by=user_of(request))
        except Refused as refusal:
            messages.error(request, " ".join(problem.message for problem in refusal.problems))
            return redirect(fixture)
        return redirect("game", fixture.pk)
    if not fixture.started_at:
        messages.info(request, "That game has not been started.")
        return redirect(fixture)
    briefing = briefing_for(fixture, campaign)
    board = Board(fixture, campaign, briefing, campaign.own_entry_id)
    context = {"campaign": campaign, "fixture": fixture, "briefing": briefing, "board": board, "pack": board.pack}
    return render(request, "games/game.html", context)


@never_cache
@require_safe
def session(request: HttpRequest) -> HttpResponse:
    """Who is logged in, and a fresh CSRF token: the page that tracked a game may be weeks old."""
    return JsonResponse({"user": request.user.pk, "csrf": get_token(request)})


@login_required
@require_POST
def hand_in(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, form = campaign_or_404(request, campaign_id), HandInForm(request.POST)
    if not form.is_valid():
        return JsonResponse({"errors": form.errors}, status=HTTPStatus.UNPROCESSABLE_ENTITY)
    if form.cleaned_data["owner"] != request.user.pk:
        raise PermissionDenied("Only whoever tracked a game may send it.")
    tracked = hand_in_game(
        campaign_id=campaign.pk,
        token=form.cleaned_data["token"],
        answers=form.answers(request.POST, campaign),
        nonce=form.cleaned_data["nonce"],
        by=user_of(request),
    )
    url = tracked.get_absolute_url()
    receipt = {"text": tracked.get_outcome_display(), "url": url, "urgent": tracked.needs_attention}
    if tracked.battle_id and not tracked.needs_attention:
        part = part_or_404(request, tracked.battle_id)
        if part.is_waiting:
            receipt["watch"] = f"{part.battle.get_absolute_url()}?seen={progress_of(part.battle)}"
    return JsonResponse(receipt)
