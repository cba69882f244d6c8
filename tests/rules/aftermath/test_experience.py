"""Who earns XP, and for what."""

import pytest

from rules.engine.aftermath.report_checks import check_report
from tests.rules.builders import PACK, member
from tests.rules.play import veterans


def gains(play, *args, **keys):
    before = {m.name: m.xp for m in play.squad.members}
    return {m.name: m.xp - before[m.name] for m in play.fight(*args, **keys).squad.members}


def mixed():
    return veterans(member("Veteran", name="Hero"), member("Priest", name="Merc"), member("Loxatl", name="Cold"))


@pytest.mark.parametrize(("result", "leader"), [("win", 2), ("loss", 1), ("draw", 1)])
def test_everyone_gains_one_for_surviving_and_the_winning_leader_one_more(result, leader):
    assert gains(mixed(), result) == {"Leader": leader, "Troops": 1, "Hero": 1, "Merc": 1, "Cold": 0}


def test_only_heroes_gain_xp_for_kills():
    kills = {name: {"kills": 2} for name in ("Troops", "Hero", "Merc", "Cold")}

    assert gains(mixed(), **kills) == {"Leader": 1, "Troops": 1, "Hero": 3, "Merc": 1, "Cold": 0}


def test_a_leader_taken_out_of_action_keeps_all_that_he_earned():
    assert gains(mixed(), "win", Leader={"out_of_action": 1, "kills": 1})["Leader"] == 3


@pytest.mark.parametrize("scenario", PACK.scenarios)
def test_two_scenarios_give_a_hero_objective_xp(scenario):
    play, deeds = mixed(), {"Hero": {"objective": True}, "Troops": {"objective": True}}

    if scenario in ("take-and-hold", "urban-assault"):
        gained = gains(play, scenario=scenario, **deeds)
        assert (gained["Hero"], gained["Troops"]) == (2, 1)
    else:
        assert "has no objective" in next(check_report(play.roster, play.report(scenario=scenario, **deeds))).message


@pytest.mark.parametrize("result", ["win", "loss"])
@pytest.mark.parametrize(("gap", "bonus"), [(-300, 0), (99, 0), (100, 1), (199, 1), (499, 4), (500, 5), (900, 5)])
def test_the_underdog_gains_one_for_each_whole_hundred_up_to_five(result, gap, bonus):
    play = veterans(member("Veteran", name="Hero"), member("Priest", name="Merc"), member("Loxatl", name="Cold"))

    gained = gains(play, result, gap=gap, dice={"advance/m2/5": [1, 1]} if bonus >= 4 else {})

    assert [gained[name] for name in ("Troops", "Hero", "Merc", "Cold")] == [1 + bonus] * 3 + [0]


def test_whoever_misses_the_game_gains_nothing():
    assert gains(veterans(member("Veteran", name="Hero", misses=1)), gap=100)["Hero"] == 0


def test_a_big_mutant_gains_xp_for_kills_alone():
    play = veterans(member("Big Mutant", name="Brute"), faction="Chaos Renegades")
    deeds = {"kills": 2, "objective": True, "out_of_action": 1}

    assert gains(play, "win", gap=100, scenario="urban-assault", Brute=deeds, dice={"injury/m3": [6, 6]})["Brute"] == 2


@pytest.mark.parametrize(
    ("faction", "recruit"),
    [
        ("Adeptus Mechanicus", member("Praetorian")),
        ("Chaos Renegades", member("Chaos Hound")),
        ("Dark Eldar", member("Warp Beast")),
        ("Eldar", member("Weapon Platform")),
        ("Genestealer Cult", member("Genestealer")),
        ("Kroot Mercenaries", member("Krootox")),
        ("Kroot Mercenaries", member("Kroot Hound")),
        ("Orks", member("Gretchin", "Grot Blasta")),
        ("Orks", member("Hunting Beast")),
        ("Orks", member("Light Walker")),
        ("Tau Empire", member("Drone", "Markerlight")),
    ],
)
def test_beasts_and_machines_gain_none(faction, recruit):
    play = veterans({**recruit, "name": "It"}, faction=faction)

    assert gains(play, "win", gap=100, It={"kills": 3})["It"] == 0


@pytest.mark.parametrize(("unit", "xp", "end"), [("Veteran", 89, 90), ("Guardsmen", 13, 14), ("Priest", 14, 14)])
def test_xp_stops_at_the_end_of_its_track(unit, xp, end):
    assert veterans(member(unit, name="Old", xp=xp)).fight(gap=200).member("Old").xp == end
