from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league.stages.swiss import swiss_round
from tests.league.stages.histories import Log, sizes


def pair(log, points):
    table = sorted(log.entrants, key=lambda entrant: -points[entrant])
    return swiss_round({entrant: points[entrant] for entrant in table}, log.meetings, log.byes)


def play(log, games, points, rng):
    log.record(games)
    points.update({rng.choice(game): rng.choice([1, 3, 3]) for game in games})


def can_avoid_rematches(entrants, log):
    """By trying every pairing whose bye goes to a squad with the fewest."""
    if len(entrants) % 2:
        fewest = min(log.byes[entrant] for entrant in entrants)
        return any(can_avoid_rematches(entrants - {e}, log) for e in entrants if log.byes[e] == fewest)
    if not entrants:
        return True
    first, *others = entrants
    return any(
        can_avoid_rematches(entrants - {first, o}, log) for o in others if not log.meetings[frozenset((first, o))]
    )


@settings(max_examples=60, deadline=None)
@given(sizes | st.integers(2, 9), st.integers())
def test_everyone_is_paired_once_with_no_second_bye_or_needless_rematch(size, seed):
    log, points, rng = Log(size), Counter(), Random(seed)
    for _ in range(8):
        games = pair(log, points)

        assert sorted(entrant for game in games for entrant in game) == log.entrants
        assert sum(len(game) == 1 for game in games) == len(log.entrants) % 2
        if any(log.meetings[frozenset(game)] for game in games):
            assert not can_avoid_rematches(set(log.entrants), log)
        play(log, games, points, rng)
        if rng.random() < 0.3:
            log.churn(rng)


@pytest.mark.parametrize("size", [5, 6])
def test_a_small_field_is_not_led_into_a_dead_end(size):
    """Three careless rounds can leave two sets of three, who can only be paired by a rematch or a second bye."""
    for seed in range(30):
        log, points, rng = Log(size), Counter(), Random(seed)
        for _ in range(5):
            play(log, pair(log, points), points, rng)

        assert set(log.meetings.values()) == {1}


def test_squads_on_the_same_points_meet_and_the_lowest_has_the_bye():
    assert swiss_round({1: 6, 2: 6, 3: 3, 4: 3, 5: 0}, Counter(), Counter()) == [(1, 2), (3, 4), (5,)]


def test_equal_points_do_not_bring_a_rematch():
    games = swiss_round({1: 900, 2: 900, 3: -900, 4: -900}, Counter([frozenset((1, 2))]), Counter())

    assert games == [(1, 3), (2, 4)]


def test_the_bye_moves_up_the_table_to_spare_a_rematch():
    assert swiss_round({1: 3, 2: 1, 3: 0}, Counter([frozenset((1, 2))]), Counter()) == [(1, 3), (2,)]


def test_when_it_must_be_a_rematch_or_a_second_bye_it_is_the_rematch():
    games = swiss_round({1: 3, 2: 1, 3: 0}, Counter([frozenset((1, 2))]), Counter([1, 2]))

    assert games == [(1, 2), (3,)]
