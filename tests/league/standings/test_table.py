from datetime import UTC, datetime

from hypothesis import given
from hypothesis import strategies as st

from league.battles.reports import BattleReport, SideReport
from league.standings.table import compute_table
from rules.engine.squad import Deeds

POINTS = {"win": 3, "draw": 1, "loss": 0}


def side(entry, result, fallen=0, kills=0):
    return SideReport(entry=entry, result=result, deeds=(Deeds(member="m1", out_of_action=fallen, kills=kills),))


def game(*sides):
    return BattleReport(scenario="breakthrough", played_at=datetime(2026, 3, 14, tzinfo=UTC), sides=sides)


def places(entries, games, points=POINTS):
    return [(row.entry_id, row.rank, row.points) for row in compute_table(entries, games, points)]


def test_points_follow_the_campaigns_scoring():
    games = [game(side(1, "win"), side(2, "loss")), game(side(2, "draw"), side(3, "draw"))]

    assert places([1, 2, 3], games, {"win": 5, "draw": 2, "loss": -1}) == [(1, 1, 5), (3, 2, 2), (2, 3, 1)]


def test_wins_break_a_tie_before_casualties():
    draws = [game(side(1, "draw"), side(3, "draw", fallen=2))] * 3

    assert places([1, 2], [*draws, game(side(2, "win", fallen=4), side(4, "loss"))])[:2] == [(2, 1, 3), (1, 2, 3)]


def test_casualties_break_a_tie_on_wins():
    games = [game(side(1, "win", fallen=2), side(3, "loss", fallen=3)), game(side(2, "win"), side(4, "loss", fallen=2))]

    assert places([1, 2, 3, 4], games) == [(2, 1, 3), (1, 2, 3), (3, 3, 0), (4, 4, 0)]


def test_entries_level_on_everything_share_a_place_and_the_next_is_skipped():
    assert places([1, 2, 3], [game(side(1, "draw"), side(2, "draw"))]) == [(1, 1, 1), (2, 1, 1), (3, 3, 0)]


def test_with_three_sides_only_credited_kills_count_as_inflicted():
    three_way = game(side(1, "win", kills=1), side(2, "loss", fallen=3), side(3, "loss", fallen=1, kills=2))

    rows = compute_table([1, 2, 3], [three_way], POINTS)

    assert {row.entry_id: (row.inflicted, row.suffered) for row in rows} == {1: (1, 0), 2: (0, 3), 3: (2, 1)}


@st.composite
def duels(draw):
    first, second = draw(st.lists(st.integers(1, 6), min_size=2, max_size=2, unique=True))
    results = draw(st.sampled_from([("win", "loss"), ("draw", "draw")]))
    return game(side(first, results[0], draw(st.integers(0, 5))), side(second, results[1], draw(st.integers(0, 5))))


@given(st.lists(duels(), max_size=20), st.randoms())
def test_the_columns_balance_in_whatever_order_games_are_reported(games, random):
    rows = compute_table(range(1, 7), games, POINTS)

    assert sum(row.played for row in rows) == 2 * len(games)
    assert sum(row.won - row.lost for row in rows) == sum(row.inflicted - row.suffered for row in rows) == 0
    assert all(row.points == 3 * row.won + row.drawn for row in rows)
    assert [row.points for row in rows] == sorted((row.points for row in rows), reverse=True)
    assert compute_table(range(6, 0, -1), random.sample(games, len(games)), POINTS) == rows
