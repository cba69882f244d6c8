from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league.standings.explanation import explain
from league.standings.scorecards import scorecards_of, scored_byes
from league.standings.scoring import POINTS_FOR, Bonus
from league.standings.season import Adjustment
from league.standings.table import compute_table
from league.standings.tie_breaks import TIE_BREAKS
from tests.league.standings.seasons import beat, column, day, drew, game, paired, places, season, side

STORY = Bonus("story", "Best story", 4)


def test_points_follow_the_campaigns_scoring():
    assert places(season(beat(1, 2), drew(2, 3), win=5, draw=2, loss=-1)) == [(1, 1, 5), (3, 2, 2), (2, 3, 1)]


def test_entries_level_on_everything_share_a_place_and_the_next_is_skipped():
    assert places(season(drew(1, 2), entries=[1, 2, 3])) == [(1, 1, 1), (2, 1, 1), (3, 3, 0)]


def test_with_three_sides_only_credited_kills_count_as_inflicted():
    three_way = season(game(side(1, "win", kills=1), side(2, "loss", fallen=3), side(3, "loss", fallen=1, kills=2)))

    assert column(three_way, "inflicted") == {1: 1, 2: 0, 3: 2}
    assert column(three_way, "suffered") == {1: 0, 2: 3, 3: 1}


def test_bonuses_add_to_any_result_and_a_removed_one_adds_nothing():
    winner = side(1, "win", leader_down=True, objective=True, bonuses=("painted", "removed"))
    loser = side(2, "loss", bonuses=("story",))
    played = season(game(winner, loser), leader_down=16, objective=8, painted=32, own_bonuses=(STORY,))

    assert column(played, "points") == {1: 3 + 8 + 32, 2: 16 + 4}
    assert column(played, "bonus") == {1: 40, 2: 20}


def test_a_fallen_leader_pays_only_opponents_who_took_someone_out():
    fallen, ally = side(1, "loss", leader_down=True, team=1), side(2, "loss", kills=1, team=1)
    melee = game(fallen, ally, side(3, "win", fallen=1, kills=1), side(4, "loss"))

    assert column(season(melee, leader_down=1), "bonus") == {1: 0, 2: 0, 3: 1, 4: 0}


def test_the_best_results_are_chosen_with_their_bonuses_and_adjustments_always_count():
    storied = game(side(1, "loss", bonuses=("story",)), side(2, "win"))
    events = (storied, beat(1, 3), drew(1, 4), Adjustment(1, -2, day(0)))

    row = compute_table(season(*events, best_of=2, own_bonuses=(STORY,)))[0]

    assert (row.entry_id, row.points, row.dropped, row.played, row.drawn) == (1, 4 + 3 - 2, 1, 3, 1)


def test_a_bye_scores_only_once_a_game_of_its_round_is_played():
    byes = (paired(3, round=1), paired(1, round=2), paired(2, 3, round=2))

    table = season(beat(1, 2, round=1), beat(2, 1), *byes, entries=[1, 2, 3], bye=2)

    assert column(table, "points") == {1: 3, 2: 3, 3: 2}
    assert column(table, "byes") == {1: 0, 2: 0, 3: 1}


def test_a_forfeit_starts_a_round_for_its_bye_only_if_no_game_is_left():
    decided = (paired(1, 2, forfeits=[2]), paired(5))

    assert column(season(*decided, paired(3, 4), entries=[5], bye=2), "points")[5] == 0
    assert column(season(*decided, entries=[5], bye=2), "points")[5] == 2


def test_a_forfeit_scores_without_a_game_and_never_for_an_ally():
    teams = paired(5, 6, 7, 8, forfeits=[5], teams={5: 1, 6: 1, 7: 2, 8: 2})
    events = (paired(1, 2, forfeits=[2]), paired(3, 4, forfeits=[3, 4]), teams)

    table = season(*events, entries=range(1, 9), forfeit_received=2, forfeit_given=-1)

    assert column(table, "points") == {1: 2, 2: -1, 3: -1, 4: -1, 5: -1, 6: 0, 7: 2, 8: 2}
    assert set(column(table, "played").values()) == set(column(table, "won").values()) == {0}


def test_the_table_at_a_date_leaves_out_all_that_came_later():
    later = (beat(2, 1, on=5, round=2), paired(3, round=2), paired(1, 3, round=3, forfeits=[1], on=6))
    whole = season(beat(1, 2, on=1), *later, Adjustment(2, 10, day(7)), entries=[1, 2, 3], bye=1)

    assert [column(whole.until(day(n)), "points") for n in (4, 5, 6, 7)] == [
        {1: 3, 2: 0, 3: 0},
        {1: 3, 2: 3, 3: 1},
        {1: 3, 2: 3, 3: 4},
        {1: 3, 2: 13, 3: 4},
    ]


def test_each_kind_of_result_has_its_own_column():
    games = (beat(1, 2, round=1), drew(1, 2), drew(1, 2), *(beat(2, 1) for _ in range(3)))
    forfeits = (*(paired(1, 2, forfeits=[2]) for _ in range(4)), *(paired(1, 2, forfeits=[1]) for _ in range(5)))

    table = season(*games, *forfeits)

    names = ("played", "won", "drawn", "lost", "forfeits_received", "forfeits_given")
    assert [column(table, name)[1] for name in names] == [6, 1, 2, 3, 4, 5]


def test_adjustments_add_up_and_give_a_row_to_an_entry_that_has_left():
    table = season(Adjustment(1, 5, day(0)), Adjustment(1, -2, day(1)))

    assert places(table) == [(1, 1, 3)]
    assert column(table, "adjustment") == {1: 3}


