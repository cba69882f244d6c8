"""Items that the pack opens to a model outside its lists, where the book would otherwise leave them useless."""

import pytest

from rules.engine.roster.gear_checks import check_gear
from rules.engine.roster.roster import Roster
from rules.engine.squad import Gear, Member, Pick, Squad
from rules.files.packs import shipped_pack


def codes(faction, unit, items, skills=()):
    member = Member(key="m1", unit=unit, name="Test", gear=tuple(map(Gear, items)), skills=tuple(map(Pick, skills)))
    roster = Roster(shipped_pack("world-in-arms"), Squad(faction=faction, members=(member,)))
    return [problem.code for problem in check_gear(roster.fighter("m1"))]


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        (["kroot-kroot-bolt-thrower", "kroot-explosive-bolts"], []),
        (["kroot-kroot-gun", "kroot-explosive-bolts"], ["not-allowed"]),
        (["kroot-kroot-bolt-thrower", "general-lucky-charm"], ["not-allowed"]),
    ],
)
def test_a_krootox_takes_explosive_bolts_for_a_bolt_thrower_and_no_other_wargear(items, expected):
    """Ruling F28."""
    assert codes("kroot-mercenaries", "kroot-krootox", items) == expected


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        (["general-grenade-launcher", "general-krak"], []),
        (["general-grenade-launcher", "cult-firebomb"], []),
        (["general-grenade-launcher", "dark-eldar-terrorfex"], ["not-allowed"]),
        (["general-krak"], ["not-allowed"]),
    ],
)
def test_a_walker_takes_grenades_only_for_a_launcher(items, expected):
    """Ruling W22."""
    assert codes("genestealer-cult", "light-walker", items) == expected


@pytest.mark.parametrize("weapon", ["general-flamer", "tau-rail-rifle"])
@pytest.mark.parametrize(("unit", "expected"), [("guard-commissar", []), ("scribe", ["not-allowed"])])
def test_weapons_expert_leaves_a_mercenarys_equipment_fixed(unit, weapon, expected):
    """Rulings W40 and H3."""
    assert codes("imperial-guard", unit, [weapon], skills=["weapons-expert"]) == expected
