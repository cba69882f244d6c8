from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.views.decorators.http import require_safe

from league.campaigns.pages import campaign_or_404
from league.nights.pages import night_or_404
from league.paper.games import night_pdf, round_pdf
from league.paper.squads import squad_pdf
from rosters.paper.squads import member_cards, roster_sheet
from rosters.selectors import squad_or_404
from rules.engine.problems import Refused


def prints(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Only an address that was typed by hand can be refused, so a plain sentence answers it."""

    @require_safe
    @wraps(view)
    def answer(request: HttpRequest, **ids: int) -> HttpResponse:
        try:
            return view(request, **ids)
        except Refused as refusal:
            return HttpResponseBadRequest(str(refusal), content_type="text/plain; charset=utf-8")

    return answer


@prints
def sheet(request: HttpRequest, squad_id: int) -> HttpResponse:
    return squad_pdf(request, squad_or_404(request.user, squad_id), roster_sheet)


@prints
def cards(request: HttpRequest, squad_id: int) -> HttpResponse:
    return squad_pdf(request, squad_or_404(request.user, squad_id), member_cards)


@prints
def round_pairings(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    return round_pdf(request, campaign_or_404(request, campaign_id), number)


@prints
def night_pairings(request: HttpRequest, night_id: int) -> HttpResponse:
    return night_pdf(request, night_or_404(request, night_id))
