import pytest

from tests.rules.builders import stat_changes, veteran_with

FACTION = "Adeptus Mechanicus"


@pytest.mark.parametrize(
    ("unit", "equipment", "codes"),
    [
        # Only the Explorator and Errants buy armour (F1).
        ("Explorator", ["Carapace Armour"], []),
        ("Errant", ["Carapace Armour"], []),
        ("Servitor", ["Riot Shield"], []),
        ("Skitarii", ["Riot Shield"], ["not-allowed"]),
        ("Servitor", ["Carapace Armour"], ["not-allowed", "item-limit"]),
        ("Praetorian", ["Flak Jacket"], ["not-allowed", "item-limit"]),
        # Heavy Grit holds any two weapons (F4).
        ("Praetorian", ["Multi-Melta", "Plasma Gun"], []),
        ("Praetorian", ["Multi-Melta", "Plasma Gun", "Sword"], ["hands"]),
        ("Praetorian", ["Bolter"], ["not-allowed"]),
        # Electoos exclude every other weapon (F2).
        ("Luminen", ["Targeter"], []),
        ("Luminen", ["Sword"], ["not-allowed"]),
        ("Luminen", ["Knife"], ["not-allowed"]),
        ("Servitor", ["Electoos"], []),
        ("Servitor", ["Electoos", "Knife"], ["not-allowed"]),
        # A Mechadendrite holds one more one-handed weapon (F3).
        ("Errant", ["Sword", "Axe", "Laspistol"], ["hands"]),
        ("Errant", ["Mechadendrite", "Sword", "Axe", "Laspistol"], []),
        ("Errant", ["Mechadendrite", "Sword", "Axe", "Axe", "Laspistol"], ["hands"]),
        ("Errant", ["Mechadendrite", "Mechadendrite", "Sword", "Axe", "Axe", "Laspistol"], []),
        ("Errant", ["Mechadendrite", "Mechadendrite", "Mechadendrite"], ["item-limit"]),
        ("Errant", ["Mechadendrite", "Bolter", "Lasgun"], ["hands"]),
        ("Servitor", ["Mechadendrite", "Flamer", "Sword"], []),
        ("Praetorian", ["Mechadendrite", "Multi-Melta", "Flamer", "Sword"], []),
        ("Errant", ["Enhanced Torso", "Enhanced Torso"], ["item-limit"]),
        ("Errant", ["Power Fist"], []),
    ],
)
def test_who_may_carry_what(unit, equipment, codes):
    assert veteran_with(FACTION, unit, *equipment).codes == codes


@pytest.mark.parametrize(
    ("unit", "equipment", "changes"),
    [
        ("Luminen", [], {"S": 1, "A": 1}),
        ("Servitor", ["Electoos"], {"S": 1, "A": 1}),
        ("Errant", ["Enhanced Arms"], {"S": 1}),
        ("Errant", ["Enhanced Legs"], {"M": 1}),
        ("Errant", ["Enhanced Torso"], {"T": 1}),
    ],
)
def test_implants_change_the_profile(unit, equipment, changes):
    assert stat_changes(veteran_with(FACTION, unit, *equipment).last) == changes


@pytest.mark.parametrize(("raises", "codes"), [(1, []), (2, ["advance-limit"])])
def test_enhanced_arms_lift_the_maximum_once(raises, codes):
    """W33: S5 can be reached, and S6 cannot."""
    draft = veteran_with(FACTION, "Errant", "Enhanced Arms", xp=4, advances=["S"] * raises)

    assert (draft.codes, draft.last.profile["S"]) == (codes, 4 + raises)


@pytest.mark.parametrize(("weapon", "codes"), [("Plasma Pistol", []), ("Slugga", ["not-allowed"])])
def test_no_skill_opens_foreign_weapons(weapon, codes):
    assert veteran_with(FACTION, "Errant", weapon, xp=2, advances=["Weapons Expert"]).codes == codes


def test_a_praetorian_has_rite_of_pure_thought():
    assert [skill.name for skill in veteran_with(FACTION, "Praetorian").last.innate] == ["Rite of Pure Thought"]


def test_a_bionic_body_is_not_gear_that_could_be_lost_or_sold():
    fighter = veteran_with(FACTION, "Servitor", "Bionic Body").last

    assert (fighter.member.gear, fighter.armour_save) == ((), 4)