@pytest.mark.parametrize(("worth", "byes"), [(0, {1: 0, 2: 0, 3: 1}), (2, {1: 0, 2: 0, 3: 1, 4: 1})])
def test_an_entry_that_left_with_only_a_bye_has_a_row_if_the_bye_scored(worth, byes):
    assert column(season(beat(1, 2, round=1), paired(3), paired(4), entries=[3], bye=worth), "byes") == byes


def test_a_bye_is_dated_by_the_first_game_of_its_round():
    bye = paired(5, round=2)
    table = season(beat(1, 2, round=2, on=4), beat(3, 4, round=2, on=3), bye, paired(6, round=3), entries=[5])

    (score,) = scorecards_of(table)[5].scores

    assert (score.at, score.round) == (day(3), 2)
    assert scored_byes(table) == [bye.fixture_id]


def test_a_forfeit_that_came_later_is_still_a_game_to_play():
    whole = season(paired(1, 2, forfeits=[2], on=2), entries=[1, 2], forfeit_given=-1)

    assert column(whole.until(day(1)), "points") == {1: 0, 2: 0}


def test_the_worst_result_is_dropped_wherever_it_came_in_the_season():
    assert column(season(beat(2, 1, on=1), drew(1, 2, on=2), beat(1, 2, on=3), best_of=2), "points")[1] == 1 + 3


def test_of_two_results_worth_the_same_the_one_made_up_of_bonuses_is_dropped_and_then_the_later():
    painted = game(side(1, "draw", bonuses=("painted",)), side(2, "draw"), on=1)
    table = season(painted, beat(1, 2, on=2), beat(1, 2, on=3), painted=2, best_of=1)

    assert [score.dropped for score in scorecards_of(table)[1].scores] == [True, False, True]


ENTRIES = range(1, 7)
entries, small, rounds = st.sampled_from(ENTRIES), st.integers(0, 2), st.integers(1, 3)
RESULTS = [("win", "loss"), ("draw", "draw"), ("win", "loss", "loss"), ("draw", "draw", "loss")]


@st.composite
def games(draw):
    results, who = draw(st.sampled_from(RESULTS)), draw(st.permutations(ENTRIES))
    sides = [
        side(entry, result, luck % 3, luck % 2, leader_down=luck > 8, objective=luck < 3, bonuses=ticks)
        for entry, result in zip(who, results, strict=False)
        for luck in [draw(st.integers(0, 11))]
        for ticks in [("painted", "story")[: luck % 4]]
    ]
    return game(*sides, on=draw(small), round=draw(rounds), ratings={told.entry: draw(small) for told in sides})


@st.composite
def pairings(draw):
    who = draw(st.lists(entries, min_size=1, max_size=2, unique=True))
    return paired(*who, round=draw(rounds), forfeits=who[: draw(small)], on=draw(small))


@st.composite
def seasons(draw):
    adjustments = st.builds(Adjustment, entries, st.integers(-3, 3), small.map(day))
    return season(
        *draw(st.lists(games() | pairings() | adjustments, max_size=12)),
        entries=ENTRIES,
        **{name: draw(st.integers(-1, 3)) for name in POINTS_FOR},
        own_bonuses=(STORY,),
        best_of=draw(st.none() | rounds),
        tie_breaks=tuple(draw(st.permutations(list(TIE_BREAKS)))),
    )


@settings(max_examples=60)
@given(seasons(), st.randoms())
def test_the_order_of_reporting_never_changes_the_table(whole, random):
    parts = ("entries", "games", "pairings", "adjustments")
    shuffled = {name: random.sample(part, len(part)) for name in parts for part in [getattr(whole, name)]}
    shuffled["games"] = [replace(game, battle_id=number) for number, game in enumerate(shuffled["games"], 1)]

    assert compute_table(replace(whole, **shuffled)) == compute_table(whole)


@settings(max_examples=20)
@given(st.integers(2, 40), st.integers())
def test_the_order_of_reporting_changes_no_place_in_a_field_of_any_size(size, seed):
    rng, field = Random(seed), range(1, size + 1)
    told = [(rng.choice([beat, drew]), rng.sample(field, 2), rng.randrange(5)) for _ in range(3 * size)]

    def table_after(reports):
        played = [result(*pair, on=number, round=number + 1) for result, pair, number in reports]
        table = compute_table(season(*played, entries=field, best_of=3, tie_breaks=tuple(TIE_BREAKS)))
        return [(row.entry_id, row.rank, row.points, row.tie_breaks) for row in table]

    assert table_after(rng.sample(told, len(told))) == table_after(told)


@settings(max_examples=60)
@given(seasons())
def test_every_total_is_the_sum_of_its_explanation_and_every_place_has_its_reason(whole):
    for row in compute_table(whole):
        told = explain(whole, row.entry_id, {entry: str(entry) for entry in ENTRIES})
        counted = [line.value for line in told.lines if not line.score.dropped]
        adjusted = sum(adjustment.points for adjustment in whole.adjustments if adjustment.entry == row.entry_id)

        assert sum(counted) + adjusted == row.points
        assert counted == [] or all(line.value <= min(counted) for line in told.lines if line.score.dropped)
        assert [sum(line.value for line in working.lines) for working in told.workings] == [*row.tie_breaks.values()]
        for neighbour in told.neighbours:
            *level, (_, own, theirs) = neighbour.measures
            assert all(one == other for _, one, other in level)
            assert theirs > own if neighbour.is_above else theirs < own


@settings(max_examples=30)
@given(seasons(), st.permutations(ENTRIES))
def test_a_round_that_is_paired_but_not_played_changes_nothing(whole, order):
    drawn = (paired(order[0], round=4), paired(*order[1:3], round=4), paired(*order[3:], round=4))

    assert compute_table(replace(whole, pairings=whole.pairings + drawn)) == compute_table(whole)
