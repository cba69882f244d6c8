"""Each example is worked by hand, at 3 points for a win and 1 for a draw."""

from league.standings.season import Adjustment
from league.standings.table import compute_table
from tests.league.standings.seasons import beat, day, drew, game, paired, season, side

# Points: 1 has 3 + 1 = 4; 2 has 3 + 1 = 4; 3 has 0 + 1 + 3 + 3 = 7; 4 has 1 + 0 + 0 + 0 = 1.
UNEVEN = (beat(1, 3), drew(1, 4), beat(2, 4), drew(2, 3), beat(3, 4), beat(3, 4))


def ranked(*events, by, **scoring):
    rows = compute_table(season(*events, tie_breaks=by, **scoring))
    return [(row.entry_id, row.rank, *row.tie_breaks.values()) for row in rows]


def test_head_to_head_is_a_league_of_the_tied_squads_alone():
    # 1, 2 and 3 have 6 points each. Among them 3 won twice, 2 once and 1 never.
    games = (beat(3, 2), beat(3, 1), beat(2, 1), beat(2, 4), beat(1, 4), beat(1, 4))

    assert ranked(*games, by=["head-to-head"]) == [(3, 1, 6), (2, 2, 3), (1, 3, 0), (4, 4, 0)]


def test_head_to_head_leaves_a_circle_of_wins_level():
    assert ranked(beat(1, 2), beat(2, 3), beat(3, 1), by=["head-to-head"]) == [(1, 1, 3), (2, 1, 3), (3, 1, 3)]


def test_head_to_head_is_among_those_that_earlier_tie_breaks_left_level():
    # All have 3 points. Casualties lift 1 (+2) over 2 and 3 (-1 each), and then 3 beat 2.
    circle = [game(side(1, "win"), side(3, "loss", 2)), game(side(3, "win"), side(2, "loss", 1)), beat(2, 1)]

    assert ranked(*circle, by=["casualty-difference", "head-to-head"]) == [(1, 1, 2, 0), (3, 2, -1, 3), (2, 3, -1, 0)]


def test_head_to_head_counts_a_forfeit_and_no_bonus():
    # Both have 4 points: 1 a forfeit received and a draw, 2 the same draw with a bonus of 3.
    painted = game(side(1, "draw"), side(2, "draw", bonuses=("painted",)))

    assert ranked(paired(1, 2, forfeits=[2]), painted, by=["head-to-head"], painted=3) == [(1, 1, 4), (2, 2, 1)]


def test_buchholz_adds_the_points_of_an_opponent_each_time_they_met():
    # 1 and 2 both met 3 and 4: 7 + 1. Then 3 has 4 + 4 + 1 + 1, and 4 has 4 + 4 + 7 + 7.
    assert ranked(*UNEVEN, by=["buchholz"]) == [(3, 1, 10), (1, 2, 8), (2, 2, 8), (4, 4, 22)]


def test_buchholz_favours_the_harder_draw_and_takes_nothing_from_a_bye_or_a_forfeit():
    # 1, 2 and 3 have 3 points. 2 beat 3; 1 had a bye; 3 lost to 2 and had 4's forfeit, and 4 has 2 points.
    events = (beat(2, 3, round=1), paired(1), paired(3, 4, forfeits=[4], round=2), Adjustment(4, 2, day(0)))

    assert ranked(*events, by=["buchholz"], entries=[1], bye=3) == [(2, 1, 3), (3, 1, 3), (1, 3, 0), (4, 4, 0)]


def test_sonneborn_berger_adds_beaten_opponents_and_half_of_drawn_ones():
    # 1: 7 + 1/2. 2: 1 + 7/2. 3: 4/2 + 1 + 1. 4: 4/2.
    assert ranked(*UNEVEN, by=["sonneborn-berger"]) == [(3, 1, 4), (1, 2, 7.5), (2, 3, 4.5), (4, 4, 2)]


def test_with_three_sides_a_draw_is_ahead_of_a_loss():
    # 1 and 2 have 1 point and 3 has 5. Each of the first two gets 1/2 + 5.
    three_way = game(side(1, "draw"), side(2, "draw"), side(3, "loss"))

    assert ranked(three_way, Adjustment(3, 5, day(0)), by=["sonneborn-berger"]) == [(3, 1, 0), (1, 2, 5.5), (2, 2, 5.5)]


def test_allies_are_not_opponents():
    teams = game(*(side(entry, "win", team=1) for entry in (1, 2)), *(side(entry, "loss", team=2) for entry in (3, 4)))

    assert ranked(teams, by=["head-to-head", "buchholz", "sonneborn-berger"], loss=1) == [
        (1, 1, 0, 2, 2),
        (2, 1, 0, 2, 2),
        (3, 3, 0, 6, 0),
        (4, 3, 0, 6, 0),
    ]


def test_one_win_is_ahead_of_three_draws_and_of_a_forfeit():
    events = (drew(1, 4), drew(1, 5), drew(1, 6), paired(2, 4, forfeits=[4]), beat(3, 4))

    assert ranked(*events, by=["wins"])[:3] == [(3, 1, 1), (1, 2, 0), (2, 2, 0)]


def test_casualty_difference_is_inflicted_less_suffered():
    games = (game(side(1, "win", fallen=2), side(3, "loss", fallen=3)), game(side(2, "win"), side(4, "loss", fallen=2)))

    assert ranked(*games, by=["casualty-difference"]) == [(2, 1, 2), (1, 2, 1), (3, 3, -1), (4, 4, -2)]


def test_rating_is_the_one_taken_into_the_latest_game_that_has_one():
    games = (drew(1, 2, on=2, ratings={1: 650, 2: 720}), drew(1, 2, on=1, ratings={1: 900, 2: 700}), drew(1, 2, on=3))

    assert ranked(*games, by=["rating"], entries=[3]) == [(2, 1, 720), (1, 2, 650), (3, 3, 0)]


def test_the_organisers_order_decides():
    # Both have 3 points: 1 beat 2 with no casualties, and 2 beat 3 by four.
    games = (beat(1, 2), game(side(2, "win"), side(3, "loss", fallen=4)))

    assert ranked(*games, by=["head-to-head", "casualty-difference"])[0][0] == 1
    assert ranked(*games, by=["casualty-difference", "head-to-head"])[0][0] == 2
