"""The Heroes' Serious Injuries table, and the roll for everyone else."""

import pytest

from rules.engine.commands import Answer, Dismiss, Override, Sell, Transfer
from tests.rules.builders import member, stat_changes
from tests.rules.play import veterans

DOWN = {"out_of_action": 1}
KIT = ["general-lasgun", "general-sword", "general-flak-armour", "general-targeter"]


def hurt(
    *faces, unit="Veteran", equipment=("Lasgun", "Sword", "Flak Armour", "Targeter"), faction="Imperial Guard", **keys
):
    play = veterans(member(unit, *equipment, name="Hero", **keys), faction=faction)
    return play.fight(Hero=DOWN, dice={"injury/m3": faces})


def test_nobody_rolls_who_was_not_out_of_action():
    play = veterans().fight()

    assert not [purpose for purpose in play.rolled if purpose.startswith("injury")]


@pytest.mark.parametrize("units", [1, 2, 3, 4, 5])
def test_11_to_15_kills_and_destroys_all_that_he_carried(units):
    play = hurt(1, units)

    assert (play.member("Hero").status, play.member("Hero").xp, play.stash) == ("dead", 8, [])


def test_a_dead_hero_leaves_none_of_his_value_in_the_rating():
    play = hurt(1, 1, xp=14, advances=["WS", "Resilient"])

    assert play.rating == (65 + 2 * 21) + 2 * (35 + 2 * 1)


@pytest.mark.parametrize(
    ("faces", "injuries", "changes", "misses"),
    [
        ((2, 2), ["Leg Wound"], {"M": -1}, 0),
        ((2, 3, 2), [], {}, 1),
        ((2, 3, 6), [], {}, 1),
        ((2, 4, 1), ["Stupidity"], {}, 0),
        ((2, 4, 3), ["Stupidity"], {}, 0),
        ((2, 4, 4), ["Frenzy"], {}, 0),
        ((2, 4, 6), ["Frenzy"], {}, 0),
        ((2, 5, 1), ["Smashed Leg"], {}, 0),
        ((2, 5, 2), [], {}, 1),
        ((2, 5, 6), [], {}, 1),
        ((2, 6), ["Chest Wound"], {"T": -1}, 0),
        ((3, 1), ["Blinded in One Eye"], {"BS": -1}, 0),
        ((3, 2), ["Old Battle Wound"], {}, 0),
        ((3, 3), ["Nervous Condition"], {"I": -1}, 0),
        ((3, 4), ["Hand Injury"], {"WS": -1}, 0),
        *(((3, 5, face), [], {}, games) for face, games in [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)]),
        *(((4, units), [], {}, 0) for units in range(1, 7)),
        *(((5, units), [], {}, 0) for units in range(1, 6)),
        ((5, 6, 1), ["Bitter Enmity (attacker)"], {}, 0),
        ((5, 6, 3), ["Bitter Enmity (attacker)"], {}, 0),
        ((5, 6, 4), ["Bitter Enmity (Leader)"], {}, 0),
        ((5, 6, 5), ["Bitter Enmity (squad)"], {}, 0),
        ((5, 6, 6), ["Bitter Enmity (faction)"], {}, 0),
        ((6, 2), ["Hardened"], {}, 0),
        ((6, 3), ["Hardened"], {}, 0),
        ((6, 4), ["Horrible Scars"], {}, 0),
    ],
)
def test_each_row_that_a_hero_walks_away_from(faces, injuries, changes, misses):
    play = hurt(*faces)
    hero = play["Hero"]

    assert play.rolled["injury/m3"] == list(faces)
    assert ([injury.name for injury in hero.injuries], stat_changes(hero)) == (injuries, changes)
    assert (hero.member.status, hero.member.misses, hero.member.xp, play.gear("Hero")) == ("active", misses, 9, KIT)


def test_66_is_worth_an_xp():
    assert hurt(6, 6).member("Hero").xp == 8 + 1 + 1


def test_a_hero_that_gains_no_xp_ignores_66():
    assert hurt(6, 6, unit="Genestealer", equipment=(), faction="Genestealer Cult").member("Hero").xp == 0


