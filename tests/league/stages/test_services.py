from collections import Counter
from datetime import date
from itertools import combinations

import pytest
from django.core.exceptions import PermissionDenied

from league.fixtures.meetings import history_of
from league.fixtures.pregame import start_game
from league.fixtures.progress import last_round
from league.fixtures.services import arrange_game, clear_rounds
from league.scheduling.teams import set_teams
from league.stages.refitting import refit_round_robin
from league.stages.services import Schedule, begin_stage, remove_stage
from league.standings.services import table_of
from rules.engine.problems import Refused
from tests.league.club import user
from tests.league.stages.league import League


def everyone(names, legs=1):
    return Counter(["".join(pair) for pair in combinations(names, 2)] * legs)


def pairs_among(league, names):
    return Counter(game for game in league.games() if len(game) == 2 and set(game) <= set(names))


def play_round(league, round):
    """The earlier letter wins."""
    for game in league.games(round=round):
        if len(game) == 2:
            league.play(game)


@pytest.mark.parametrize(("format", "legs"), [("round-robin", 1), ("double-round-robin", 2)])
def test_newcomers_are_fitted_in_around_the_rounds_that_have_begun(club, format, legs):
    league = League(club, 5)
    league.begin(format, Schedule(first_date=date(2026, 5, 1)))
    play_round(league, 1)
    start_game(fixture=club.campaign.fixtures.filter(round=3).first(), by=club.organiser)
    begun = list(club.campaign.fixtures.filter(round__in=[1, 3]).values())
    scenarios = set(club.campaign.fixtures.exclude(seed=None).values_list("pk", "scenario"))
    league.join()
    league.join()

    assert refit_round_robin(**league.acting)
    assert not refit_round_robin(**league.acting)

    assert pairs_among(league, "ABCDEFG") == everyone("ABCDEFG", legs)
    assert list(club.campaign.fixtures.filter(round__in=[1, 3]).values()) == begun
    assert scenarios <= set(club.campaign.fixtures.values_list("pk", "scenario"))
    byes = Counter(game for game in league.games() if len(game) == 1)
    assert max(byes.values()) - min(byes[name] for name in "ABCDEFG") <= 1
    # Each newcomer has six opponents a leg, and missed two rounds.
    assert last_round(club.campaign) <= 2 + 7 * legs
    for round, day in set(club.campaign.fixtures.values_list("round", "date")):
        names = "".join(league.games(round=round))
        assert len(names) == len(set(names))
        assert (day - date(2026, 5, 1)).days == 7 * (round - 1)


def test_a_redraw_closes_the_gaps_that_a_drop_out_left(club):
    league = League(club, 5)
    league.begin("round-robin")
    league.leave("E")

    refit_round_robin(**league.acting)

    assert Counter(league.games()) == everyone("ABCD")
    assert last_round(club.campaign) == 3


def test_a_game_keeps_a_date_of_its_own_when_its_round_changes(club):
    league = League(club, 6)
    league.begin("round-robin", Schedule(first_date=date(2026, 5, 1)))
    agreed = club.campaign.fixtures.filter(pk=club.campaign.fixtures.filter(round=2).last().pk)
    agreed.update(date=date(2026, 5, 10))
    league.join()

    refit_round_robin(**league.acting)

    assert agreed.exclude(round=2).get().date == date(2026, 5, 10)


def test_swiss_goes_by_the_table_as_it_is_now_and_says_why(club):
    league = League(club, 5)
    league.begin("swiss")
    assert league.games() == ["AB", "CD", "E"]
    league.play("BA")
    league.play("DC")

    league.draw()

    assert "BD" in league.games(round=2)
    assert "E" not in league.games(round=2)
    assert league.fixture("BD").reason == (
        "B was in place 1 on 3 points, and D was in place 1 on 3 points. They have not met."
    )


