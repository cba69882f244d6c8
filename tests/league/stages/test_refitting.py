"""A redraw works around the games that are fixed."""

from collections import Counter
from datetime import date, timedelta
from itertools import chain, combinations

import pytest
from django.urls import reverse
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from league.fixtures.pregame import start_game
from league.fixtures.progress import last_round, without_byes
from league.fixtures.round_robin import round_robin, rounds_to_come
from league.stages.refitting import gaps_in, refit_round_robin
from league.stages.services import Schedule
from tests.league.campaigns.visiting import visit, words
from tests.league.nights.evening import Evening
from tests.league.stages.league import League


def weekly(club, size, starts_in):
    league, today = League(club, size), timezone.localdate(timezone=club.campaign.zone)
    league.begin("round-robin", Schedule(first_date=None if starts_in is None else today + timedelta(starts_in)))
    return league


def start_one(club, round):
    game = without_byes(club.campaign.fixtures.filter(round=round)).first()
    start_game(fixture=game, by=club.organiser)
    return club.campaign.fixtures.filter(pk=game.pk)


def check_all_meet_once(league, names):
    assert [game for game in league.games() if len(game) == 2] == list(map("".join, combinations(names, 2)))
    for round in range(1, last_round(league.campaign) + 1):
        assert set(Counter("".join(league.games(round=round))).values()) <= {1}


@pytest.mark.parametrize("starts_in", [None, 0])
def test_two_byes_are_closed_beside_a_game_that_was_brought_forward(club, starts_in, django_assert_num_queries):
    league, evening = weekly(club, 5, starts_in), Evening(club)
    early = next(game for game in league.games(round=2) if len(game) == 2)
    leaver = next(game for game in league.games(round=2) if len(game) == 2 and game != early)[0]
    evening.pair(*(league.entries[name] for name in early))
    evening.publish()
    fixed = club.campaign.fixtures.filter(pk=league.fixture(early).pk)
    before = fixed.values().get()
    league.leave(leaver)
    with django_assert_num_queries(1):
        assert 2 in gaps_in(club.campaign).values_list("round", flat=True)

    assert refit_round_robin(**league.acting)

    assert fixed.values().get() == before
    assert [len(game) for game in league.games()] == [2] * 6
    assert last_round(club.campaign) == 3
    assert not gaps_in(club.campaign).exists()
    check_all_meet_once(league, "ABCDE".replace(leaver, ""))


@pytest.mark.parametrize(("starts_in", "round"), [(None, 3), (-3, 2), (1, 1)])
def test_a_newcomer_plays_in_a_round_to_come_that_has_a_game_begun_early(club, starts_in, round):
    league = weekly(club, 5, starts_in)
    fixed = start_one(club, round)
    before = fixed.values().get()
    assert not refit_round_robin(**league.acting)
    league.join()

    refit_round_robin(**league.acting)

    assert fixed.values().get() == before
    assert [len(game) for game in league.games(round=round)] == [2, 2, 2]
    assert last_round(club.campaign) == 5
    check_all_meet_once(league, "ABCDEF")


@pytest.mark.parametrize("starts_in", [None, 0, -7])
def test_a_round_that_is_under_way_stays_whole(club, starts_in):
    league = weekly(club, 7, starts_in)
    start_one(club, 1)
    league.leave(without_byes(club.campaign.fixtures.filter(round=1)).last().sides.first().entry.name)
    before = list(club.campaign.fixtures.filter(round=1).values())
    assert not gaps_in(club.campaign).filter(round=1).exists()

    refit_round_robin(**league.acting)

    assert list(club.campaign.fixtures.filter(round=1).values()) == before


def test_a_past_round_stays_whole_when_its_late_game_has_a_new_date(club):
    league = weekly(club, 5, -7)
    played, late = (game for game in league.games(round=1) if len(game) == 2)
    league.play(played)
    club.campaign.fixtures.filter(pk=league.fixture(late).pk).update(date=timezone.localdate() + timedelta(3))
    before = list(club.campaign.fixtures.filter(round=1).values())
    league.join()

    refit_round_robin(**league.acting)

    assert list(club.campaign.fixtures.filter(round=1).values()) == before
    check_all_meet_once(league, "ABCDEF")


def test_a_round_whose_games_have_different_dates_shows_the_first_and_last(club):
    League(club, 4).begin("round-robin", Schedule(first_date=date(2026, 5, 1)))
    club.campaign.fixtures.filter(pk=club.campaign.fixtures.last().pk).update(date=date(2026, 5, 2))

    assert "Round 3 2 May to 15 May" in words(visit("olive").get(reverse("campaign-fixtures", args=[club.campaign.pk])))


@settings(max_examples=60, deadline=None)
@given(st.integers(3, 10), st.integers(1, 2), st.sets(st.integers(0, 11), max_size=3), st.randoms())
def test_all_meet_all_around_any_fixed_games_and_nobody_plays_twice_in_a_round(size, legs, movers, rng):
    drawn = list(round_robin(range(size))) * legs
    fixed = [[game for game in games if len(game) == 2 and rng.random() < 0.3] for games in drawn]
    met, entrants = Counter(map(frozenset, chain(*fixed))), sorted(set(range(size)) ^ movers)

    rounds = list(rounds_to_come(entrants, met, {}, legs, [frozenset(chain(*games)) for games in fixed]))

    met.update(map(frozenset, chain(*rounds)))
    assert all(met[frozenset(pair)] == legs for pair in combinations(entrants, 2))
    for games, kept in zip(rounds, fixed + [[]] * len(rounds), strict=False):
        assert set(Counter(chain(*games, *kept)).values()) <= {1}
