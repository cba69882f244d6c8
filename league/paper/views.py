from collections.abc import Callable
from functools import wraps

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.views.decorators.http import require_safe

from league.campaigns.pages import campaign_or_404
from league.fixtures.selectors import fixtures_of, in_rounds
from league.nights.selectors import games_of, register_of
from league.nights.views.attending import night_or_404
from league.paper.pairings import pairings
from league.paper.squads import squad_pdf
from rosters.paper.rendering import pdf_response
from rosters.paper.sizes import paper_for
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
    campaign = campaign_or_404(request, campaign_id)
    paper = paper_for(request, campaign.time_zone)
    if not (rounds := in_rounds(fixtures_of(campaign).filter(round=number))):
        raise Http404
    return pdf_response(pairings(campaign, rounds[0].name or f"Round {number}", rounds[0].games), paper)


@prints
def night_pairings(request: HttpRequest, night_id: int) -> HttpResponse:
    night = night_or_404(request, night_id)
    paper = paper_for(request, night.campaign.time_zone)
    resting = register_of(night).filter(sits_out=True, has_game=False)
    return pdf_response(pairings(night.campaign, f"Club night, {night}", games_of(night), resting), paper)
