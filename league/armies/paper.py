"""A list as a PDF."""

from datetime import date
from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from league.armies.models import ArmyList
from league.armies.selectors import conditions_for
from league.armies.sheet import ArmySheet, Part
from rosters.paper.rendering import Document, pdf_response
from rosters.paper.sizes import paper_for


def _part(part: Part) -> dict[str, object]:
    checked = part.checked
    return {
        "title": f"{checked.number}. {part.title}",
        "faction": checked.faction,
        "points": checked.points,
        "places": [str(filled) for filled in checked.places],
        "units": [
            {
                "name": row.unit.name,
                "kind": row.kind,
                "details": row.details,
                "lines": [(line.label, line.amount) for line in row.price.lines],
                "points": row.price.total,
            }
            for row in part.rows
        ],
    }


def _document(sheet: ArmySheet, player: str, day: date) -> Document:
    verdict = sheet.verdict
    data = {
        "subtitle": [player, sheet.army.faction, sheet.campaign.name if sheet.campaign else "", *sheet.books],
        "figures": [
            ("Points", verdict.points if verdict.limit is None else f"{verdict.points} of {verdict.limit}"),
            ("Units", len(sheet.army.units)),
            ("Check", "Legal" if verdict.legal else "Not legal"),
        ],
        "remarks": [remark.message for remark in (*sheet.problems, *sheet.notes)],
        "parts": [_part(part) for part in sheet.parts],
    }
    return Document(Path(__file__).with_name("list.typ"), sheet.army.name, data, day)


def list_pdf(request: HttpRequest, army_list: ArmyList) -> HttpResponse:
    """Raise Refused for an unknown size of paper."""
    paper = paper_for(request)
    sheet = ArmySheet(army_list.army, conditions_for(request.user, [army_list])[army_list.pk])
    return pdf_response(_document(sheet, str(army_list.owner), timezone.localdate()), paper)
