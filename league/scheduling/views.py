from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from league.access import fixtures_visible_to
from league.battles.models import Battle
from league.campaigns.pages import campaign_or_404, organised_or_403
from league.fixtures.selectors import with_entries
from league.pages import form_page, posted, user_of
from league.scheduling import dates
from league.scheduling.forfeits import forfeit_game, take_back_forfeit
from league.scheduling.forms import ForfeitForm, RoundForm, TeamsForm, WhenForm
from league.scheduling.selectors import Arrangements
from league.scheduling.teams import set_teams


def _find(request: HttpRequest, fixture_id: int) -> Arrangements:
    reports = Prefetch("battles", Battle.objects.exclude(state=Battle.State.VOID).only("fixture"))
    fixture = get_object_or_404(
        with_entries(fixtures_visible_to(request.user)).prefetch_related(reports), pk=fixture_id
    )
    game = Arrangements(fixture, campaign_or_404(request, fixture.campaign_id))
    if not game.is_involved:
        raise PermissionDenied("Only its players or an organiser may change a game.")
    return game


def _page(
    request: HttpRequest, game: Arrangements, name: str, form: forms.Form, act: Callable[[], None]
) -> HttpResponse:
    """Show one form about a game, and lead back to the game once it is done."""
    if not form.is_bound and not game.may_change:
        messages.info(request, "That game is no longer waiting to be played.")
        return redirect(game.fixture)

    def done() -> HttpResponse:
        act()
        # Taking back a forfeit can leave a game with nobody to play it.
        is_kept = game.campaign.fixtures.filter(pk=game.fixture.pk).exists()
        return redirect(game.fixture) if is_kept else redirect("campaign-fixtures", game.campaign.pk)

    context = {"campaign": game.campaign, "fixture": game.fixture, "arrangements": game}
    return form_page(request, f"scheduling/{name}.html", context, form, done)


@login_required
def date(request: HttpRequest, fixture_id: int) -> HttpResponse:
    """The button that was pressed arrives as `do`."""
    game, user = _find(request, fixture_id), user_of(request)
    form = WhenForm(posted(request), game.proposal or game.when, game.campaign.time_zone)

    def act() -> None:
        match request.POST.get("do"):
            case "set":
                dates.move_fixture(fixture=game.fixture, when=form.when, by=user)
            case "accept" | "decline" as answer:
                dates.answer_proposal(fixture=game.fixture, when=form.when, accept=answer == "accept", by=user)
            case _:
                dates.propose_date(fixture=game.fixture, when=form.when, by=user)

    return _page(request, game, "date", form, act)


@login_required
def forfeit(request: HttpRequest, fixture_id: int) -> HttpResponse:
    game, user = _find(request, fixture_id), user_of(request)
    if "take-back" in request.POST:
        nothing = forms.Form(request.POST)
        return _page(request, game, "take_back", nothing, lambda: take_back_forfeit(fixture=game.fixture, by=user))
    form = ForfeitForm(posted(request), game.sides)
    return _page(
        request, game, "forfeit", form, lambda: forfeit_game(fixture=game.fixture, by=user, **form.cleaned_data)
    )


@login_required
def teams(request: HttpRequest, fixture_id: int) -> HttpResponse:
    game, user = _find(request, fixture_id), user_of(request)
    form = TeamsForm(posted(request), game.sides)
    return _page(request, game, "teams", form, lambda: set_teams(fixture=game.fixture, teams=form.teams, by=user))


@login_required
def move_round(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    fixtures = list(dates.games_to_move(campaign).filter(round=number))
    if request.method != "POST" and not fixtures:
        messages.info(request, f"Round {number} has no game left to move.")
        return redirect("campaign-fixtures", campaign.pk)
    form = RoundForm(posted(request), dates.usual_when(fixtures), campaign.time_zone)

    def move() -> HttpResponse:
        later_too = form.cleaned_data["later_too"]
        dates.move_round(
            campaign_id=campaign.pk, number=number, when=form.when, later_too=later_too, by=user_of(request)
        )
        messages.success(request, f"Round {number} is set for {form.when}.")
        return redirect("campaign-fixtures", campaign.pk)

    return form_page(request, "scheduling/round.html", {"campaign": campaign, "number": number}, form, move)
