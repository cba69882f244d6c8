import pytest

from tests.rules.builders import member, veteran_with

FACTION = "Inquisition"


@pytest.mark.parametrize(
    ("unit", "equipment", "codes"),
    [
        # A Servitor has one Power Fist, Special or Heavy weapon (F22).
        ("Inquisitorial Servitor", ["Power Fist", "Laspistol"], []),
        ("Inquisitorial Servitor", ["Flamer"], []),
        ("Inquisitorial Servitor", ["Psycannon"], []),
        ("Inquisitorial Servitor", ["Power Fist", "Power Fist"], ["item-limit"]),
        ("Inquisitorial Servitor", ["Power Fist", "Flamer"], ["hands", "item-limit"]),
        ("Inquisitorial Servitor", ["Combi-Flamer"], ["not-allowed"]),
        ("Inquisitorial Servitor", ["Lightning Claw"], ["not-allowed"]),
        ("Tactical Stormtrooper", ["Power Fist"], ["not-allowed"]),
        # The Assassin has leader-only weapons from her own lists, and no armour (F23, W27).
        ("Assassin", ["Needle Pistol", "Mastercrafted Power Sword"], []),
        ("Assassin", ["Bolter"], ["not-allowed"]),
        ("Assassin", ["Refractor Field"], ["not-allowed"]),
        ("Assassin", ["Flak Jacket"], ["not-allowed"]),
        ("Assassin", ["Riot Shield"], ["not-allowed"]),
        ("Assassin", ["Bike"], ["not-allowed"]),
        ("Inquisitor", ["Digital Weapons", "Bolter"], []),
        ("Inquisitor", ["Digital Weapons", "Bolter", "Sword"], ["hands"]),
    ],
)
def test_who_may_carry_what(unit, equipment, codes):
    assert veteran_with(FACTION, unit, *equipment).codes == codes


@pytest.mark.parametrize(
    ("mercenary", "skills", "codes"),
    [
        ("Hunting Beast", [], []),
        ("Hunting Beast", ["Suffer Not The Alien"], ["not-allowed"]),
        ("Ogryn Bodyguard", ["Suffer Not The Alien"], []),
        ("Light Walker", ["Suffer Not The Alien"], []),
        ("Psyker", ["Suffer Not The Alien"], []),
    ],
)
def test_suffer_not_the_alien_bars_non_human_mercenaries(mercenary, skills, codes):
    """F24."""
    assert veteran_with(FACTION, "Acolyte", xp=2, advances=skills).with_member(member(mercenary)).codes == codes
