"""When advances fall due, both tables, and what the maximums do to them."""

import pytest

from rules.engine.commands import Answer
from tests.rules.builders import member
from tests.rules.play import veterans

HERO_TRACK = [2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90]


def advancing(*faces, unit="Conscript", xp=89, advances=(), faction="Imperial Guard", **keys):
    play = veterans(member(unit, name="It", xp=xp, advances=advances, **keys), faction=faction)
    play.fight(dice={"advance/m3": faces})
    assert sum(len(rolled) for purpose, rolled in play.rolled.items() if "advance/m3" in purpose) == len(faces)
    return play


def gained(play, had=()):
    return list(play.member("It").raised[len(had) :])


@pytest.mark.parametrize(
    ("unit", "track"), [("Conscript", HERO_TRACK), ("Guardsmen", [2, 5, 9, 14]), ("Priest", [2, 5, 9, 14])]
)
def test_an_advance_falls_due_at_each_threshold_and_nowhere_else(unit, track):
    def advances_from(xp):
        return any(p.startswith("advance/m3") for p in veterans(member(unit, xp=xp)).fight().rolled)

    assert [xp + 1 for xp in range(track[-1] + 1) if advances_from(xp)] == track


def test_several_advances_fall_due_at_once_each_with_its_sub_roll():
    play = veterans(member("Conscript", name="It"))

    play.fight(It={"kills": 5}, dice={"advance/m3": [*(3, 3, 1), *(4, 4, 6), *(4, 5, 4)]})

    assert gained(play) == ["S", "Ld", "T"]


@pytest.mark.parametrize("faces", [(1, 1), (2, 3), (4, 6), (6, 6)])
def test_a_hero_gains_a_skill_on_2_to_5_and_10_to_12(faces):
    assert advancing(*faces).waiting == ["skill"]


@pytest.mark.parametrize(
    ("faces", "stat"),
    [((3, 3, 3), "S"), ((3, 3, 4), "A"), ((4, 4, 3), "I"), ((4, 4, 4), "Ld"), ((4, 5, 3), "W"), ((4, 5, 4), "T")],
)
def test_a_d6_splits_a_heros_6_8_and_9(faces, stat):
    play = advancing(*faces)

    assert (gained(play), play.waiting) == ([stat], [])


@pytest.mark.parametrize(
    ("unit", "xp", "faces"), [("Conscript", 1, (3, 4)), ("Guardsmen", 1, (3, 3)), ("Guardsmen", 1, (3, 4))]
)
def test_the_player_picks_ws_or_bs(unit, xp, faces):
    play = advancing(*faces, unit=unit, xp=xp)

    assert play.options("stat") == ["WS", "BS"]
    assert "not one of the options" in play.refusal(Answer(play.question("stat").choice.key, "S")).message
    assert (gained(play.answer("stat", "BS")), play.waiting) == (["BS"], [])


@pytest.mark.parametrize(
    ("had", "faces", "stat"), [(["S"], (3, 3, 1), "A"), (["T"], (4, 5, 6), "W"), (["WS"] * 4, (3, 4), "BS")]
)
def test_a_stat_at_its_maximum_gives_way_to_the_other_of_the_pair(had, faces, stat):
    assert gained(advancing(*faces, advances=had), had) == [stat]


def test_with_both_at_the_maximum_a_hero_picks_any_stat_that_has_room():
    play = advancing(3, 3, 1, advances=["S", "A", "A", "T"])

    assert play.options("stat") == ["WS", "BS", "W", "I", "Ld"]
    assert "S and A can rise no further" in play.story


def test_that_is_the_only_way_to_raise_m():
    play = advancing(3, 3, 1, unit="Vulture", faction="Kroot Mercenaries", advances=["S", "A", "A"])

    assert play.answer("stat", "M")["It"].profile["M"] == 5


def test_a_bought_bonus_does_not_use_up_the_maximum():
    play = advancing(3, 3, 1, unit="Errant", faction="Adeptus Mechanicus", equipment=["Enhanced Arms"])

    assert play["It"].profile["S"] == 3 + 1 + 1


def test_an_injury_makes_no_room_under_the_maximum():
    assert gained(advancing(4, 5, 6, advances=["T"], injuries=["Chest Wound"]), ["T"]) == ["W"]


def test_a_big_mutant_has_no_racial_maximum():
    play = veterans(member("Big Mutant", name="It", xp=16), faction="Chaos Renegades")

    assert play.fight(It={"kills": 1}, dice={"advance/m3": [3, 3, 1]})["It"].profile["S"] == 7


def test_a_hero_with_every_stat_at_its_maximum_rolls_until_he_gains_a_skill():
    had = ["WS"] * 2 + ["BS"] * 2 + ["S", "T"] + ["W"] * 2 + ["I"] * 2 + ["A"] * 2 + ["Ld"] * 2

    assert advancing(*(3, 3), *(3, 4), *(1, 1), unit="Commissar", advances=had).waiting == ["skill"]


@pytest.mark.parametrize(
    ("faces", "stat"), [((1, 1), "I"), ((2, 2), "I"), ((2, 3), "S"), ((4, 4), "A"), ((4, 5), "Ld")]
)
def test_a_group_rolls_once_for_all_its_models(faces, stat):
    assert gained(advancing(*faces, unit="Guardsmen", xp=1, count=3)) == [stat]


@pytest.mark.parametrize("talent", [(4, 6), (5, 6), (6, 6)])
def test_a_group_rolls_again_on_10_to_12(talent):
    play = advancing(*talent, *talent, 2, 3, unit="Guardsmen", xp=1)

    assert (gained(play), play.waiting, len(play.squad.members)) == (["S"], [], 3)


@pytest.mark.parametrize(("had", "again"), [(["I"], (1, 1)), (["WS", "BS"], (3, 4))])
def test_a_group_raises_each_stat_once(had, again):
    assert gained(advancing(*again, 4, 5, unit="Guardsmen", xp=13, advances=had), had) == ["Ld"]


def test_a_group_with_ws_raised_takes_bs():
    assert gained(advancing(3, 4, unit="Guardsmen", xp=4, advances=["WS"]), ["WS"]) == ["BS"]


def test_a_groups_unmade_picks_claim_their_row():
    play = veterans(member("Guardsmen", name="It", xp=4))
    play.fight(gap=400, dice={"advance/m3": [3, 4, 3, 4], "advance/m2": [1, 1, 2, 3]}).finish()

    play.fight(gap=400, dice={"advance/m3": [*(3, 4), *(4, 5)], "advance/m2": [4, 5]})

    assert play.answer("stat", "BS").options("stat") == ["WS"]
    assert sorted(gained(play.answer("stat", "WS"))) == ["BS", "Ld", "WS"]


def test_a_mercenary_rolls_on_the_hero_table_and_may_raise_a_stat_twice():
    assert gained(advancing(4, 4, 1, unit="Priest", xp=4, advances=["I"])) == ["I", "I"]
    assert advancing(6, 6, unit="Priest", xp=1).waiting == ["skill"]


@pytest.mark.parametrize(
    ("faction", "unit", "xp", "advances"),
    [("Dark Eldar", "Warrior", 3, False), ("Dark Eldar", "Warrior", 4, True), ("Harlequin Troupe", "Trouper", 8, True)],
)
def test_starting_xp_only_moves_a_group_along_its_track(faction, unit, xp, advances):
    assert bool(veterans(member(unit, name="It", xp=xp), faction=faction).fight().member("It").raised) == advances
