"""The D66 table, Grievous Wounds and the Apothecary's shift."""

from collections import deque
from itertools import product

import pytest

from rules.engine.commands import Buy, Hire, OpenAftermath
from rules.engine.decide import decide
from rules.engine.dice import DiceNeeded, NoDice
from rules.files.scripted_dice import ScriptedDice
from tests.rules.builders import member, stat_changes
from tests.rules.company.companies import BOOK, campaigning, seasoned

# The last roll of each result, and what it leaves: status, injuries, games to miss, and EXP when every D6 is a 4.
TABLE = {
    15: ("dead", (), 0, 0),
    16: ("active", ("loss-of-arm",), 0, 4),
    21: ("active", ("loss-of-eye",), 0, 4),
    26: ("active", (), 1, 4),
    35: ("active", ("internal-damage",), 0, 4),
    55: ("active", (), 0, 4),
    63: ("active", (), 0, 8),
    66: ("active", ("glory-in-death", "internal-damage"), 0, 4),
}


def wounded(*injuries, **keys):
    return campaigning(member("Tactical Marine", name="X", injuries=list(injuries)), **keys)


@pytest.mark.parametrize("roll", [10 * tens + units for tens, units in product(range(1, 7), repeat=2)])
def test_every_roll_of_the_table(roll):
    """Rulings C25 and C29."""
    pell = campaigning().hurt("Pell", roll).member("Pell")

    assert (pell.status, pell.injuries, pell.misses, pell.xp) == TABLE[min(last for last in TABLE if roll <= last)]


def test_only_a_casualty_rolls():
    """One who fled or was extracted is reported as having taken part, and no more (C29)."""
    play = campaigning().fight(Pell={"out_of_action": 1})

    assert [purpose for purpose in play.rolled if purpose.startswith("injury")] == ["injury/m2"]


@pytest.mark.parametrize(
    ("injury", "changes"),
    [("Loss of arm", {"T": -1}), ("Loss of leg", {"I": -1}), ("Loss of eye", {"BS": -1}), ("Internal Damage", {})],
)
def test_what_a_wound_costs(injury, changes):
    assert stat_changes(wounded(injury)["X"]) == changes


def test_a_lost_arm_stops_the_purchase_of_a_second_weapon():
    play = wounded("Loss of arm").do(Buy("chainsword", "m4")).do(Buy("bolter", "m4"))

    assert "Loss of arm" in play.refusal(Buy("bolt-pistol", "m4")).message


def test_a_lost_arm_takes_nothing_away_and_lets_a_free_weapon_be_swapped():
    play = campaigning(member("Centurion", "Lascannon", injuries=["Loss of arm"])).hurt("Cato", 16)

    assert play.do(Buy("power-sword", "m1")).problems == []
    assert play.refusal(Buy("heavy-bolter", "m4")).code == "item-limit"


@pytest.mark.parametrize("old", ["Loss of arm", "Loss of leg", "Loss of eye", "Internal Damage"])
@pytest.mark.parametrize(
    ("roll", "status"), [(16, "dead"), (21, "dead"), (22, "active"), (31, "active"), (64, "active")]
)
def test_a_grievous_wound_kills_one_who_has_another(old, roll, status):
    """Rulings C27 and C28."""
    assert wounded(old).hurt("X", roll).member("X").status == status


def test_an_untreated_wound_counts_however_old_and_an_implant_does_not():
    assert wounded("Loss of eye").fight().fight().hurt("X", 16).member("X").status == "dead"
    assert wounded("Power arm").hurt("X", 16).member("X").status == "active"


@pytest.mark.parametrize("absent", [[], ["X"]])
def test_internal_damage_lasts_for_the_companys_next_battle(absent):
    play = wounded().hurt("X", 31).fight(absent=absent)

    assert play.member("X").injuries == ()
    assert play.hurt("X", 16).member("X").status == "active"


def test_fresh_internal_damage_outlasts_the_old():
    assert wounded("Internal Damage").hurt("X", 35).member("X").injuries == ("internal-damage",)


def test_a_minor_injury_misses_one_battle():
    play = campaigning().hurt("Pell", 22)
    assert [fighter.name for fighter in play.roster.team] == ["Cato", "Odo"]

    assert (play.fight().member("Pell").xp, play["Pell"].can_fight) == (4, True)


