"""The dice that a squad explores with, and the shards that they find."""

import pytest

from rules.engine.commands import ContinueAftermath
from tests.rules.builders import member
from tests.rules.play import veterans

SIX_HEROES = [member(unit, name=f"{unit}{n}") for unit in ("Veteran", "Conscript", "Heavy Guardsman") for n in (1, 2)]
DOWN = {"out_of_action": 1}


def dice_count(play, *args, **keys):
    return len(play.fight(*args, **keys).rolled.get("exploration", []))


def explored(*faces, result="loss", heroes=SIX_HEROES):
    play = veterans(*heroes[: len(faces) - 1 - (result == "win")])
    return play.fight(result, dice={"exploration": faces})


@pytest.mark.parametrize(("result", "dice"), [("loss", 2), ("draw", 2), ("win", 3)])
def test_a_die_for_each_hero_and_one_for_winning_and_none_for_troops_or_mercenaries(result, dice):
    assert dice_count(veterans(member("Veteran"), member("Priest")), result) == dice


def test_a_hero_who_was_out_of_action_gives_no_die_even_after_a_full_recovery():
    assert dice_count(veterans(member("Veteran")), Veteran=DOWN) == 1


@pytest.mark.parametrize("away", [{"misses": 1}, {"captured": True}])
def test_a_hero_who_missed_the_game_gives_no_die(away):
    assert dice_count(veterans(member("Veteran", **away))) == 1


@pytest.mark.parametrize(("result", "shards"), [("loss", 0), ("win", 1)])
def test_with_no_hero_standing_only_a_winner_finds_anything(result, shards):
    assert veterans().fight(result, Leader=DOWN).squad.shards == shards


@pytest.mark.parametrize(
    ("faction", "paired"),
    [
        ("Chaos Renegades", member("Chaos Hound")),
        ("Kroot Mercenaries", member("Kroot Hound")),
        ("Tau Empire", member("Drone", "Markerlight")),
    ],
)
@pytest.mark.parametrize(("models", "down", "dice"), [(1, 0, 0), (2, 0, 1), (2, 1, 0), (3, 0, 1), (4, 0, 2), (4, 1, 1)])
def test_paired_models_give_a_die_for_each_whole_pair(faction, paired, models, down, dice):
    play = veterans(*({**paired, "name": f"P{n}"} for n in range(models)), faction=faction)

    assert dice_count(play, **{f"P{n}": DOWN for n in range(down)}) == 1 + dice


@pytest.mark.parametrize(("faction", "unit"), [("Eldar", "Weapon Platform"), ("Genestealer Cult", "Genestealer")])
def test_beasts_and_machines_in_a_heros_slot_explore(faction, unit):
    assert dice_count(veterans(member(unit), faction=faction)) == 2


@pytest.mark.parametrize(("variant", "dice"), [([], 1), (["Armoured Company"], 2)])
def test_only_an_armoured_companys_own_walker_gives_a_die(variant, dice):
    walkers = [member("Light Walker", name=f"W{n}") for n in range(1 + len(variant))]

    assert dice_count(veterans(*walkers, options=variant)) == dice


@pytest.mark.parametrize(
    ("faces", "total", "shards"),
    [
        ((1,), 1, 1),
        ((5,), 5, 1),
        ((6,), 6, 2),
        ((2, 2), 6, 2),
        ((5, 6), 11, 2),
        ((5, 5), 12, 3),
        ((2, 4, 5, 6), 17, 3),
        ((3, 4, 5, 6), 18, 4),
        ((5, 5, 6, 6), 26, 5),
        ((5, 5, 5, 6), 24, 4),
        ((6, 6, 6, 4), 25, 5),
        ((3, 3, 5, 5, 5), 26, 5),
        ((5, 5, 5, 5, 5), 30, 5),
        ((5, 5, 5, 6, 5), 30, 5),
        ((6, 6, 6, 4, 4), 31, 6),
        ((6, 6, 6, 6, 6), 35, 6),
        ((5, 5, 5, 5, 5, 5), 36, 7),
        ((6, 6, 6, 6, 6, 6), 42, 7),
    ],
)
def test_each_matching_die_adds_one_and_the_total_gives_the_shards(faces, total, shards):
    play = explored(*faces)

    assert (play.squad.shards, play.stash) == (shards, [])
    assert f"{'=' if len(faces) > 1 else 'The die shows'} {total}, which finds" in play.story


def test_of_seven_dice_the_best_six_after_matches_are_offered_first():
    play = explored(6, 6, 5, 5, 3, 2, 2)

    # Dropping the 3 gives 26 + 6; dropping a 2 gives only 27 + 4.
    assert play.question("dice").options[0].dice == (6, 6, 5, 5, 2, 2)
    assert play.question("dice").options[0].label == "Total 32: 6 shards"
    assert play.refusal(ContinueAftermath()).code == "stale"


def test_the_player_may_keep_other_dice_and_only_those_count():
    play = explored(6, 6, 5, 5, 3, 2, 2).answer("dice", "655322").do(ContinueAftermath())

    assert (play.squad.shards, "= 27," in play.story) == (5, True)


def test_eight_dice_are_cut_to_six_with_no_question_when_all_are_alike():
    play = explored(*[1] * 8, result="win")

    assert (play.squad.shards, "dice" in play.waiting) == (3, False)


def trackers(count, *faces, **deeds):
    scouts = [member("Acolyte", name=f"T{n}", xp=2, advances=["Expert Tracker"]) for n in range(count)]
    return veterans(*scouts, faction="Inquisition").fight(dice={"exploration": faces}, **deeds)


def test_expert_tracker_re_rolls_one_die_and_matches_are_counted_afterwards():
    play = trackers(1, 1, 5).answer("reroll", "1", {"exploration-reroll": [5]})

    assert (play.waiting, play.do(ContinueAftermath()).squad.shards) == ([], 3)


def test_a_re_roll_stands_even_if_it_is_worse():
    assert trackers(1, 1, 5).answer("reroll", "5", {"exploration-reroll": [2]}).squad.progress.dice == (1, 2)


def test_each_tracker_has_a_re_roll_but_no_die_is_re_rolled_twice():
    play = trackers(2, 1, 3, 5).answer("reroll", "1", {"exploration-reroll": [2]})

    assert play.options("reroll") == ["none", "3", "5"]
    assert play.answer("reroll", "3", {"exploration-reroll": [6]}).waiting == []
    assert play.squad.progress.dice == (2, 6, 5)


def test_re_rolls_are_optional():
    play = trackers(2, 1, 3, 5).answer("reroll", "none").do(ContinueAftermath())

    assert (play.waiting, play.squad.shards) == ([], 2)


@pytest.mark.parametrize(("injury", "waiting"), [((4, 4), ["reroll"]), ((1, 1), []), ((6, 1), ["captive"])])
def test_a_tracker_who_went_out_of_action_helps_unless_he_is_dead_or_captured(injury, waiting):
    play = veterans(member("Acolyte", xp=2, advances=["Expert Tracker"]), faction="Inquisition")

    assert play.fight(Acolyte=DOWN, dice={"injury/m3": injury}).waiting == waiting


def test_an_eldar_ranger_gives_a_re_roll_and_no_die():
    play = veterans(member("Eldar Ranger"))

    assert (dice_count(play), play.waiting) == (1, ["reroll"])
