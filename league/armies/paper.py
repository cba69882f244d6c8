"""A list as a PDF."""

from datetime import date
from pathlib import Path

from league.armies.sheet import ArmySheet, Part
from rosters.paper.rendering import Document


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


def list_document(sheet: ArmySheet, player: str, day: date) -> Document:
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
