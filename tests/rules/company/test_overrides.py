"""An organiser's rulings on what only a company has."""

import pytest

from rules.engine.commands import Override
from tests.rules.builders import member
from tests.rules.company.companies import campaigning

RHINO = member("Rhino", "Storm bolter", broken=["Storm bolter"])


def ruling(field, value, key=None):
    return Override(field, value, "Agreed at the table", key)


def test_an_asset_is_given_free_in_place_of_its_ruin_and_removed_without_one():
    play = campaigning(ruins=["Apothecary", "Barricade"]).do(ruling("add-asset", "apothecary"))
    assert (play.squad.assets, play.squad.ruins, play.funds) == (("apothecary",), ("barricade",), 500)

    play.do(ruling("remove-asset", "apothecary")).do(ruling("remove-asset", "barricade"))
    assert (play.squad.assets, play.squad.ruins) == ((), ())


@pytest.mark.parametrize("field", ["mend-weapon", "remove-item"])
def test_a_destroyed_weapon_is_mended_or_removed(field):
    assert campaigning(RHINO).do(ruling(field, "vehicle-storm-bolter", "m4")).member("Rhino").broken == ()


def test_a_vehicle_can_be_wrecked_and_restored():
    play = campaigning(RHINO)

    assert not play.do(ruling("wounds_lost", "3", "m4"))["Rhino"].can_fight
    assert play.do(ruling("wounds_lost", "0", "m4"))["Rhino"].can_fight


def test_exp_brings_its_rank_and_no_rolls_and_can_be_taken_back():
    play = campaigning().do(ruling("xp", "300", "m2"))
    assert (play["Pell"].unit.name, play.rolled) == ("Veteran", {})

    play.do(ruling("xp", "3", "m2")).do(ruling("unit", "scout", "m2"))
    assert (play["Pell"].unit.name, play.member("Pell").hired_as, play.problems) == ("Scout", None, [])


def test_an_ability_is_given_by_name():
    play = campaigning().do(ruling("add-skill", "ability:Hatred: Orks", "m1"))

    assert play.member("Cato").skills[0].argument == "Hatred: Orks"
    assert play.do(ruling("remove-skill", "ability:Hatred: Orks", "m1")).member("Cato").skills == ()


def test_a_champion_brought_back_commands_again():
    play = campaigning().hurt("Cato", 11).do(ruling("status", "active", "m1"))

    assert (play.roster.leader.name, play.rating) == ("Cato", 5)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (ruling("remove-asset", "apothecary"), "stale"),
        (ruling("add-asset", "chapel"), "unknown-name"),
        (ruling("mend-weapon", "vehicle-lascannon", "m4"), "stale"),
        (ruling("wounds_lost", "4", "m4"), "bad-input"),
        (ruling("unit", "primarch", "m2"), "unknown-name"),
        (ruling("add-skill", "ability", "m1"), "bad-input"),
        (ruling("shards", "1"), "bad-input"),
    ],
)
def test_refusals(command, code):
    assert campaigning(RHINO).refusal(command).code == code
