from itertools import combinations
from random import Random

from hypothesis import example, given, settings
from hypothesis import strategies as st

from league.nights.draft import Plan, draw_up, rearrange, swap
from league.nights.pairing import DueGame, Hall, pair, reason_for

SCENARIOS = ["a", "b", "c", "d", "e", "f"]
quickly = settings(max_examples=40, deadline=None)
sizes, seeds = st.integers(2, 40), st.integers(0, 10**6)


def random_hall(size, seed):
    rng, squads = Random(seed), range(1, size + 1)
    twos = [frozenset(two) for two in combinations(squads, 2)]
    met, owed = rng.choice([0, 0.3, 0.9]), rng.choice([0, 0, 0.1, 1])
    return Hall(
        ratings={squad: rng.choice([None, *rng.sample(range(300, 3000), 5)]) for squad in squads},
        meetings={two: rng.randint(1, 2) for two in twos if rng.random() < met},
        byes={squad: rng.randint(0, 1) for squad in squads},
        due={two: DueGame(n, n // size + 1) for n, two in enumerate(twos) if rng.random() < owed},
        played={squad: rng.sample(SCENARIOS, rng.randint(0, 6)) for squad in squads},
    )


def every_pairing(squads):
    if len(squads) % 2:
        for odd in squads:
            yield from ([*rest, (odd,)] for rest in every_pairing([s for s in squads if s != odd]))
    elif squads:
        for other in squads[1:]:
            yield from ([(squads[0], other), *rest] for rest in every_pairing([s for s in squads[1:] if s != other]))
    else:
        yield []


def check(plan, draft):
    assert sorted(side for game in draft for side in game.sides) == sorted(plan.hall.ratings)
    games = [game for game in draft if not game.is_bye]
    tables = [game.table for game in games if game.table]
    assert len(set(tables)) == len(tables) == min(len(games), len(plan.tables))
    assert set(tables) <= set(plan.tables)
    assert sum(len(game.sides) != 2 for game in draft) == len(plan.hall.ratings) % 2
    assert all(game.reason for game in draft)
    assert all(game.scenario in SCENARIOS for game in games)


@quickly
@given(sizes, seeds, st.integers(1, 22), st.booleans())
@example(2, 0, 1, True)
@example(39, 1, 20, True)
@example(40, 2, 20, False)
def test_everyone_has_one_place_and_no_two_games_share_a_table(size, seed, tables, three_way):
    hall = random_hall(size, seed)
    plan = Plan(hall, range(1, tables + 1), SCENARIOS, three_way)

    draft = draw_up(plan)

    check(plan, draft)
    for game in draft:
        assert three_way or len(game.sides) < 3
        assert game.scenario not in [hall.played[side][0] for side in game.sides if hall.played[side]]
        if game.is_bye and not hall.due:
            assert not three_way
            assert hall.byes[game.sides[0]] == min(hall.byes.values())


@settings(max_examples=150, deadline=None)
@given(st.integers(2, 8), seeds)
def test_no_other_pairing_is_better(size, seed):
    hall = random_hall(size, seed)

    def faults(games):
        fresh = [game for game in games if len(game) == 2 and frozenset(game) not in hall.due]
        return (
            len(fresh),
            sum(hall.byes[game[0]] for game in games if len(game) == 1),
            sum(map(hall.times_met, fresh)),
            0 if hall.due else sum((hall.rating_gap(game) or 0) ** 2 for game in fresh),
        )

    assert faults(pair(hall, list(hall.ratings))) == min(map(faults, every_pairing(list(hall.ratings))))


@quickly
@given(sizes, seeds)
def test_there_is_no_rematch_while_a_round_without_one_exists(size, seed):
    squads = list(range(size))
    Random(seed).shuffle(squads)
    strangers = {frozenset(squads[place : place + 2]) for place in range(0, size, 2)}
    met = {frozenset(two): 1 for two in combinations(squads, 2) if frozenset(two) not in strangers}
    hall = Hall({squad: 300 + 90 * squad for squad in squads}, met)

    assert set(map(frozenset, pair(hall, sorted(squads)))) == strangers


@quickly
@given(sizes, seeds, st.booleans(), st.booleans())
def test_an_arrival_or_a_departure_leaves_the_other_pairs_alone(size, seed, three_way, arrives):
    full = random_hall(size + 1, seed)
    mover = Random(seed).choice(list(full.ratings))
    ratings = {squad: rating for squad, rating in full.ratings.items() if squad != mover}
    less = Hall(ratings, full.meetings, full.byes, {k: v for k, v in full.due.items() if mover not in k}, full.played)
    before, after = (
        Plan(hall, range(1, 22), SCENARIOS, three_way) for hall in ([less, full] if arrives else [full, less])
    )
    earlier = draw_up(before)

    draft = draw_up(after, earlier)

    check(after, draft)
    kept = {(game.sides[:2], game.table, game.scenario) for game in draft}
    for game in earlier:
        assert len(game.sides) != 2 or mover in game.sides or (game.sides, game.table, game.scenario) in kept


@quickly
@given(sizes, seeds, st.booleans())
def test_a_swap_exchanges_two_places_and_nothing_else(size, seed, three_way):
    plan = Plan(random_hall(size, seed), range(1, 9), SCENARIOS, three_way)
    draft = draw_up(plan)
    one, other = Random(seed).sample(list(plan.hall.ratings), 2)

    swapped = swap(plan, draft, one, other)

    check(plan, swapped)
    exchange = {one: other, other: one}
    assert [({exchange.get(side, side) for side in game.sides}, game.table) for game in draft] == [
        (set(game.sides), game.table) for game in swapped
    ]


def test_the_earliest_due_fixtures_come_first():
    rounds = {(1, 2): 3, (3, 4): 3, (1, 3): 2, (2, 4): 2}
    due = {
        frozenset(two): DueGame(n, number) for n, (two, number) in enumerate(sorted(rounds.items(), key=lambda r: r[1]))
    }

    assert pair(Hall({1: 500, 2: 500, 3: 900, 4: 900}, due=due), [1, 2, 3, 4]) == [(1, 3), (2, 4)]


def test_a_due_game_of_four_is_played_if_all_four_came():
    hall = Hall(dict.fromkeys(range(1, 7), 500), due={frozenset({1, 3, 4, 6}): DueGame(1)})

    assert pair(hall, list(hall.ratings)) == [(1, 3, 4, 6), (2, 5)]


def test_moving_to_a_taken_table_exchanges_the_two():
    plan = Plan(Hall({1: 500, 2: 500, 3: 900, 4: 900}), [1, 2], SCENARIOS)

    draft = rearrange(plan, draw_up(plan), {0: 2, 1: 2}, {0: "f"})

    assert [(game.table, game.sides, game.scenario) for game in draft] == [(1, (3, 4), "b"), (2, (1, 2), "f")]


def test_reasons_state_the_facts():
    hall = Hall({1: 500, 2: 540, 3: None}, {frozenset({1, 3}): 2}, due={frozenset({2, 3}): DueGame(9, 4)})

    assert reason_for(hall, (1, 2)) == "They have not met. They are 40 apart in rating."
    assert reason_for(hall, (1, 3), by_hand=True) == "The organiser's choice. A rematch: they have met twice."
    assert reason_for(hall, (2, 3)) == "Their fixture from round 4."
