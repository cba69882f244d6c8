from datetime import date
from random import Random

import pytest

from league.battles.services import withdraw_report
from league.fixtures.pregame import start_game
from league.fixtures.services import arrange_game, cancel_fixture, clear_rounds
from league.scheduling.dates import When, move_fixture
from league.scheduling.forfeits import take_back_forfeit
from league.stages.services import Schedule
from rules.engine.problems import Refused
from tests.league.stages.league import League


@pytest.fixture
def cup(club):
    """A v D and B v C."""
    league = League(club, 4)
    league.begin("knockout", Schedule(first_date=date(2026, 5, 1)), seeding="entry")
    return league


def test_a_fixture_appears_once_both_its_feeders_are_confirmed(cup):
    cup.play("AD")
    waiting = cup.play("CB", confirm=False)
    assert cup.games() == ["AD", "BC"]

    withdraw_report(battle_id=waiting.pk, version=waiting.version, by=cup.club.organiser)
    cup.play("CB")
    assert cup.games(round=2, date=date(2026, 5, 8)) == ["AC"]
    assert cup.champion is None

    cup.play("CA")
    assert cup.champion == "C"


def test_byes_go_to_the_top_seeds_and_a_late_joiner_stays_out(club):
    cup = League(club, 5)
    cup.begin("knockout", seeding="entry")
    cup.join()

    assert (cup.games(round=1), cup.games(round=2)) == (["A", "B", "C", "DE"], ["BC"])
    cup.play("ED")
    assert cup.games(round=2) == ["AE", "BC"]


@pytest.mark.parametrize("table_only", [False, True])
def test_a_corrected_winner_takes_the_place_in_the_next_unplayed_fixture(cup, table_only):
    battle = cup.play("AD")
    cup.play("BC")
    final = start_game(fixture=cup.fixture("AB"), by=cup.club.organiser)

    cup.correct(battle, "DA", table_only=table_only)

    assert cup.games(round=2, pk=final.pk, started_at=None, scenario=final.scenario) == ["BD"]


def test_voiding_a_battle_takes_the_next_fixture_away_until_it_is_replayed(cup):
    battle = cup.play("AD")
    cup.play("BC")

    cup.correct(battle, None)
    assert cup.games(round=2) == []
    cup.play("DA")
    assert cup.games(round=2) == ["BD"]


def test_a_played_game_stands_until_it_is_voided_itself(cup):
    semi, _, final = cup.play("AD"), cup.play("BC"), cup.play("AB")

    cup.correct(semi, "DA")
    assert (cup.games(round=2), cup.champion) == (["AB"], "A")
    cup.correct(final, None)
    assert (cup.games(round=2), cup.champion) == (["BD"], None)


def test_a_report_that_is_withdrawn_frees_its_fixture_for_the_new_winner(cup):
    semi, _, final = cup.play("AD"), cup.play("BC"), cup.play("AB", confirm=False)
    cup.correct(semi, "DA")

    withdraw_report(battle_id=final.pk, version=final.version, by=cup.club.organiser)

    assert cup.games(round=2) == ["BD"]


def test_the_call_for_a_ruling_leaves_the_bell_with_the_last_drawn_game(cup):
    cup.play("AD", drawn=True)
    cup.play("BC", drawn=True)
    unread = cup.club.organiser.notices.filter(kind="knockout-undecided", is_read=False)

    cup.put_through("AD", "A")
    assert unread.count() == 1
    cup.put_through("BC", "C")
    assert unread.count() == 0


def test_the_organiser_settles_a_draw_and_may_think_again_until_the_next_game(cup):
    cup.play("AD", drawn=True)
    cup.play("BC")
    assert cup.games(round=2) == []
    assert cup.club.organiser.notices.filter(text__contains="who goes through").count() == 1

    for name, final in ("A", "AB"), ("D", "BD"):
        cup.put_through("AD", name)
        assert cup.games(round=2) == [final]
    with pytest.raises(Refused, match="no longer waits"):
        cup.put_through("BC", "C")
    cup.play("BD")
    with pytest.raises(Refused, match="under way or over"):
        cup.put_through("AD", "A")


def test_a_result_outranks_the_organisers_earlier_pick(cup):
    battle = cup.play("AD", drawn=True)
    cup.play("BC")
    cup.put_through("AD", "D")

    cup.correct(battle, "AD")

    assert cup.games(round=2) == ["AB"]


def test_a_forfeit_puts_the_opponent_through_until_it_is_taken_back(cup):
    cup.forfeit("AD", "A")
    cup.forfeit("BC", "BC")
    assert cup.games(round=2) == []
    cup.put_through("BC", "C")
    assert cup.games(round=2) == ["CD"]

    take_back_forfeit(fixture=cup.fixture("AD"), by=cup.club.organiser)
    assert cup.games(round=2) == []


def test_a_drop_out_gives_a_bye_unless_the_organiser_recalls_the_squad_that_it_beat(cup):
    cup.leave("C")
    cup.play("AD")
    assert cup.games(round=2) == ["AB"]

    cup.leave("A")
    assert (cup.games(round=2), cup.champion) == (["B"], "B")
    cup.put_through("AD", "D")
    assert (cup.games(round=2), cup.champion) == (["BD"], None)


def test_a_game_that_is_put_off_puts_off_the_next(cup):
    move_fixture(fixture=cup.fixture("AD"), when=When(date(2026, 5, 15), None), by=cup.club.organiser)

    cup.play("AD")
    cup.play("BC")

    assert cup.fixture("AB").date == date(2026, 5, 22)


def test_two_squads_that_leave_with_a_report_open_do_not_hold_up_the_rest(cup):
    cup.play("BC")
    report = cup.play("AD", confirm=False)
    cup.leave("A")
    cup.leave("D")

    withdraw_report(battle_id=report.pk, version=report.version, by=cup.club.organiser)

    assert cup.champion == "B"


def test_a_round_that_comes_between_is_not_shared(cup):
    arrange_game(entry_ids=[cup.entries[name].pk for name in "AB"], round=2, **cup.acting)

    cup.play("AD")
    cup.play("BC")

    assert cup.games(round=3, slot=1) == ["AB"]


def test_a_knockout_under_way_cannot_lose_a_game(cup):
    cup.play("AD")
    cup.play("BC")

    assert clear_rounds(**cup.acting) == 0
    with pytest.raises(Refused, match="Record a forfeit"):
        cancel_fixture(fixture=cup.fixture("AB"), by=cup.club.organiser)


@pytest.mark.parametrize("size", [2, 7, 11])
def test_with_drop_outs_and_draws_it_comes_to_one_champion(club, size):
    cup, rng, beaten = League(club, size), Random(size), set()
    cup.begin("knockout")

    while not cup.champion:
        game = rng.choice([game for game in cup.games(battles=None) if len(game) == 2])
        winner, loser = rng.sample(game, 2)
        assert not beaten & set(game)
        beaten.add(loser)
        if (luck := rng.random()) < 0.3:
            cup.leave(loser)
        else:
            cup.play(winner + loser, drawn=luck > 0.7)
        if luck > 0.7:
            cup.put_through(game, winner)

    assert set(cup.entries) - beaten == {cup.champion}
    for round in range(1, 5):
        names = "".join(cup.games(round=round))
        assert len(names) == len(set(names))
