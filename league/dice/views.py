from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from league.access import battles_visible_to
from league.dice import selectors
from rosters.access import squad_policy

PERIODS_PER_PAGE = 5


@require_safe
def battle_dice(request: HttpRequest, battle_id: int) -> HttpResponse:
    battles = battles_visible_to(request.user).select_related("campaign", "fixture__seed")
    battle = get_object_or_404(battles, pk=battle_id)
    sides = selectors.sides_of(battle)
    context = {
        "battle": battle,
        "words": battle.pack.words,
        "sides": sides,
        "chapters": selectors.battle_log(battle, sides),
    }
    return render(request, "dice/battle.html", context)


@require_safe
def squad_dice(request: HttpRequest, squad_id: int) -> HttpResponse:
    squad = get_object_or_404(squad_policy().visible_to(request.user).select_related("next_seed"), pk=squad_id)
    page = Paginator(selectors.periods_of(squad), PERIODS_PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "squad": squad,
        "words": squad.words,
        "page": page,
        "chapters": selectors.squad_log(squad, list(page)),
        "next_commitment": squad.next_seed.commitment,
    }
    return render(request, "dice/squad.html", context)
