"""Printing the games of a round or of a club night. Each raises Refused for an unknown size of paper."""

from django.http import Http404, HttpRequest, HttpResponse

from league.campaigns.models import Campaign
from league.fixtures.selectors import fixtures_of, in_rounds
from league.nights.models import Night
from league.nights.selectors import games_of, register_of
from league.paper.pairings import pairings
from rosters.paper.rendering import pdf_response
from rosters.paper.sizes import paper_for


def round_pdf(request: HttpRequest, campaign: Campaign, number: int) -> HttpResponse:
    paper = paper_for(request, campaign.time_zone)
    if not (rounds := in_rounds(fixtures_of(campaign).filter(round=number))):
        raise Http404
    return pdf_response(pairings(campaign, rounds[0].name or f"Round {number}", rounds[0].games), paper)


def night_pdf(request: HttpRequest, night: Night) -> HttpResponse:
    paper = paper_for(request, night.campaign.time_zone)
    resting = register_of(night).filter(sits_out=True, has_game=False)
    return pdf_response(pairings(night.campaign, f"Club night, {night}", games_of(night), resting), paper)
