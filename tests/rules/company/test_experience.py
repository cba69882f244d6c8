"""EXP, tiers and the two advance tables."""

import pytest

from rules.engine.commands import Answer
from tests.rules.builders import member, stat_changes
from tests.rules.company.companies import campaigning, seasoned

TIERS = [6, 11, 21, 31, 41, 55, 71, 86, 101, 121, 136, 151, 171, 191, 216, 251]


def roll_of(total):
    return total // 2, total - total // 2


def test_exp_is_a_d6_and_one_for_each_knock_down_and_kill_and_any_bonus():
    """Ruling C24. Winning, leading and the odds earn none."""
    deeds = {"knockdowns": 2, "kills": 3, "bonus_xp": 4}
    play = campaigning().fight("win", gap=100, Cato=deeds, dice={"experience/m1": [6], "experience/m2": [1]})

    assert (play.member("Cato").xp, play.member("Pell").xp) == (55 + 6 + 2 + 3 + 4, 1)


def test_a_casualty_who_lives_earns_exp_and_the_dead_the_absent_and_vehicles_earn_none():
    play = campaigning(member("Scout", name="Home"), member("Rhino"))
    down = {"out_of_action": 1, "kills": 1}
    play.fight(absent=["Home"], Pell=down, Odo=down, Rhino={"kills": 2}, dice={"injury/m3": [1, 1]})

    assert [play.member(name).xp for name in ("Pell", "Odo", "Home", "Rhino")] == [5, 0, 0, 0]


@pytest.mark.parametrize("tier", TIERS)
def test_entering_a_tier_earns_one_roll(tier):
    """Ruling C17."""
    play = campaigning(
        member("Scout" if tier < 101 else "Sergeant" if tier > 101 else "Champion", name="X", xp=tier - 2)
    )

    assert play.earn("X", 1).tiers_rolled("X") == []
    assert play.earn("X", 1).tiers_rolled("X") == [tier]
    assert play.earn("X", 1).tiers_rolled("X") == [tier]


def test_several_tiers_at_once_earn_a_roll_each():
    assert campaigning().earn("Pell", 21).tiers_rolled("Pell") == [6, 11, 21]


def test_exp_goes_on_after_251_with_no_more_rolls():
    """Ruling C22."""
    play = campaigning(member("Centurion", name="X", xp=251)).earn("X", 100)

    assert (play.member("X").xp, play.tiers_rolled("X")) == (351, [])


@pytest.mark.parametrize("unit", ["Tactical Marine", "Veteran", "Sergeant"])
def test_starting_exp_earns_no_advance(unit):
    assert seasoned(member(unit, advances=["WS"])).codes == ["advance-limit"]


@pytest.mark.parametrize(
    ("tier", "total", "waiting"),
    [
        *[(tier, 10, []) for tier in (21, 41, 71)],
        *[(tier, 11, ["skill"]) for tier in (21, 41, 71)],
        *[(tier, 9, []) for tier in (31, 55)],
        *[(tier, total, ["skill"]) for tier in (31, 55) for total in (10, 12)],
    ],
)
def test_the_troop_table_and_its_bonus_on_entering_31_and_55(tier, total, waiting):
    """Ruling C20."""
    assert campaigning(member("Scout", name="X", xp=tier - 1)).earn("X", 1, *roll_of(total)).waiting == waiting


@pytest.mark.parametrize("unit", ["Sergeant", "Centurion"])
def test_sergeants_and_centurions_stay_on_the_troop_table(unit):
    play = campaigning(member(unit, name="X", xp=120)).earn("X", 1, 3, 4)

    assert (play.tiers_rolled("X"), play.waiting) == ([121], [])


@pytest.mark.parametrize(
    ("totals", "stats"), [((3, 4), ["I", "Ld"]), ((5, 6), ["WS", "BS"]), ((7, 8), ["S", "T"]), ((9, 10), ["A", "W"])]
)
def test_a_champion_picks_one_stat_of_a_pair(totals, stats):
    """Ruling C21."""
    for total, stat in zip(totals, stats, strict=True):
        play = campaigning().earn("Cato", 16, *roll_of(total))

        assert play.options("stat") == stats
        assert stat_changes(play.answer("stat", stat)["Cato"]) == {stat: 1}


@pytest.mark.parametrize("total", [2, 11, 12])
def test_a_champion_picks_a_table_on_2_11_and_12(total):
    assert campaigning().earn("Cato", 16, *roll_of(total)).waiting == ["skill"]


def test_a_stat_stops_at_10():
    play = campaigning(member("Champion", name="X", xp=170, advances=["Ld"] * 4)).earn("X", 1, 1, 2)

    assert (stat_changes(play["X"]), play.waiting) == ({"Ld": 4, "I": 1}, [])
    assert seasoned(member("Champion", xp=170, advances=["Ld"] * 5)).codes == ["advance-limit"]


def test_picking_a_table_may_name_an_ability():
    """Ruling C18."""
    play = campaigning(member("Scout", name="X", xp=10, advances=["Stealth"])).earn("X", 1, 6, 6)
    key, rating = play.question("skill").choice.key, play.rating

    assert play.refusal(Answer(key, "name:ability:", "  ")).code == "missing-choice"
    assert "already has" in play.refusal(Answer(key, "name:ability:", "stealth")).message
    play.do(Answer(key, "name:ability:", " Counter  attack "))
    assert [pick.argument for pick in play.member("X").skills] == ["Stealth", "Counter attack"]
    assert play.rating == rating + 1


def test_picking_a_table_may_roll_on_the_champions_until_a_stat_comes_up():
    play = campaigning().earn("Pell", 6, 6, 5)
    play.answer("skill", "instead", dice={"advance/m2": [1, 1, 5, 6, 6, 6, 2, 3]})

    assert play.options("stat") == ["WS", "BS"]
    assert (stat_changes(play.answer("stat", "BS")["Pell"]), play.problems) == ({"BS": 1}, [])


def test_a_terminator_gains_nothing():
    play = campaigning(member("Terminator", name="X"))
    play.fight(X={"kills": 30, "out_of_action": 1}, dice={"injury/m4": [5, 6, 3]})

    assert (play.member("X").xp, "experience/m4" in play.rolled) == (101, False)
    assert "3 EXP, but X gains no more." in play.story


def test_a_sergeant_in_terminator_armour_goes_on():
    assert campaigning(member("Sergeant", "Terminator Armour", name="X")).earn("X", 5).member("X").xp == 106
