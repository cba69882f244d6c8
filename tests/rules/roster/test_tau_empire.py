import pytest

from tests.rules.builders import legal_squad, member, squad_of, stat_changes, veteran_with

FACTION = "Tau Empire"


@pytest.mark.parametrize(
    ("unit", "equipment", "codes"),
    [
        ("Fire Warrior", ["Pulse Pistol"], ["not-allowed"]),
        ("Battlesuit", ["Pulse Pistol"], ["not-allowed"]),
        ("Pathfinder", ["Pulse Pistol"], []),
        # The Battlesuit, as a unit and as the Leader's wargear (F33).
        ("Battlesuit", ["Missile Pod", "Plasma Rifle", "Jetpack", "Shield Generator"], []),
        ("Battlesuit", ["Missile Pod", "Plasma Rifle", "Sword"], ["hands"]),
        ("Battlesuit", ["Bike"], ["not-allowed"]),
        ("Shas'ui", ["Missile Pod", "Plasma Rifle", "Shield Generator", "Battlesuit"], []),
        ("Shas'ui", ["Missile Pod"], ["not-allowed"]),
        ("Shas'ui", ["Battlesuit", "Flak Armour"], ["item-limit"]),
        ("Shas'ui", ["Battlesuit", "Mount"], ["not-allowed"]),
        ("Shas'ui", ["Battlesuit", "Bike"], ["not-allowed"]),
        ("Shas'ui", ["Jetpack"], ["not-allowed"]),
        ("Shas'ui", ["Shield Generator"], ["not-allowed"]),
        ("Pathfinder", ["Stealth Generator"], ["not-allowed"]),
        ("Pathfinder", ["Battlesuit"], ["not-allowed", "item-limit"]),
        # A Drone has exactly one option, and no Knife (F34).
        ("Drone", [], ["missing-choice"]),
        ("Drone", ["Rail Rifle"], []),
        ("Drone", ["Markerlight", "Shield Generator"], ["item-limit"]),
        ("Drone", ["Markerlight", "Knife"], ["not-allowed"]),
    ],
)
def test_who_may_carry_what(unit, equipment, codes):
    assert veteran_with(FACTION, unit, *equipment).codes == codes


@pytest.mark.parametrize(
    ("unit", "equipment", "cost"),
    [
        ("Drone", ["Markerlight"], 40 + 10),
        ("Pathfinder", ["Markerlight"], 55 + 15),
        ("Drone", ["Shield Generator"], 40 + 50),
        ("Battlesuit", ["Shield Generator"], 135 + 75),
        ("Shas'ui", ["Shield Generator", "Battlesuit"], 55 + 75 + 100),
    ],
)
def test_drones_have_their_own_prices(unit, equipment, cost):
    assert veteran_with(FACTION, unit, *equipment).last_cost == cost


def test_the_leaders_battlesuit_adds_stats_outside_the_maximum():
    draft = veteran_with(FACTION, "Shas'ui", "Battlesuit", xp=28, advances=["S", "T"])

    assert (draft.codes, stat_changes(draft.last), draft.last.armour_save) == ([], {"S": 2, "T": 2, "A": 1}, 3)


@pytest.mark.parametrize(("raises", "codes"), [(0, []), (1, []), (2, ["advance-limit"])])
def test_the_battlesuit_unit_has_its_bonuses_already_and_outside_the_maximum(raises, codes):
    draft = veteran_with(FACTION, "Battlesuit", xp=14, advances=["S"] * raises)

    assert (draft.codes, draft.last.profile["S"]) == (codes, 4 + raises)


def test_the_battlesuit_unit_cannot_buy_the_wargear_even_as_leader():
    heir = member("Battlesuit", "tau-battlesuit-armour")

    assert "not-allowed" in squad_of(FACTION, heir, member("Fire Warrior", count=2), battles=3).codes


def test_a_suited_leader_keeps_speed_skills_but_cannot_use_them():
    draft = veteran_with(FACTION, "Shas'ui", "Battlesuit", xp=24, advances=["Sprint"])

    assert (draft.codes, draft.last.closed_skills) == ([], {"speed"})


def test_a_stealth_generator_lends_infiltrate():
    fighter = veteran_with(FACTION, "Battlesuit", "Stealth Generator").last

    assert [skill.name for skill in fighter.innate] == ["Infiltrate"]


def test_a_drone_controller_works_at_the_table_and_leaves_the_profile_alone():
    draft = legal_squad(FACTION, member("Drone", "Markerlight")).with_leader("Drone Controller")

    assert (draft.codes, draft.last.profile["Ld"]) == ([], 5)