def test_swiss_leaves_out_a_drop_out_and_takes_in_a_late_joiner(club):
    league = League(club, 6)
    league.begin("swiss")
    play_round(league, 1)

    league.leave("A")
    league.draw()
    play_round(league, 2)
    league.join()
    league.draw()

    assert sorted("".join(league.games(round=2))) == list("BCDEF")
    assert sorted("".join(league.games(round=3))) == list("BCDEFG")
    assert len(league.games()) == len(set(league.games()))


def test_a_round_that_is_paired_but_not_played_changes_nothing_in_the_table(club):
    league = League(club, 5)
    league.begin("swiss")
    play_round(league, 1)
    before = table_of(club.campaign)

    league.draw()

    assert table_of(club.campaign) == before


def test_a_final_for_the_top_four_leaves_the_league_table_alone(club):
    league = League(club, 5)
    league.begin("round-robin")
    for low, high in combinations("ABCDE", 2):
        league.play(high + low)
    table = table_of(club.campaign)

    final = league.begin("knockout", size=4, name="The Finals", counts_for_table=False)
    assert league.games(stage=final, round=6) == ["BE", "CD"]
    for game in ("BE", "CD", "BC"):
        league.play(game)

    assert league.champion == "B"
    assert club.campaign.news.first().text == "B won The Finals."
    assert table_of(club.campaign) == table


def test_a_later_round_robin_is_for_its_own_squads_who_meet_afresh(club):
    league = League(club, 4)
    league.begin("round-robin")

    stage = league.begin("round-robin", size=3)

    assert league.games(stage=stage) == ["A", "AB", "AC", "B", "BC", "C"]
    assert "D missed the cut on a tie" in club.campaign.news.first().text


def test_seeding_by_rating_puts_the_strongest_first(club):
    league = League(club, 1)
    weak, strong = club.join("ann"), club.join("bob", faction="imperial-guard")

    assert league.begin("knockout", seeding="rating").seeds == [strong.pk, weak.pk, league.entries["A"].pk]


@pytest.mark.parametrize("format", ["round-robin", "swiss", "knockout", "open"])
def test_a_stage_begins_once_and_can_be_taken_back(club, format):
    league = League(club, 3)
    with pytest.raises(PermissionDenied):
        begin_stage(campaign_id=club.campaign.pk, by=user("ann"), format=format, schedule=Schedule())
    stage = league.begin(format)

    with pytest.raises(Refused, match="since that page was shown"):
        begin_stage(format=format, schedule=Schedule(), **league.acting)
    remove_stage(stage_id=stage.pk, **league.acting)

    assert (league.games(), club.campaign.stages.count()) == ([], 0)


def test_a_stage_under_way_stays_and_one_that_is_cleared_goes(club):
    league = League(club, 2)
    first = league.begin("swiss")
    league.play("AB")
    with pytest.raises(Refused, match="under way"):
        remove_stage(stage_id=first.pk, **league.acting)
    league.begin("knockout")

    clear_rounds(**league.acting)

    assert list(club.campaign.stages.all()) == [first]


@pytest.mark.parametrize(
    ("size", "options", "message"),
    [
        (1, {}, "needs 2 squads"),
        (3, {"size": 4}, "only 3 are playing"),
        (8, {"schedule": Schedule(first_date=date(9999, 12, 20))}, "end of the calendar"),
    ],
)
def test_an_impossible_knockout_is_refused_whole(club, size, options, message):
    league = League(club, size)

    with pytest.raises(Refused, match=message):
        league.begin("knockout", **options)
    assert not club.campaign.stages.exists()


def test_allies_have_not_met(club):
    league = League(club, 3)
    a, b, c = (entry.pk for entry in league.entries.values())
    set_teams(fixture=arrange_game(entry_ids=[a, b, c], **league.acting), teams={a: 1, b: 1}, by=club.organiser)

    assert history_of(club.campaign).meetings == {frozenset((a, c)): 1, frozenset((b, c)): 1}
