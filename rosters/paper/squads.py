"""A squad's roster sheet, and its cards."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from django.utils.text import capfirst

from rosters.paper.members import printed_member
from rosters.paper.reference import rules_reference
from rosters.paper.rendering import Document
from rosters.sheets.cards import Card
from rosters.sheets.features import features_of
from rosters.sheets.sheet import Sheet
from rules.engine.names import times
from rules.engine.pack.pack import Pack

HERE = Path(__file__).parent


class Setting(NamedTuple):
    """Where a squad is played. `book` is its rules before any house rule."""

    campaign: str
    book: Pack
    day: date


def roster_sheet(sheet: Sheet, setting: Setting) -> Document:
    problems = [problem.message for problem in sheet.problems]
    if sheet.open_aftermath:
        problems.append("The aftermath of its last game is not finished, so this roster may yet change.")
    data = _common(sheet, setting, rows_of_xp=3) | {
        "figures": list(_figures(sheet)),
        "problems": problems,
        "rating": {"lines": [(line.label, line.amount) for line in sheet.rating.lines], "total": sheet.rating.total},
        "holdings": list(_holdings(sheet)),
    }
    return Document(HERE / "sheet.typ", f"{sheet.squad.name}: roster", data, setting.day)


def member_cards(sheet: Sheet, setting: Setting) -> Document:
    data = _common(sheet, setting, rows_of_xp=1)
    return Document(HERE / "cards.typ", f"{sheet.squad.name}: cards", data, setting.day)


def _common(sheet: Sheet, setting: Setting, rows_of_xp: int) -> dict[str, Any]:
    squad, roster, pack = sheet.squad, sheet.roster, sheet.roster.pack
    return {
        "name": squad.name,
        "faction": roster.faction.name,
        "player": str(squad.owner or ""),
        "campaign": setting.campaign,
        "phase": "" if squad.phase == "active" else capfirst(squad.phase),
        "book": pack.ruleset.name,
        "credit": pack.ruleset.credit,
        "rating-word": capfirst(pack.words.rating),
        "value-word": "Value" if pack.tables.rating.price else capfirst(pack.words.rating),
        "members": [printed_member(Card(fighter), rows_of_xp=rows_of_xp) for fighter in roster.fighters],
        "reference": rules_reference(roster, setting.book),
    }


def _figures(sheet: Sheet) -> Iterator[tuple[str, str | int]]:
    roster, state, pack = sheet.roster, sheet.roster.squad, sheet.roster.pack
    yield pack.words.rating, sheet.rating.total
    yield "Treasury", pack.money(state.funds)
    if features_of(pack).shards:
        yield "Shards", state.shards
    yield "Models", roster.models
    yield "Games", state.battles
    yield "Cost", pack.money(sheet.cost.total)


def _holdings(sheet: Sheet) -> Iterator[tuple[str, list[str]]]:
    pack = sheet.roster.pack
    if features_of(pack).stash or sheet.stash:
        yield "Stash", [times(count, name) for name, count in sheet.stash]
    if pack.assets:
        ready = [times(standing, name) for name, standing, _ in sheet.base if standing]
        yield (
            "At the base",
            [*ready, *(f"{times(ruined, name)} (in ruins)" for name, _, ruined in sheet.base if ruined)],
        )