@pytest.mark.parametrize(
    ("equipment", "kept", "stashed"),
    [
        (["Lasgun", "Sword"], ["general-sword"], ["general-lasgun"]),
        (["Laspistol", "Sword"], ["general-laspistol"], ["general-sword"]),
        (["Flamer", "Targeter"], ["general-targeter"], ["general-flamer"]),
        (["Sword"], ["general-sword"], []),
    ],
)
def test_a_lost_arm_leaves_one_one_handed_weapon_and_stashes_the_rest(equipment, kept, stashed):
    play = hurt(2, 3, 1, equipment=equipment)

    assert (play.gear("Hero"), play.stash, play.problems) == (kept, stashed, [])


def test_an_injury_takes_away_no_gift_of_the_organisers():
    play = veterans(member("Veteran", name="Hero")).do(Override("add-item", "ork-slugga", "A prize", "m3"))

    assert play.fight(Hero=DOWN, dice={"injury/m3": [2, 2]}).gear("Hero") == ["ork-slugga"]


def test_losing_the_second_eye_retires_him_and_his_gear_goes_to_the_stash():
    play = hurt(3, 1, injuries=["Blinded in One Eye"])

    assert (play.member("Hero").status, play.stash) == ("retired", KIT)


def test_an_eye_that_bionics_replaced_is_not_counted_as_lost():
    play = hurt(3, 1, equipment=["Bionics"], injuries=["Blinded in One Eye"])

    assert (play.member("Hero").status, stat_changes(play["Hero"])) == ("active", {"BS": -1})


def test_robbed_loses_everything_that_was_bought():
    play = hurt(3, 6)

    assert (play.member("Hero").status, play.gear("Hero"), play.stash) == ("active", [], [])


@pytest.mark.parametrize(
    ("faction", "unit", "equipment", "kept", "save"),
    [
        ("Dark Eldar", "Scourge", ["Splinter Rifle"], [], 5),
        ("Adeptus Mechanicus", "Servitor", ["Bolter"], [], 4),
        ("Chaos Renegades", "Mutant", ["Sword", "Horned"], ["chaos-horned"], None),
        ("Orks", "Skarboy", ["Shoota", "Kustom Job: Shootier"], [], None),
    ],
)
def test_robbers_leave_fixed_equipment_and_mutations_but_take_a_weapons_kustom_job(
    faction, unit, equipment, kept, save
):
    play = hurt(3, 6, unit=unit, equipment=equipment, faction=faction)

    assert (play.gear("Hero"), play["Hero"].armour_save) == (kept, save)


def test_robbers_leave_bionics():
    assert hurt(3, 6, equipment=["Sword", "Bionics"], injuries=["Leg Wound"]).gear("Hero") == ["general-bionics"]


@pytest.mark.parametrize("first", [(1, 6), (2, 1)])
def test_multiple_injuries_rolls_a_d6_of_results_and_all_apply(first):
    play = hurt(*first, 3, *(2, 2), *(2, 6), *(6, 6))

    assert (stat_changes(play["Hero"]), play.member("Hero").xp) == ({"M": -1, "T": -1}, 10)


@pytest.mark.parametrize("again", [(1, 1), (1, 5), (1, 6), (2, 1), (6, 1)])
def test_multiple_injuries_rolls_again_on_dead_captured_and_multiple(again):
    play = hurt(1, 6, 1, *again, 2, 2)

    assert (play.member("Hero").status, play.member("Hero").injuries) == ("active", ("leg-wound",))


def test_multiple_injuries_can_rob_and_sell_to_the_pits():
    play = hurt(1, 6, 2, *(3, 6), *(6, 5))

    assert (play.gear("Hero"), play.waiting) == ([], ["pit-fight"])


def test_missed_games_add_up():
    assert hurt(1, 6, 2, *(2, 3, 4), *(3, 5, 6)).member("Hero").misses == 1 + 3


def test_multiple_injuries_stop_once_he_has_retired():
    play = hurt(1, 6, 6, *(3, 1), *(3, 1))

    assert (play.member("Hero").status, len(play.rolled["injury/m3"])) == ("retired", 7)


def test_skills_that_change_injuries_in_a_game_leave_this_table_alone():
    play = hurt(1, 5, unit="Skarboy", equipment=(), faction="Orks", xp=14, advances=["Tuff 'Un", "Strike to Kill"])

    assert play.member("Hero").status == "dead"


