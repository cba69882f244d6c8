"""Machines are repaired, and take no injury roll (F14, H4)."""

import pytest

from rules.engine.commands import Repair
from tests.rules.builders import legal_squad, member
from tests.rules.play import Play, veterans

MACHINES = pytest.mark.parametrize(("faction", "unit"), [("Eldar", "Weapon Platform"), ("Orks", "Light Walker")])


@MACHINES
@pytest.mark.parametrize(("faces", "wounds"), [([3], 3), ([2], 2), ([1, 6], 2), ([1, 2], 1)])
def test_each_lost_wound_heals_on_3_or_more(faction, unit, faces, wounds):
    play = veterans(member(unit, name="Gun"), faction=faction)

    play.fight(Gun={"wounds_lost": len(faces)}, dice={"injury/m3": faces})

    assert (play["Gun"].profile["W"], play.rolled["injury/m3"]) == (wounds, faces)


@MACHINES
@pytest.mark.parametrize(("faces", "status"), [([2, 2, 3], "active"), ([2, 2, 2], "dead"), ([6, 1, 1], "active")])
def test_out_of_action_is_every_wound_and_it_is_scrapped_only_if_none_heals(faction, unit, faces, status):
    play = veterans(member(unit, name="Gun"), faction=faction)

    play.fight(Gun={"out_of_action": 1}, dice={"injury/m3": faces})

    assert (play.member("Gun").status, play.member("Gun").xp, play.waiting) == (status, 0, [])


def test_old_damage_is_not_rolled_again_and_a_scrapped_walker_takes_its_weapons_with_it():
    play = veterans(member("Light Walker", "Autocannon", name="Gun", wounds_lost=2))

    play.fight(Gun={"out_of_action": 1}, dice={"injury/m3": [2]})

    assert (play.member("Gun").status, play.rolled["injury/m3"], play.stash) == ("dead", [2], [])


@pytest.mark.parametrize(("faction", "unit", "price"), [("Eldar", "Weapon Platform", 15), ("Orks", "Light Walker", 25)])
def test_wounds_are_bought_back_up_to_three(faction, unit, price):
    play = veterans(member(unit, name="Gun", wounds_lost=2), faction=faction)

    assert [play.cost_of(Repair("m3")), play.cost_of(Repair("m3"))] == [price, price]
    assert play["Gun"].profile["W"] == 3
    assert "no lost wound" in play.refusal(Repair("m3")).message


def test_a_repair_needs_the_money():
    assert veterans(member("Light Walker", wounds_lost=1), funds=24).refusal(Repair("m3")).code == "over-budget"


def test_a_veteran_draft_pays_for_repairs_too():
    play = Play(legal_squad("Orks", member("Light Walker", wounds_lost=1), battles=3, funds=25).squad)

    assert play.cost_of(Repair("m3")) == 25
