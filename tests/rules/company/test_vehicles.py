"""Crews, choosing a team, damage and repairs (C35)."""

import pytest

from rules.engine.aftermath.report_checks import check_report, check_team
from rules.engine.commands import Bench, Repair
from rules.engine.roster.differences import differences
from tests.rules.builders import member
from tests.rules.company.companies import AIRLIFT, SW, campaigning, company, scouts
from tests.rules.play import veterans

ARMED = member("Rhino", "Storm bolter")
BATTERED = {**ARMED, "wounds_lost": 2, "broken": ["Storm bolter"], "injuries": ["Track damage"]}


def harm(play, name="Rhino"):
    vehicle = play.member(name)
    return vehicle.wounds_lost, *vehicle.broken, *vehicle.injuries


def test_an_aerial_insertion_is_used_up_by_the_battle_that_it_is_in():
    """Ruling C2."""
    play = campaigning(AIRLIFT)

    assert play.fight(absent=["Airlift"]).member("Airlift").status == "active"
    assert (play.fight().member("Airlift").status, play.warnings, play.problems) == ("left", ["on-foot"], [])


@pytest.mark.parametrize(("models", "warnings"), [(5, []), (6, ["on-foot"])])
def test_a_drop_pod_carries_five_with_no_crew_and_is_used_again(models, warnings):
    """Ruling C38."""
    assert campaigning(*scouts(models - 3), member("Drop pod")).fight().warnings == warnings


def test_the_bench_names_all_who_stay_behind():
    play = campaigning(ARMED)

    assert [fighter.name for fighter in play.do(Bench(("m2", "m4"))).roster.team] == ["Cato", "Odo"]
    assert [fighter.name for fighter in play.do(Bench(("m3",))).roster.team] == ["Cato", "Pell", "Rhino"]
    assert len(play.do(Bench(())).roster.team) == 4


def test_a_team_must_crew_its_vehicles():
    play = campaigning(ARMED)

    assert play.refusal(Bench(("m2", "m3"))).message == "Working Rhino takes a crew of 2, and 1 model here can do it."
    assert [problem.code for problem in check_team(play.roster, play.report(absent=["Pell", "Odo"]))] == ["squad-size"]
    assert list(check_team(play.roster, play.report(absent=["Pell"]))) == []


def test_a_destroyed_gun_needs_no_gunner():
    assert len(campaigning(BATTERED).do(Bench(("m2", "m3"))).roster.team) == 2


@pytest.mark.parametrize(
    ("driver", "vehicle", "can"),
    [
        ("Scout", "Attack bike", True),
        ("Terminator", "Attack bike", False),
        ("Terminator", "Rhino", True),
        ("Fenrisian Wolves", "Rhino", False),
    ],
)
def test_who_can_drive(driver, vehicle, can):
    """Ruling C15."""
    play = company(member(driver), member(vehicle), chapter=SW, battles=1).playing()

    assert ("squad-size" not in play.warnings) == can


def test_somebody_must_take_the_field():
    everyone = Bench(("m1", "m2", "m3"))

    assert campaigning(AIRLIFT).refusal(everyone).code == "squad-size"
    assert len(campaigning(member("Dreadnought", hired_as="Scout")).do(everyone).roster.team) == 1


def test_a_book_without_teams_has_no_bench():
    assert veterans().refusal(Bench(("m2",))).code == "not-allowed"


def test_damage_lasts_and_adds_up_to_a_wreck():
    play = campaigning(ARMED)
    play.fight(Rhino={"wounds_lost": 2, "broken": ("vehicle-storm-bolter",), "damage": ("engine-damage",)}).fight()
    assert (harm(play), play["Rhino"].profile["W"]) == ((2, "vehicle-storm-bolter", "engine-damage"), 1)

    play.fight(Rhino={"wounds_lost": 1})
    assert (play.member("Rhino").status, play["Rhino"].absence) == ("active", "is a wreck")
    assert "injury/m4" not in play.rolled
    assert "not for money" in play.refusal(Repair("m4")).message


@pytest.mark.parametrize("unit", ["Rhino", "Attack bike"])
def test_a_vehicle_removed_as_a_casualty_is_a_wreck_until_repaired(unit):
    play = campaigning(member(unit, name="X"), assets=["Manufactorum"])

    play.fight(X={"out_of_action": 1}, dice={"injury/m4": [2]})
    assert (play["X"].profile["W"], play["X"].can_fight, play.problems) == (0, False, [])
    assert play.fight(dice={"injury/m4": [3]})["X"].can_fight


@pytest.mark.parametrize(
    ("faces", "left"),
    [((1, 2), (2, "vehicle-storm-bolter", "track-damage")), ((3, 4), (1, "track-damage")), ((5, 6), (0,))],
)
def test_the_repair_table(faces, left):
    for face in faces:
        assert harm(campaigning(BATTERED, assets=["Manufactorum"]).fight(dice={"injury/m4": [face]})) == left


def test_each_damaged_vehicle_rolls_even_at_the_base():
    fleet = (BATTERED, member("Predator", injuries=["Track damage"]), member("Land speeder"))
    play = campaigning(*fleet, assets=["Manufactorum"]).fight(absent=["Predator"])

    assert [purpose for purpose in play.rolled if purpose.startswith("injury")] == ["injury/m4", "injury/m5"]
    assert harm(play, "Predator") == (0,)


def test_a_ruined_manufactorum_repairs_nothing():
    assert harm(campaigning(BATTERED, ruins=["Manufactorum"]).fight())[0] == 2


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"Rhino": {"wounds_lost": 2}}, "Rhino had 1 hull point, so cannot have lost 2."),
        ({"Rhino": {"broken": ("vehicle-storm-bolter",)}}, "Rhino had no such Storm bolter"),
        ({"Rhino": {"damage": ("loss-of-arm",)}}, "Rhino cannot take that damage"),
        ({"Pell": {"damage": ("track-damage",)}}, "Pell cannot take that damage"),
        ({"Pell": {"wounds_lost": 1}}, "Pell gets its wounds back"),
        ({"Pell": {"knockdowns": -1}}, "from 0 to 100 knock-downs, not -1"),
        ({"bonus": -1}, "A mission bonus is from 0"),
        ({"assets_lost": ("apothecary",)}, "had 0 of Apothecary"),
    ],
)
def test_a_report_that_cannot_be_true(keys, message):
    play = campaigning(BATTERED)
    (problem,) = check_report(play.roster, play.report(**keys))

    assert message in problem.message


def test_a_change_to_a_vehicle_is_told_in_hull_points_and_damage():
    play = campaigning(member("Rhino", name="Tin"))
    before = play.roster

    play.fight(Tin={"wounds_lost": 2, "damage": ("track-damage",)})

    assert [(d.what, d.before, d.after) for d in differences(before, play.roster) if d.subject == "Tin"] == [
        ("Hull points", "3", "1"),
        ("Damage", "none", "Track damage"),
    ]