def test_combat_drugs_can_kill_with_no_roll():
    play = veterans(member("Wych", "Combat Drugs", name="Hero"), faction="Dark Eldar")

    play.fight(Hero={"died": True, "used": ("dark-eldar-combat-drugs",)})

    assert (play.member("Hero").status, "injury/m3" in play.rolled) == ("dead", False)


@pytest.mark.parametrize(("faces", "left"), [([1, 2, 3], 3), ([2, 3, 6], 4), ([3, 3, 3], 5)])
def test_each_troops_casualty_dies_on_1_or_2_and_his_gear_with_him(faces, left):
    play = veterans(member("Guardsmen", "Lasgun", name="Line", count=5))

    play.fight(Line={"out_of_action": 3}, dice={"injury/m3": faces})

    assert (play.member("Line").count, play.member("Line").xp, play.stash) == (left, 1, [])


def test_a_group_is_dead_with_its_last_model():
    play = veterans().fight(Troops={"out_of_action": 2}, dice={"injury/m2": [1, 2]})

    assert (play.member("Troops").status, play.member("Troops").xp) == ("dead", 0)


@pytest.mark.parametrize(("face", "status"), [(2, "dead"), (3, "active")])
def test_a_mercenary_is_lost_on_1_or_2(face, status):
    assert hurt(face, unit="Priest", equipment=()).member("Hero").status == status


def test_a_commissars_example_rolls_like_any_casualty():
    play = veterans(member("Commissar", name="Hero")).fight(Troops=DOWN, dice={"injury/m2": [1]})

    assert (play.member("Troops").count, play.member("Hero").xp) == (1, 12)


def test_a_pit_fight_waits_for_the_player_and_holds_up_nothing():
    play = hurt(6, 5).finish()

    assert (play.waiting, play.options("pit-fight"), play.member("Hero").xp) == (["pit-fight"], ["won", "lost"], 9)
    assert "Hunting Beast" in play.question("pit-fight").text


@pytest.mark.parametrize("command", [Sell("general-sword", "m3"), Transfer("general-sword", "m3"), Dismiss("m3")])
def test_his_gear_cannot_be_saved_before_the_pit_fight(command):
    assert "pits" in hurt(6, 5).finish().refusal(command).message


def test_winning_in_the_pit_pays_50_and_2_xp_with_any_advance():
    play = hurt(6, 5).answer("pit-fight", "won", {"advance/m3/11": [4, 4, 1]})

    assert (play.funds, play.member("Hero").xp, play.member("Hero").raised) == (550, 11, ("I",))
    assert play.gear("Hero") == KIT


def test_losing_in_the_pit_rolls_11_to_35_and_costs_weapons_and_armour():
    play = hurt(6, 5).answer("pit-fight", "lost", {"pit/m3": [*(3, 6), *(6, 6), *(3, 5), 1]})

    assert (play.member("Hero").misses, play.member("Hero").xp, play.funds) == (1, 9, 500)
    assert (play.gear("Hero"), play.stash) == (["general-targeter"], [])


def test_losing_in_the_pit_can_kill():
    assert hurt(6, 5).answer("pit-fight", "lost", {"pit/m3": [1, 5]}).member("Hero").status == "dead"


def test_an_arm_lost_in_the_pit_saves_no_weapon_to_the_stash():
    assert hurt(6, 5).answer("pit-fight", "lost", {"pit/m3": [2, 3, 1]}).stash == []


def test_wargear_that_needs_the_armour_lost_in_the_pit_goes_to_the_stash():
    play = veterans(faction="Tau Empire")
    for item in ("tau-battlesuit-armour", "tau-jetpack"):
        play.do(Override("add-item", item, "Set-up", "m1"))

    play.fight(Leader=DOWN, dice={"injury/m1": [6, 5]}).answer("pit-fight", "lost", {"pit/m1": [3, 5, 1]})

    assert (play.gear("Leader"), play.stash, play.problems) == ([], ["tau-jetpack"], [])


def test_a_pit_fight_is_settled_once():
    play = hurt(6, 5)
    again = Answer(play.question("pit-fight").choice.key, "won")

    assert play.do(again).refusal(again).code == "stale"
