"""Printing a squad, with what its campaign knows of it."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from league.campaigns.models import entry_of
from rosters.models import Squad
from rosters.paper.rendering import Document, pdf_response
from rosters.paper.sizes import paper_for
from rosters.paper.squads import Setting
from rosters.sheets.sheet import Sheet
from rules.versions import pack_of

Layout = Callable[[Sheet, Setting], Document]


def squad_pdf(request: HttpRequest, squad: Squad, layout: Layout) -> HttpResponse:
    """Raise Refused for an unknown size of paper."""
    if entry := entry_of(squad):
        campaign = entry.campaign
        paper = paper_for(request, campaign.time_zone)
        book = pack_of(campaign.base_rules_id) if campaign.base_rules_id else squad.pack
        setting = Setting(campaign.name, book, timezone.localdate(timezone=campaign.zone))
    else:
        paper, setting = paper_for(request), Setting("", squad.pack, timezone.localdate())
    return pdf_response(layout(Sheet(squad), setting), paper)
