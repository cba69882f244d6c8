import pytest

from tests.rules.builders import veteran_with

FACTION = "Eldar"


@pytest.mark.parametrize(
    ("unit", "equipment", "codes"),
    [
        # The Aspect list (F15).
        ("Exarch", ["Reaper Launcher"], []),
        ("Aspect Warrior", ["Reaper Launcher"], []),
        ("Aspect Aspirant", ["Power Sword"], []),
        ("Guardian", ["Death Spinner"], ["not-allowed"]),
        ("Exarch", ["Bright Lance"], ["not-allowed"]),
        ("Aspect Warrior", ["Bright Lance"], []),
        # Its hands (W20).
        ("Exarch", ["Fusion Pistol", "Scorpion Chainsword"], []),
        ("Exarch", ["Avenger Shuriken Catapult", "Power Sword"], []),
        ("Exarch", ["Fusion Gun", "Sword"], ["hands"]),
        ("Exarch", ["Fusion Gun", "Mandiblaster"], []),
        # A Platform has at most one weapon, a Heavy one (F14).
        ("Weapon Platform", [], []),
        ("Weapon Platform", ["Bright Lance"], []),
        ("Weapon Platform", ["Bright Lance", "Scatter Laser"], ["hands", "item-limit"]),
        ("Weapon Platform", ["Shuriken Catapult"], ["not-allowed"]),
        ("Weapon Platform", ["Targeter"], ["not-allowed"]),
    ],
)
def test_who_may_carry_what(unit, equipment, codes):
    assert veteran_with(FACTION, unit, *equipment).codes == codes


@pytest.mark.parametrize(
    ("unit", "item", "cost"), [("Aspect Aspirant", "Flamer", 60 + 30), ("Weapon Platform", "Missile Launcher", 50 + 95)]
)
def test_shared_names_have_the_eldar_price(unit, item, cost):
    assert veteran_with(FACTION, unit, item).last_cost == cost


def test_unrepaired_wounds_lower_a_platforms_profile():
    assert veteran_with(FACTION, "Weapon Platform", wounds_lost=2).last.profile["W"] == 1
