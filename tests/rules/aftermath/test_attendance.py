"""Sitting out, what a game uses up, and rides that are lost."""

import pytest

from rules.engine.commands import Buy, Dismiss, Muster, OpenAftermath, Sell, Transfer
from rules.engine.squad import Gear
from tests.rules.builders import member
from tests.rules.play import veterans


def test_each_game_sat_out_counts_down_and_he_stays_in_the_rating():
    play = veterans(member("Veteran", misses=2))
    assert play.rating == 105 + 70 + 61

    assert [play.fight().finish().member("Veteran").misses for _ in range(2)] == [1, 0]
    assert play.fight().member("Veteran").xp == 9


def test_the_game_that_hurt_him_is_not_one_of_those_missed():
    play = veterans(member("Veteran")).fight(Veteran={"out_of_action": 1}, dice={"injury/m3": [2, 3, 2]})

    assert not play.finish()["Veteran"].can_fight


@pytest.mark.parametrize(
    ("wounds", "faces", "fights"), [(1, [1], False), (1, [2], True), (2, [2, 1], False), (2, [2, 6], True)]
)
def test_each_old_battle_wound_keeps_him_out_on_a_1(wounds, faces, fights):
    play = veterans(member("Veteran", injuries=["Old Battle Wound"] * wounds)).do(Muster(), {"sit-out/m3": faces})

    assert play["Veteran"].can_fight == fights
    assert play.fight()["Veteran"].can_fight


def test_the_roll_is_made_once_before_each_game():
    play = veterans(member("Veteran", injuries=["Old Battle Wound"])).do(Muster())
    assert play.refusal(Muster()).code == "stale"

    assert not play.fight().finish().do(Muster(), {"sit-out/m3": [1]})["Veteran"].can_fight


@pytest.mark.parametrize("keys", [{"misses": 1}, {"equipment": ["Bionics"]}])
def test_no_roll_for_one_who_is_out_anyway_or_cured(keys):
    assert veterans(member("Veteran", injuries=["Old Battle Wound"], **keys)).do(Muster()).rolled == {}


@pytest.mark.parametrize(
    ("faction", "unit", "lasting", "supply"),
    [
        ("Imperial Guard", "Veteran", [], "Frag"),
        ("Imperial Guard", "Veteran", ["Grenade Launcher"], "Krak"),
        ("Imperial Guard", "Light Walker", ["Grenade Launcher"], "Smoke"),
        ("Dark Eldar", "Executor", [], "Terrorfex"),
        ("Dark Eldar", "Executor", [], "Soulseeker Ammunition"),
        ("Genestealer Cult", "Comrade", [], "Firebomb"),
        ("Harlequin Troupe", "Harlequin", ["Shuriken Pistol"], "Bio-Explosive Ammo"),
        ("Kroot Mercenaries", "Hunter", ["Kroot Crossbow"], "Explosive Bolts"),
        ("Kroot Mercenaries", "Carnivore", [], "Blood of the Stalker"),
        ("Orks", "Mekboy", [], "Super Stikkbombz"),
    ],
)
def test_a_games_supply_is_gone_after_the_next_game_played(faction, unit, lasting, supply):
    play = veterans(member(unit, *lasting, supply, name="It"), faction=faction)

    assert [item.name for item in play.fight(absent=["It"]).finish()["It"].items] == [*lasting, supply]
    assert ([item.name for item in play.fight()["It"].items], play.stash) == (lasting, [])


def test_stashed_grenades_keep_and_a_mercenarys_are_refilled():
    play = veterans(member("Demo Trooper", name="It"), stash=["Frag"])

    play.fight(It={"carried": ("general-frag",)})

    assert (play.stash, "Frag" in [item.name for item in play["It"].fixed]) == (["general-frag"], True)


@pytest.mark.parametrize(
    ("faction", "unit", "item"),
    [
        ("Imperial Guard", "Veteran", "general-medipack"),
        ("Imperial Guard", "Veteran", "general-demo-charge"),
        ("Dark Eldar", "Wych", "dark-eldar-combat-drugs"),
        ("Genestealer Cult", "Comrade", "cult-patriarch-ichor-vial"),
    ],
)
def test_a_one_use_item_stays_until_it_is_used(faction, unit, item):
    play = veterans(member(unit, item, name="It"), faction=faction)

    assert play.fight().finish().gear("It") == [item]
    assert play.fight(It={"used": (item,)}).gear("It") == []


def test_a_group_that_uses_one_medipack_stashes_the_others():
    play = veterans(member("Carnivore", "Medipack", name="It", count=3), faction="Kroot Mercenaries")

    play.fight(It={"used": ("general-medipack",)})

    assert (play.gear("It"), play.stash) == ([], ["general-medipack"] * 2)


def test_grenades_bought_after_the_game_are_for_the_next_one():
    play = veterans(member("Veteran"))
    report = play.report(Veteran={"carried": ()})

    assert play.do(Buy("general-frag", "m3")).do(OpenAftermath(report)).gear("Veteran") == ["general-frag"]


@pytest.mark.parametrize("to", [None, "m1"])
@pytest.mark.parametrize(("item", "deeds"), [("general-frag", {}), ("general-bike", {"ride": "captured"})])
def test_handing_an_item_on_before_the_report_is_confirmed_does_not_save_it(to, item, deeds):
    play = veterans(member("Veteran", item))
    report = play.report(Veteran={"carried": (item,), **deeds}, Leader={"carried": ()})

    play.do(Transfer(item, "m3", to)).do(OpenAftermath(report))

    assert (play.stash, play.gear("Leader")) == ([], [])


def test_a_member_who_no_longer_has_what_it_used_does_not_cost_another_its_own():
    pack = "general-medipack"
    play = veterans(member("Veteran", pack, name="User"), member("Veteran", pack, name="Other"))
    report = play.report(User={"carried": (pack,), "used": (pack,)}, Other={"carried": (pack,)})

    assert play.do(Sell(pack, "m3")).do(OpenAftermath(report)).gear("Other") == [pack]


def test_a_member_who_has_left_since_the_game_is_skipped_with_a_note():
    play = veterans(member("Veteran"))
    report = play.report(Veteran={"out_of_action": 1})

    play.do(Dismiss("m3")).do(OpenAftermath(report))

    assert ("injury/m3" in play.rolled, "is skipped" in play.story) == (False, True)


def test_a_captured_bike_moves_to_the_enemys_stash():
    assert veterans(member("Veteran", "Bike")).fight(Veteran={"ride": "captured"}).gear("Veteran") == []
    assert veterans().fight(spoils=(Gear("general-bike"),)).stash == ["general-bike"]


@pytest.mark.parametrize("ride", ["general-bike", "general-mount"])
@pytest.mark.parametrize("deeds", [{"ride": "destroyed"}, {"out_of_action": 1}])
@pytest.mark.parametrize(("face", "kept"), [(2, False), (3, True)])
def test_a_ride_that_goes_down_alone_or_with_its_rider_is_lost_on_1_or_2(ride, deeds, face, kept):
    play = veterans(member("Veteran", ride)).fight(Veteran=deeds, dice={"ride/m3": [face]})

    assert play.gear("Veteran") == [ride] * kept


def test_a_ride_that_stayed_up_does_not_roll():
    assert "ride/m3" not in veterans(member("Veteran", "Mount")).fight().rolled