@pytest.mark.parametrize(
    ("roll", "options"),
    [
        (15, ["Keep 15: Death", "Move to 16: Grievous Wound: loss of arm"]),
        (16, ["Keep 16: Grievous Wound: loss of arm", "Move to 15: Death"]),
        (21, ["Keep 21: Grievous Wound: loss of eye", "Move to 22: Minor Injury"]),
        (31, ["Keep 31: Internal Damage", "Move to 30: Minor Injury"]),
        (35, ["Keep 35: Internal Damage", "Move to 36: Full Recovery"]),
        (55, ["Keep 55: Full Recovery", "Move to 56: Incredible Survival"]),
        (63, ["Keep 63: Incredible Survival", "Move to 64: Glory in Death"]),
    ],
)
def test_the_apothecary_moves_a_roll_by_one(roll, options):
    """Ruling C26."""
    play = wounded(assets=["Apothecary"]).hurt("X", roll)

    assert [option.label for option in play.question("shift").options] == options


@pytest.mark.parametrize("roll", [11, 14, 26, 41, 66])
def test_nothing_is_asked_where_a_shift_changes_nothing(roll):
    assert wounded(assets=["Apothecary"]).hurt("X", roll).waiting == []


@pytest.mark.parametrize(("by", "status", "xp"), [("0", "dead", 21), ("1", "active", 25)])
def test_exp_income_and_trading_wait_for_the_shift(by, status, xp):
    """Ruling C39."""
    play = wounded(assets=["Apothecary"]).hurt("X", 15)
    assert (play.funds, play.member("Cato").xp, play.refusal(Hire("scout")).code) == (500, 55, "not-yet")

    play.answer("shift", by).finish()
    assert (play.member("X").status, play.member("X").xp, play.funds) == (status, xp, 500 + 4 + 3 * 10)


def test_a_shift_says_when_a_wound_would_kill():
    play = wounded("Loss of arm", assets=["Apothecary"]).hurt("X", 21)

    assert play.question("shift").options[0].text == "With Loss of arm untreated, this kills."


def test_an_apothecary_destroyed_in_the_battle_shifts_nothing():
    play = wounded(assets=["Apothecary"])
    play.fight(assets_lost=("apothecary",), X={"out_of_action": 1}, dice={"injury/m4": [1, 5]})

    assert play.member("X").status == "dead"


@pytest.mark.parametrize(
    ("entry", "codes"),
    [
        (member("Scout", injuries=["Loss of arm", "Internal Damage"]), []),
        (member("Scout", injuries=["Loss of arm", "Loss of eye"]), ["not-allowed"]),
        (member("Scout", injuries=["Track damage"]), ["not-allowed"]),
        (member("Rhino", injuries=["Loss of eye"]), ["not-allowed"]),
        (member("Rhino", injuries=["Track damage"], wounds_lost=3), []),
        (member("Rhino", wounds_lost=4), ["not-allowed"]),
    ],
)
def test_a_file_has_only_harm_that_play_can_leave(entry, codes):
    assert seasoned(entry).codes == codes


def test_real_dice_are_asked_for_together_but_never_before_a_roll_that_they_depend_on():
    play = campaigning()
    opening = OpenAftermath(play.report(Pell={"out_of_action": 1}, Odo={"out_of_action": 1}))

    def wanted(faces):
        with pytest.raises(DiceNeeded) as needed:
            decide(BOOK, play.squad, opening, ScriptedDice({k: deque(v) for k, v in faces.items()}, NoDice()))
        return [roll.key for roll in needed.value.rolls]

    assert wanted({}) == ["injury/m2:0", "injury/m3:0"]
    # Incredible Survival takes one more die, and the dead gain no EXP.
    assert wanted({"injury/m2": [6, 1], "injury/m3": [1, 1]}) == ["injury/m2:2"]
    assert wanted({"injury/m2": [6, 1, 1], "injury/m3": [1, 1]}) == [
        "experience/m1:0",
        "experience/m2:0",
        "income/base:0",
        "income/leader-stood-1:0",
        "income/versus-player-2:0",
    ]


def test_a_roll_moved_to_incredible_survival_has_a_die_of_its_own():
    """55 becomes 56, which gives D6 EXP on top of the 4 for surviving (C26, C29)."""
    play = campaigning(assets=["Apothecary"]).hurt("Pell", 55)

    assert play.answer("shift", "1", {"injury/m2/shifted": [1]}).finish().member("Pell").xp == 1 + 4
