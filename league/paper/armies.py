"""Printing an army list, checked as its reader would see it."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from league.armies.models import ArmyList
from league.armies.paper import list_document
from league.armies.selectors import conditions_for
from league.armies.sheet import ArmySheet
from rosters.paper.rendering import pdf_response
from rosters.paper.sizes import paper_for


def list_pdf(request: HttpRequest, army_list: ArmyList) -> HttpResponse:
    """Raise Refused for an unknown size of paper."""
    paper = paper_for(request)
    sheet = ArmySheet(army_list.army, conditions_for(request.user, [army_list])[army_list.pk])
    return pdf_response(list_document(sheet, str(army_list.owner), timezone.localdate()), paper)
