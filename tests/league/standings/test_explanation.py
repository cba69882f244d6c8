"""Each example is worked by hand, at 3 points for a win and 1 for a draw."""

from dataclasses import replace

import pytest
from msgspec import structs

from league.standings.explanation import explain
from league.standings.season import Adjustment
from league.standings.tie_breaks import TIE_BREAKS
from tests.league.standings.seasons import beat, day, drew, game, paired, season, side

NAMES = dict(enumerate("ABCDEFG", 1))


def told(lines):
    return [(line.text, line.value) for line in lines]


def test_an_entry_with_no_row_has_no_explanation():
    assert explain(season(beat(1, 2)), 3, NAMES) is None


def test_each_result_is_a_line_in_the_order_played():
    games = (drew(1, 3, on=2), beat(1, 2, on=1, round=1), beat(4, 1, on=3, round=2))
    unplayed = (paired(1, round=2), paired(1, 5, forfeits=[5], round=3, on=4), paired(1, 6, forfeits=[1, 6], on=5))

    lines = explain(season(*games, *unplayed, bye=2, forfeit_given=-1), 1, NAMES).lines

    assert told(lines) == [
        ("Beat B", 3),
        ("Drew against C", 1),
        ("Bye", 2),
        ("Lost against D", 0),
        ("E forfeited", 3),
        ("Forfeited against a side that forfeited too", -1),
    ]
    assert [line.score.round for line in lines] == [1, None, 2, 2, 3, 1]


def test_a_line_names_its_bonuses_and_says_if_its_date_is_unknown():
    played = game(side(1, "win", objective=True, bonuses=("painted",)), side(2, "loss", leader_down=True))
    undated = replace(played, report=structs.replace(played.report, undated=True))

    (line,) = explain(season(undated, leader_down=1, objective=2, painted=4), 1, NAMES).lines

    assert [(bonus.name, bonus.points) for bonus in line.score.bonuses] == [
        ("Enemy Leader down", 1),
        ("Objective", 2),
        ("Painted squad", 4),
    ]
    assert line.score.undated


@pytest.mark.parametrize(
    ("entry", "neighbours"), [(1, [("B", 2, False)]), (3, [("B", 2, True), ("D", 4, False)]), (5, [("D", 4, True)])]
)
def test_an_entry_is_compared_with_the_next_above_and_the_next_below(entry, neighbours):
    ladder = season(*(Adjustment(each, 10 - each, day(0)) for each in range(1, 6)))

    explanation = explain(ladder, entry, NAMES)

    assert explanation.row.rank == entry
    assert [(each.name, each.row.rank, each.is_above) for each in explanation.neighbours] == neighbours


def test_a_comparison_stops_at_the_first_measure_that_differs():
    games = (game(side(1, "win"), side(3, "loss", fallen=2)), beat(2, 4))

    (below,) = explain(season(*games, tie_breaks=("wins", "casualty-difference", "buchholz")), 1, NAMES).neighbours

    assert below.measures == [("points", 3, 3), ("wins", 1, 1), ("casualty difference", 2, 0)]
    assert below.decider == "casualty difference"


@pytest.mark.parametrize(("level", "text"), [(1, ""), (6, "B, C, D, E and F"), (7, "B, C, D, E and 2 others")])
def test_at_most_five_who_share_a_place_are_named(level, text):
    table = season(Adjustment(9, -1, day(0)), entries=range(1, level + 1))

    assert explain(table, 1, {**NAMES, 9: "Last"}).shared_with == text


WORKINGS = {
    "head-to-head": [("Drew against B", 1)],
    "buchholz": [("Drew against B", 4), ("Beat C", 2)],
    "sonneborn-berger": [("Drew against B", 2), ("Beat C", 2)],
    "wins": [("Beat C", 1)],
    "casualty-difference": [("Drew against B", 0), ("Beat C", 2)],
    "rating": [("Beat C", 0)],
}


@pytest.mark.parametrize("name", TIE_BREAKS)
def test_a_tie_break_shows_the_games_behind_its_figure(name):
    # A and B have 4 points, and C has 2.
    won = game(side(1, "win", fallen=1), side(3, "loss", fallen=3), on=2, ratings={1: 0})
    events = (drew(1, 2, on=1, ratings={1: 9}), won, beat(2, 4), Adjustment(3, 2, day(0)))

    (working,) = explain(season(*events, tie_breaks=(name,)), 1, NAMES).workings

    assert told(working.lines) == WORKINGS[name]
    assert (working.total, working.rivals) == (sum(value for _, value in WORKINGS[name]), 1)
    assert working.tie_break.terms is TIE_BREAKS[name].terms
    assert "{" not in working.tie_break.name + working.tie_break.meaning
