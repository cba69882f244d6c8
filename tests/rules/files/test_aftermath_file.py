import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.files.aftermath_file import run_aftermath
from rules.files.documents import UnreadableFile
from rules.files.squad_file import read_squad
from rules.files.verdict import verdict_of
from tests.rules.builders import CORE, legal_squad, member

GUARD = "Imperial Guard"
SQUAD = legal_squad(GUARD, member("Veteran", "Medipack", name="Osk"), battles=2, funds=10).with_troops(count=4)
HOUNDS = legal_squad("Chaos Renegades", member("Chaos Hound", name="Pack", count=3), battles=1)


def run(draft=SQUAD, members=None, dice=None, seed=1, **battle):
    battle = {"scenario": "Search And Destroy", "result": "loss", "members": members, **battle}
    return run_aftermath(json.dumps({"squad": draft.data, "battle": battle, "dice": dice}).encode(), seed)


def row(result, name):
    (found,) = (row for row in result["members"] if row["name"] == name)
    return found


def test_a_whole_aftermath_from_given_dice():
    result = run(
        members={"leader": {"out_of_action": 1, "kills": 2}, "Troops": {"out_of_action": 2}},
        dice={
            "injury": {"Leader": [2, 3, 4], "Troops": [1, 5]},
            "advance": {"Leader": [3, 3, 5]},
            "exploration": [3, 3],
        },
        result="win",
    )
    leader, troops = row(result, "Leader"), row(result, "Troops")

    # Two matching 3s total 8, which is two shards; five models sell them for twice 55.
    assert [result[key] for key in ("shards", "income", "upkeep", "funds", "pending")] == [2, 110, 0, 120, []]
    assert result["rating"] == (65 + 48) + 3 * (35 + 2) + (45 + 10 + 18)
    assert (leader["xp"], leader["profile"]["A"], leader["misses"], leader["leader"]) == (24, 2, 1, True)
    assert (troops["count"], troops["status"], troops["equipment"]) == (3, "active", ["Flak Armour", "Knife"])
    assert [(roll["member"], roll["purpose"], roll["dice"]) for roll in result["rolls"][:7]] == [
        ("Leader", "injury", [2, 3]),
        ("Leader", "injury", [4]),
        ("Troops", "injury", [1]),
        ("Troops", "injury", [5]),
        ("Leader", "advance", [3, 3]),
        ("Leader", "advance", [5]),
        (None, "exploration", [3, 3]),
    ]


def test_the_seed_decides_the_dice_that_are_not_given():
    def exploration(seed):
        (roll,) = (r for r in run(dice={"exploration": [6]}, seed=seed)["rolls"] if r["purpose"] == "exploration")
        return tuple(roll["dice"])

    assert run(seed=5) == run(seed=5)
    assert {exploration(seed) for seed in range(40)} == {(6, face) for face in range(1, 7)}


def test_a_real_choice_is_left_pending_and_the_rest_goes_on():
    result = run(members={"Osk": {"kills": 2}}, dice={"advance": {"Osk": [3, 4]}, "exploration": [1, 2]})
    (pending,) = result["pending"]

    assert (pending["member"], pending["kind"], pending["options"]) == ("Osk", "stat", ["+1 WS", "+1 BS"])
    assert result["income"] == 80


def test_no_optional_reroll_is_used():
    result = run(SQUAD.with_member(member("Eldar Ranger")), dice={"exploration": [1, 2]})

    assert (result["shards"], result["upkeep"], result["pending"]) == (1, 30, [])


def test_upkeep_is_paid_while_it_can_be():
    draft = legal_squad(GUARD, member("Loxatl"), member("Light Walker"), member("Priest"), battles=1, funds=0)

    result = run(draft, dice={"exploration": [1]})

    assert (result["income"], result["upkeep"], result["funds"]) == (90, 90, 0)
    assert [row["status"] for row in result["members"][2:]] == ["active", "active", "left"]


def test_kept_shards_are_sold_but_not_counted_as_found():
    result = run(legal_squad(GUARD, battles=1, shards=2), dice={"exploration": [1]})

    assert (result["shards"], result["income"]) == (1, 150)


def test_a_used_item_is_gone():
    assert "Medipack" in row(run(), "Osk")["equipment"]
    assert "Medipack" not in row(run(members={"Osk": {"used": ["medipack"]}}), "Osk")["equipment"]


def test_a_member_with_a_game_to_miss_sits_it_out():
    absent = row(run(SQUAD.with_leader(misses=2)), "Leader")

    assert (absent["xp"], absent["misses"]) == (20, 1)


