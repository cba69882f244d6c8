"""Seasons written by hand. Entries are small numbers, and each side's Leader is m1."""

from datetime import UTC, datetime, timedelta
from itertools import count

from league.battles.reports import BattleReport, SideReport
from league.standings.scoring import Scoring
from league.standings.season import Adjustment, Game, Season, Seat, UnplayedFixture
from league.standings.table import compute_table
from rules.engine.squad import Deeds

_ids = count(1)


def day(number):
    return datetime(2026, 3, 1, tzinfo=UTC) + timedelta(days=number)


def side(entry, result, fallen=0, kills=0, *, leader_down=False, objective=False, **more):
    deeds = (
        Deeds(member="m1", out_of_action=int(leader_down), objective=objective),
        Deeds(member="m2", out_of_action=fallen, kills=kills),
    )
    return SideReport(entry=entry, result=result, deeds=deeds, **more)


def game(*sides, on=0, round=None, ratings=None):
    report = BattleReport(scenario="breakthrough", played_at=day(on), sides=sides)
    return Game(next(_ids), report, day(on), round, {side.entry: "m1" for side in sides}, ratings or {})


def beat(winner, loser, **details):
    return game(side(winner, "win"), side(loser, "loss"), **details)


def drew(first, second, **details):
    return game(side(first, "draw"), side(second, "draw"), **details)


def paired(*entries, round=1, forfeits=(), teams=None, on=0):
    seats = tuple(Seat(entry, (teams or {}).get(entry), entry in forfeits) for entry in entries)
    return UnplayedFixture(next(_ids), seats, day(on), round)


def season(*events, entries=(), **scoring):
    games, pairings, adjustments = (
        tuple(e for e in events if isinstance(e, kind)) for kind in (Game, UnplayedFixture, Adjustment)
    )
    return Season(Scoring(**scoring), tuple(entries), games, pairings, adjustments)


def places(season):
    return [(row.entry_id, row.rank, row.points) for row in compute_table(season)]


def column(season, name):
    return {row.entry_id: getattr(row, name) for row in compute_table(season)}
