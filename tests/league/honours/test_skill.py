from hypothesis import given
from hypothesis import strategies as st

from league.honours.skill import Placing, rate


def beats(winner, loser):
    return [Placing(winner, "win"), Placing(loser, "loss")]


def ratings(*games):
    return {who: skill.rating for who, skill in rate(games).items()}


def test_a_first_win_is_worth_what_weng_and_lin_give():
    """With mu 25, sigma 25/3 and beta 25/6, the winner gains sigma² / c / 2 = 2.635, which is 53 of our points."""
    skills = rate([beats("ann", "bob")])

    assert skills == {"ann": (1053, 161, 53, 1), "bob": (947, 161, -53, 1)}


def test_a_draw_leaves_equals_alone_and_draws_others_together():
    draw = [Placing("ann", "draw"), Placing("bob", "draw")]

    assert ratings(draw) == {"ann": 1000, "bob": 1000}
    after = ratings(beats("ann", "bob"), draw)
    assert 947 < after["bob"] < 1000 < after["ann"] < 1053


def test_the_order_played_matters():
    assert ratings(beats("ann", "bob"), beats("bob", "ann"))["bob"] > 1000


def test_allies_move_together_and_a_lone_winner_gains_more_for_beating_two():
    pairs = ratings([Placing("a", "win", 1), Placing("c", "loss", 2), Placing("b", "win", 1), Placing("d", "loss", 2)])
    alone = ratings([Placing("a", "win"), Placing("b", "loss", 1), Placing("c", "loss", 1)])

    # Two variances a side make c 17.68, and each ally gains sigma² / c / 2 = 1.964, which is 39 of our points.
    assert pairs == {"a": 1039, "b": 1039, "c": 961, "d": 961}
    assert alone["a"] > 1053


def test_sides_that_draw_are_ahead_of_one_that_lost():
    after = ratings([Placing("a", "draw"), Placing("b", "loss"), Placing("c", "draw")])

    assert after["a"] == after["c"] > 1000 > after["b"]


def test_a_player_gains_nothing_by_beating_their_own_other_entry():
    assert rate([beats("ann", "ann")]) == {}
    assert ratings(beats("ann", "ann"), beats("ann", "bob")) == {"ann": 1053, "bob": 947}


def test_games_are_counted_and_the_change_is_that_of_the_latest():
    ann = rate([beats("ann", "bob"), beats("ann", "cat")])["ann"]

    assert (ann.games, ann.change) == (2, ann.rating - 1053)


@given(st.lists(st.permutations(range(5)).flatmap(lambda p: st.integers(2, 5).map(lambda n: p[:n])), max_size=6))
def test_the_order_in_which_sides_are_listed_changes_nothing(games):
    seated = [[Placing(first, "win"), *(Placing(who, "loss") for who in rest)] for first, *rest in games]

    assert rate(seated) == rate(seats[::-1] for seats in seated)