def test_an_illegal_squad_is_run_and_its_problems_listed():
    result = run(SQUAD.with_troops("Flamer"))

    assert (result["legal"], [problem["code"] for problem in result["problems"]]) == (False, ["not-allowed"])
    assert row(result, "Troops")["xp"] == 1


def test_models_listed_together_share_their_dice_and_stay_together():
    result = run(HOUNDS, {"Pack": {"out_of_action": 2, "kills": 1}}, {"injury": {"Pack": [1, 1, 4, 4]}})

    assert (row(result, "Pack")["count"], row(result, "Pack")["status"]) == (2, "active")


def test_models_listed_together_are_dead_when_the_last_is():
    result = run(HOUNDS, {"Pack": {"out_of_action": 3}}, {"injury": {"Pack": [1] * 6}})

    assert (row(result, "Pack")["count"], row(result, "Pack")["status"]) == (0, "dead")


def test_models_that_come_to_differ_are_listed_apart():
    result = run(HOUNDS, {"Pack 2": {"out_of_action": 1}}, {"injury": {"Pack 2": [2, 2]}})

    assert [row(result, f"Pack {number}")["profile"]["M"] for number in (1, 2, 3)] == [6, 5, 6]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"scenario": "Search and Destry"}, "The nearest is 'Search And Destroy'."),
        ({"result": "victory"}, "expected one of"),
        ({"members": {"Oskk": {}}}, "(battle > members > Oskk): the squad has no member called 'Oskk'. The nearest"),
        ({"members": {"Osk": {}, "osk": {}}}, "given twice"),
        ({"members": {"Troops": {"out_of_action": 5}}}, "4 models, so 5 cannot have been out of action"),
        ({"members": {"Osk": {"kills": -1}}}, "less than the least allowed"),
        ({"members": {"Osk": {"objective": True}}}, "no objective"),
        ({"members": {"Osk": {"wounds_lost": 1}}}, "only a model that is repaired"),
        ({"members": {"Osk": {"used": ["Demo Charge"]}}}, "had no one-use Demo Charge"),
        ({"members": {"Osk": {"used": ["Medpack"]}}}, "The nearest is 'Medipack'."),
        ({"dice": {"exploration": [7]}}, "more than the limit of 6"),
        ({"dice": {"exploration": [1, 2, 3]}}, "(dice > exploration): dice are left over: 3 dice given, 2 needed."),
        ({"dice": {"injury": {"Osk": [1]}}}, "(dice > injury > Osk): dice are left over: 1 die given, 0 needed."),
        ({"dice": {"advance": {"Nobody": [1]}}}, "no member called 'Nobody'"),
        ({"draft": SQUAD.with_leader("Swrod")}, "The nearest is 'Sword'."),
        ({"draft": legal_squad(GUARD, format=2)}, "this release reads format 1"),
        ({"draft": SQUAD.with_troops(count=99)}, "101 models are more than the limit of 100"),
        ({"draft": SQUAD.with_leader(name="Osk"), "members": {"Osk": {}}}, "2 members are called 'Osk'"),
        ({"draft": SQUAD.with_leader(misses=1), "members": {"Leader": {"kills": 1}}}, "took no part"),
        ({"draft": HOUNDS, "members": {"Pack": {"out_of_action": 4}}}, "of 3 models, 4 cannot"),
        (
            {"draft": legal_squad(GUARD, member("Veteran", count=2)), "members": {"Veteran": {"kills": 1}}},
            "say which model did this: 'Veteran 1' or 'Veteran 2'",
        ),
    ],
)
def test_what_could_not_be_true_is_refused_with_the_cause(keys, message):
    with pytest.raises(UnreadableFile) as caught:
        run(**keys)

    assert message in str(caught.value)


@settings(max_examples=60)
@given(st.sampled_from(list(CORE)), st.integers(0, 10**6), st.integers(0, 1), st.integers(0, 2), st.integers(0, 12))
def test_credits_add_up_and_the_squad_that_results_can_be_read_back(faction, seed, down, troops_down, kills):
    draft = legal_squad(faction, battles=1, funds=30)
    members = {"Leader": {"out_of_action": down, "kills": kills}, "Troops": {"out_of_action": troops_down}}

    result = run(draft, members, seed=seed, result="win", opponent_rating=900)
    verdict = verdict_of(read_squad(json.dumps(result["squad"]).encode()))

    assert result["funds"] == verdict["funds"] == 30 + result["income"] - result["upkeep"]
    assert result["rating"] == verdict["rating"]
