"""An organiser's rulings."""

import pytest

from rules.engine.commands import Override, Sell
from tests.rules.builders import member, stat_changes
from tests.rules.play import veterans

WHY = "Agreed at the club"


@pytest.fixture
def play():
    hero = member("Veteran", "Lasgun", xp=14, advances=["WS", "Feint"], injuries=["Leg Wound"])
    return veterans(hero, member("Light Walker"), shards=2, stash=["Axe"])


@pytest.mark.parametrize(
    ("field", "value", "key", "read", "expected"),
    [
        ("funds", "-520", None, lambda p: p.funds, -20),
        ("shards", "-2", None, lambda p: p.squad.shards, 0),
        ("xp", "90", "m3", lambda p: p.member("Veteran").xp, 90),
        ("count", "6", "m2", lambda p: p.member("Troops").count, 6),
        ("misses", "2", "m3", lambda p: p.member("Veteran").misses, 2),
        ("wounds_lost", "2", "m4", lambda p: p["Light Walker"].profile["W"], 1),
        ("status", "retired", "m3", lambda p: p.member("Veteran").status, "retired"),
        ("leader", "", "m3", lambda p: [m.name for m in p.squad.members if m.leader], ["Veteran"]),
        ("add-item", "ork-slugga:mastercrafted", "m3", lambda p: p.member("Veteran").gear[1].upgrade, "mastercrafted"),
        ("add-item", "ork-slugga", None, lambda p: p.stash, ["general-axe", "ork-slugga"]),
        ("remove-item", "general-lasgun", "m3", lambda p: p.gear("Veteran"), []),
        ("remove-item", "general-axe", None, lambda p: p.stash, []),
        ("add-injury", "chest-wound", "m3", lambda p: p["Veteran"].profile["T"], 2),
        ("remove-injury", "leg-wound", "m3", lambda p: stat_changes(p["Veteran"]), {"WS": 1}),
        ("add-skill", "sprint", "m3", lambda p: [s.name for s in p["Veteran"].learned], ["Feint", "Sprint"]),
        ("remove-skill", "feint", "m3", lambda p: p["Veteran"].learned, []),
        ("raise-stat", "S", "m3", lambda p: p["Veteran"].profile["S"], 4),
        ("lower-stat", "WS", "m3", lambda p: p["Veteran"].profile["WS"], 3),
        ("add-member", "ork-skarboy", None, lambda p: p.member("Skarboy").xp, 8),
    ],
)
def test_a_ruling_changes_one_thing_for_free_and_gives_its_reason(play, field, value, key, read, expected):
    play.do(Override(field, value, WHY, key))

    assert read(play) == expected
    assert play.funds == 500 or field == "funds"
    assert play.story.startswith("Organiser's ruling: ")
    assert play.story.endswith(f"Reason: {WHY}")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (Override("funds", "5", " "), "needs a reason"),
        (Override("funds", "lots", WHY), "Give a whole number"),
        (Override("shards", "-3", WHY), "from -2 to"),
        (Override("xp", "91", WHY, "m3"), "from 0 to 90"),
        (Override("xp", "5", WHY), "Choose the member"),
        (Override("xp", "5", WHY, "m9"), "no longer in this squad"),
        (Override("count", "0", WHY, "m2"), "from 1 to"),
        (Override("wounds_lost", "3", WHY, "m4"), "from 0 to 2"),
        (Override("status", "asleep", WHY, "m3"), "one of: active, dead, retired, left"),
        (Override("remove-item", "general-axe", WHY, "m3"), "no Axe to remove"),
        (Override("add-injury", "gout", WHY, "m3"), "no injury 'gout'"),
        (Override("add-skill", "kroot-evolutionary-adaptation:Luck", WHY, "m3"), "A stat is one of"),
        (Override("lower-stat", "T", WHY, "m3"), "no +1 T to remove"),
        (Override("raise-stat", "Luck", WHY, "m3"), "A stat is one of"),
    ],
)
def test_a_ruling_that_makes_no_sense_says_why(play, command, message):
    assert message in play.refusal(command).message


@pytest.mark.parametrize("key", ["m1", "m3", "m4"])
def test_reversing_a_death_restores_the_member_and_the_rating(play, key):
    before, rating = play.squad, play.rating
    assert play.do(Override("status", "dead", WHY, key)).rating < rating

    play.do(Override("status", "active", WHY, key))

    assert (play.squad, play.rating) == (before, rating)


def test_reversing_a_rolled_death_brings_back_his_gear_and_advances(play):
    play.fight(Veteran={"out_of_action": 1}, dice={"injury/m3": [1, 1]})
    without_him = play.rating

    assert play.do(Override("status", "active", WHY, "m3")).rating == without_him + 45 + 15 + 2 * 14


def test_a_breach_that_a_ruling_makes_is_shown_and_blocks_no_trading(play):
    play.do(Override("add-item", "general-flamer", WHY, "m3"))

    assert play.problems == ["hands"]
    assert play.cost_of(Sell("general-axe")) == -2


@pytest.mark.parametrize(("wanted", "key"), [(None, "m5"), ("m9", "m9")])
def test_an_added_member_keeps_its_key_when_a_correction_decides_it_again(play, wanted, key):
    assert play.do(Override("add-member", "guard-veteran", WHY, key=wanted)).squad.members[-1].key == key
