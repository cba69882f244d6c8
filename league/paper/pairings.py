"""The pairings of a round or a club night, and a result slip for each game that is still to be played."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from django.db.models import prefetch_related_objects
from django.http import QueryDict
from django.utils import timezone
from django.utils.dateformat import format as format_date

from league.battles.member_forms import MemberForm
from league.battles.tally import TallyField
from league.campaigns.models import Campaign, Entry
from league.fixtures.models import FixtureSide
from league.fixtures.selectors import ListedFixture
from rosters.paper.rendering import Document
from rules.engine.names import times
from rules.engine.pack.catalogue import Scenario
from rules.engine.roster.roster import Roster

TEMPLATE = Path(__file__).with_name("pairings.typ")
# In a larger round the slips ask for totals, which keeps it to a few seconds of work.
MOST_SIDES_WITH_MEMBERS = 64
# A count that may go higher gets a space for tally marks.
MOST_BOXES = 5


def pairings(campaign: Campaign, title: str, games: Sequence[ListedFixture], resting: Iterable[Entry] = ()) -> Document:
    """`games` may include byes. `resting` are any others who have no game."""
    byes = [side.entry for game in games if game.is_bye for side in game.sides]
    games = sorted((game for game in games if not game.is_bye), key=lambda g: (not g.fixture.table, g.fixture.table))
    entries = [side.entry for game in games for side in game.sides]
    by_member = len(entries) <= MOST_SIDES_WITH_MEMBERS
    prefetch_related_objects(entries, "player", "squad__members" if by_member else "squad")
    data = {
        "campaign": campaign.name,
        "title": title,
        "counts-casualties": campaign.pack.has_squads,
        "rating-word": campaign.words.rating,
        "games": [_game(campaign, game, by_member) for game in games],
        "byes": list({entry.pk: entry.name for entry in (*byes, *resting)}.values()),
    }
    return Document(TEMPLATE, f"{campaign.name}: {title}", data, timezone.localdate(timezone=campaign.zone))


def _game(campaign: Campaign, game: ListedFixture, by_member: bool) -> dict[str, Any]:
    fixture, scenario = game.fixture, campaign.pack.scenarios.get(game.scenario)
    state = "Reported" if game.battle else "Forfeited" if fixture.forfeiters else ""
    when = (
        format_date(fixture.date, "D j M Y") if fixture.date else "",
        f"{fixture.time:%H:%M}" if fixture.time else "",
    )
    sides = sorted(game.sides, key=lambda side: side.team or 0)
    return {
        "table": fixture.table,
        "when": ", ".join(filter(None, when)),
        "scenario": scenario.label if scenario else "",
        "state": state,
        "sides": [_side(campaign, side, scenario, by_member and not state) for side in sides],
    }


def _side(campaign: Campaign, side: FixtureSide, scenario: Scenario | None, by_member: bool) -> dict[str, Any]:
    entry, squad = side.entry, side.entry.squad
    return {
        "name": entry.name,
        "player": str(entry.player or ""),
        "rating": squad.rating if squad else None,
        "team": side.team,
        "defends": side.defends,
        "bonuses": [bonus.name for bonus in campaign.scoring.tickable(campaign.words) if bonus.points],
        **(_tallies(squad.roster, scenario) if squad and by_member else {"columns": [], "members": []}),
    }


def _tallies(roster: Roster, scenario: Scenario | None) -> dict[str, Any]:
    """Ask of each member what the report form will, so that a slip can be typed in as it stands."""
    asked = [(f, MemberForm(QueryDict(), "", f, []).everyday) for f in roster.fighters if f.can_fight]
    columns: dict[str, str] = {}
    for _, fields in asked:
        columns |= {key: str(field.label) for key, field in fields.items() if key not in columns}
    if scenario and not scenario.objective:
        columns.pop("objective", None)
    members = [
        {"name": times(fighter.member.count, fighter.name), "cells": [_cell(fields.get(key)) for key in columns]}
        for fighter, fields in asked
    ]
    return {"columns": list(columns.values()), "members": members}


def _cell(field: object) -> int | None:
    """So many boxes; 0 for a space to write in; None where the question does not apply."""
    if not isinstance(field, TallyField):
        return None
    most: int = field.widget.most
    return most if most <= MOST_BOXES else 0
