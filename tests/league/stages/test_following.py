"""What a change to one result does to the other fixtures, and what an organiser is told of that."""

import pytest

from league.audit.findings import find_differences
from league.battles.corrections import Correction, preview_correction
from league.battles.services import withdraw_report
from league.fixtures.services import arrange_game
from league.notices.models import Notice
from rules.engine.problems import Refused
from tests.league.stages.league import League


@pytest.fixture
def cup(club):
    league = League(club, 4)
    league.begin("knockout", seeding="entry")
    return league


def foresee(cup, battle, game):
    correction = Correction(cup.report_of(game) if game else None)
    return preview_correction(battle_id=battle.pk, correction=correction, by=cup.club.organiser).bracket


def test_a_game_that_loses_its_report_after_a_side_has_left_becomes_a_bye(club):
    league = League(club, 2)
    league.begin("round-robin")
    report = league.play("AB", confirm=False)
    league.leave("A")

    withdraw_report(battle_id=report.pk, version=report.version, by=club.organiser)
    club.run_jobs()

    assert (league.games(), list(find_differences())) == (["B"], [])


def test_a_preview_shows_the_bracket_changing_and_changes_nothing(cup):
    semi, _ = cup.play("AD"), cup.play("BC")
    before = list(cup.campaign.fixtures.values()), cup.games(), cup.campaign.feed.count(), Notice.objects.count()

    assert foresee(cup, semi, "DA") == [("Knockout, Final", "A v B", "D v B")]
    assert foresee(cup, semi, None) == [("Knockout, Final", "A v B", "undecided v B")]
    assert before == (
        list(cup.campaign.fixtures.values()),
        cup.games(),
        cup.campaign.feed.count(),
        Notice.objects.count(),
    )


def test_a_preview_names_a_new_winner_and_a_game_that_stands_regardless(cup):
    semi, _, final = cup.play("AD"), cup.play("BC"), cup.play("AB")

    assert foresee(cup, final, "BA") == [("Winner of Knockout", "A", "B")]
    assert "stands as reported" in foresee(cup, semi, "DA")[0][2]


def test_a_squad_is_not_added_to_a_round_in_which_it_plays(club):
    league = League(club, 3)
    league.begin("round-robin")
    games = league.games(round=1)
    playing, resting = sorted(games, key=len, reverse=True)

    with pytest.raises(Refused, match="plays once in a round"):
        arrange_game(entry_ids=[league.entries[name].pk for name in playing[0] + resting], round=1, **league.acting)
    assert league.games(round=1) == games


def test_no_game_is_added_to_a_round_of_a_knockout(cup):
    cup.join()
    cup.join()

    with pytest.raises(Refused, match="belongs to a knockout"):
        arrange_game(entry_ids=[cup.entries[name].pk for name in "EF"], round=1, **cup.acting)
