"""Income (C31, C32) and upkeep (C33). Unscripted dice are 4s, so a criterion pays 10."""

import pytest

from rules.engine.commands import Appoint
from rules.engine.events import FundsChanged
from tests.rules.builders import member
from tests.rules.company.companies import campaigning, company, scouts

DOWN = {"out_of_action": 1}


def met(play):
    """Return the criteria that were rolled for."""
    parts = (purpose.removeprefix("income/") for purpose in play.rolled if purpose.startswith("income/"))
    return {part.rpartition("-")[0] for part in parts} - {""}


def payments(play):
    return [event.by for event in play.events if isinstance(event, FundsChanged)]


def test_meeting_nothing_still_pays_a_d6():
    play = campaigning().fight(versus_player=False, Cato=DOWN, Pell=DOWN, dice={"income": [3]})

    assert payments(play) == [3]


def test_each_criterion_pays_six_and_its_own_d6():
    play = campaigning().fight("win", Cato={"kills": 1}, bonus=7, dice={"income": [1, 2, 3, 4, 5, 6]})

    assert payments(play) == [1 + 8 + 9 + 10 + 11 + 12 + 7]


@pytest.mark.parametrize(("result", "is_met"), [("win", True), ("draw", False), ("loss", False)])
def test_only_a_win_is_a_win(result, is_met):
    assert ("won" in met(campaigning().fight(result))) == is_met


@pytest.mark.parametrize("versus_player", [True, False])
def test_the_opponent_must_be_a_player(versus_player):
    assert ("versus-player" in met(campaigning().fight(versus_player=versus_player))) == versus_player


@pytest.mark.parametrize(("keys", "is_met"), [({}, True), ({"Cato": DOWN}, False), ({"absent": ["Cato"]}, False)])
def test_the_champion_must_have_fought_and_stood(keys, is_met):
    """Ruling C29."""
    assert ("leader-stood" in met(campaigning().fight(**keys))) == is_met


@pytest.mark.parametrize(("commander", "is_met"), [("Cato", False), ("Heir", True)])
def test_of_two_champions_the_commander_counts(commander, is_met):
    """Ruling C7."""
    play = campaigning(member("Successor Champion", name="Heir"))
    if commander == "Heir":
        play.do(Appoint("m4"))

    assert ("leader-stood" in met(play.fight(Cato=DOWN))) == is_met


def test_an_heir_who_takes_over_after_the_battle_does_not_earn_the_criterion():
    assert "leader-stood" not in met(campaigning(member("Successor Champion")).hurt("Cato", 11))


@pytest.mark.parametrize(
    ("kills", "losses", "is_met"),
    [(0, 0, False), (1, 0, True), (1, 1, False), (2, 1, True), (3, 2, False), (4, 2, True)],
)
def test_kills_must_be_twice_the_losses_and_at_least_one(kills, losses, is_met):
    play = campaigning().fight(Cato={"kills": kills}, **dict.fromkeys(["Pell", "Odo"][:losses], DOWN))

    assert ("kills" in met(play)) == is_met


@pytest.mark.parametrize(("absent", "is_met"), [([], True), (["Scout 0"], False)])
def test_half_of_those_fielded_must_stay_standing(absent, is_met):
    play = campaigning(*scouts(1), member("Rhino")).fight(absent=absent, Pell=DOWN, Odo=DOWN)

    assert ("preserved" in met(play)) == is_met


def test_a_vehicles_kills_count_and_its_wreck_is_no_loss():
    assert "kills" in met(campaigning(member("Predator")).fight(Predator={"kills": 1, **DOWN}))


@pytest.mark.parametrize(
    ("result", "gap", "dice"),
    [("win", 4, 0), ("win", 5, 1), ("win", 9, 1), ("win", 10, 2), ("win", 200, 40), ("win", -5, 0), ("draw", 10, 0)],
)
def test_a_weaker_winner_rolls_a_die_for_each_5_prestige(result, gap, dice):
    assert len(campaigning().fight(result, gap=gap).rolled.get("income/gap", [])) == dice


@pytest.mark.parametrize(
    ("models", "percent"),
    {
        1: 0,
        5: 0,
        6: 5,
        7: 5,
        8: 7,
        10: 7,
        11: 10,
        13: 10,
        14: 12,
        15: 12,
        16: 15,
        17: 15,
        18: 18,
        20: 18,
        21: 20,
        30: 20,
    }.items(),
)
def test_upkeep_by_the_number_of_infantry(models, percent):
    """24 is rolled, so the bonus makes an income of 100."""
    play = company(*scouts(models), member("Rhino"), battles=3, funds=1000).playing().fight(bonus=76)

    assert play.funds == 1100 - percent


@pytest.mark.parametrize(("bonus", "upkeep"), [(5, 1), (6, 2)])
def test_upkeep_is_rounded_down(bonus, upkeep):
    assert payments(campaigning(*scouts(3)).fight(bonus=bonus)) == [34 + bonus, -upkeep]


def test_upkeep_counts_those_at_the_base_and_not_the_dead():
    assert payments(campaigning(*scouts(3)).fight(absent=["Odo"])) == [34, -1]
    assert payments(campaigning(*scouts(3)).hurt("Odo", 11)) == [34]
