"""Reading a campaign's rows into the values that its table is computed from."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, time
from itertools import groupby

import msgspec
from django.db.models import Exists, OuterRef, Q

from league.battles.models import Battle, Side
from league.battles.reports import BattleReport
from league.campaigns.models import Campaign, Entry
from league.fixtures.models import FixtureSide
from league.standings import models
from league.standings.season import Adjustment, Game, Season, Seat, UnplayedFixture

IN_THE_TABLE = Q(fixture__stage=None) | Q(fixture__stage__counts_for_table=True)


def season_of(campaign: Campaign) -> Season:
    """Takes five queries. For the tables of many dates, load once and use `Season.until`."""
    given = models.Adjustment.objects.filter(entry__campaign=campaign, removed_at=None)
    return Season(
        scoring=campaign.scoring,
        entries=tuple(campaign.entries.filter(state=Entry.State.ACTIVE).values_list("pk", flat=True)),
        games=tuple(_games(campaign)),
        pairings=tuple(_pairings(campaign)),
        adjustments=tuple(Adjustment(*row) for row in given.values_list("entry", "points", "created_at")),
        words=campaign.words,
    )


def _games(campaign: Campaign) -> Iterator[Game]:
    battles = campaign.battles.filter(IN_THE_TABLE, state=Battle.State.CONFIRMED).order_by()
    leaders: dict[int, dict[int, str]] = defaultdict(dict)
    ratings: dict[int, dict[int, int]] = defaultdict(dict)
    sides = Side.objects.filter(battle__in=battles).order_by()
    for pk, entry, leader, rating in sides.values_list("battle", "entry", "leader", "rating"):
        if rating is not None:
            leaders[pk][entry], ratings[pk][entry] = leader, rating
    for pk, data, round in battles.values_list("pk", "report_data", "fixture__round"):
        report = msgspec.convert(data, BattleReport)
        if report.is_between_players:
            yield Game(pk, report, report.played_at, round, leaders[pk], ratings[pk])


def _pairings(campaign: Campaign) -> Iterator[UnplayedFixture]:
    played = Battle.objects.filter(fixture=OuterRef("fixture"), state=Battle.State.CONFIRMED)
    sides = FixtureSide.objects.filter(IN_THE_TABLE, ~Exists(played), fixture__campaign=campaign)
    rows = sides.order_by("fixture_id", "id").values_list(
        "fixture", "fixture__round", "fixture__date", "fixture__updated_at", "entry", "team", "forfeits"
    )
    for (pk, round, day, changed), seats in groupby(rows, key=lambda row: row[:4]):
        # A forfeit that is entered late belongs to the day of its game.
        at = min(changed, datetime.combine(day, time(), campaign.zone)) if day else changed
        yield UnplayedFixture(pk, tuple(Seat(*row[4:]) for row in seats), at, round)
