from collections import defaultdict
from itertools import chain
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from league.stages.bracket import first_round, play_through, round_name, rounds_after
from tests.league.stages.histories import sizes


def test_eight_seeds_are_placed_as_usual():
    assert first_round(range(1, 9)) == {4: (1, 8), 5: (4, 5), 6: (2, 7), 7: (3, 6)}
    assert [round_name(slot) for slot in (1, 3, 4, 15)] == ["Final", "Semi-finals", "Quarter-finals", "Last 16"]


def games_when_the_better_seed_wins(size):
    games = {}

    def decide(slot, arrivals):
        games[slot] = arrivals
        return (min(arrivals),)

    assert play_through(range(size), decide) == 0
    return games


def test_the_top_seeds_have_the_byes_and_last_the_longest():
    for size in range(2, 41):
        games = games_when_the_better_seed_wins(size)
        places = next(power for power in (2, 4, 8, 16, 32, 64) if power >= size)

        assert sorted(game[0] for game in games.values() if len(game) == 1) == list(range(places - size))
        assert sum(len(game) == 2 for game in games.values()) == size - 1
        for slot, game in games.items():
            assert max(game) < 2 ** (rounds_after(slot) + 1)


@given(sizes, st.integers())
def test_with_drop_outs_nobody_plays_twice_in_a_round_or_after_losing(size, seed):
    rng, rounds, out = Random(seed), defaultdict(list), set()

    def decide(slot, arrivals):
        assert not out & set(arrivals)
        present = tuple(entrant for entrant in arrivals if rng.random() > 0.1)
        rounds[rounds_after(slot)].append(present)
        through = tuple(rng.sample(present, 1)) if present else ()
        out.update(set(arrivals) - set(through))
        return through

    champion = play_through(range(size), decide)

    assert set(range(size)) - out == {champion} - {None}
    for games in rounds.values():
        assert len(list(chain(*games))) == len(set(chain(*games)))
