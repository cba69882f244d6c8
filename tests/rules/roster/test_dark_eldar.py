import pytest

from tests.rules.builders import stat_changes, veteran_with

FACTION = "Dark Eldar"


@pytest.mark.parametrize(
    ("unit", "equipment", "codes"),
    [
        # A Wych has no Basic list and no armour save (F12).
        ("Wych", ["Wych Weapon", "Splinter Pistol"], []),
        ("Executor", ["Wych Weapon"], ["not-allowed"]),
        ("Sybarite", ["Wych Weapon"], ["not-allowed"]),
        ("Wych", ["Splinter Rifle"], ["not-allowed"]),
        ("Wych", ["Flak Jacket"], ["not-allowed"]),
        ("Wych", ["Riot Shield"], ["not-allowed"]),
        ("Wych", ["Mount"], ["not-allowed"]),
        ("Wych", ["Bike"], ["not-allowed"]),
        ("Wych", ["Lucky Charm"], []),
        # Hands (W20).
        ("Sybarite", ["Punisher"], []),
        ("Sybarite", ["Punisher", "Splinter Pistol"], ["hands"]),
        ("Sybarite", ["Punisher", "Tormentor Helm"], []),
        # The Acolyte has the same General access as the rest (F11).
        ("Acolyte", ["Sword", "Flak Armour"], []),
    ],
)
def test_who_may_carry_what(unit, equipment, codes):
    assert veteran_with(FACTION, unit, *equipment).codes == codes


def test_an_experienced_acolyte_still_disdains_general_special_weapons():
    assert veteran_with(FACTION, "Acolyte", "Flamer", xp=14).codes == ["not-allowed"]


def test_a_scourge_comes_with_armour_and_a_jump_pack():
    assert {item.name for item in veteran_with(FACTION, "Scourge").last.fixed} == {"Body Armour", "Jump Pack"}


@pytest.mark.parametrize("item", ["Trophy Rack", "Combat Drugs"])
def test_bonuses_within_a_game_leave_the_profile_alone(item):
    assert stat_changes(veteran_with(FACTION, "Sybarite", item).last) == {}
