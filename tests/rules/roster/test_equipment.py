"""What any model may carry, and what that does for it."""

import pytest

from rules.engine.squad import Gear
from tests.rules.builders import legal_squad, member, squad_of, stat_changes, veteran_with

GUARD = "Imperial Guard"


def officer(*equipment, **keys):
    return veteran_with(GUARD, "Junior Officer", *equipment, **keys)


@pytest.mark.parametrize(
    ("weapons", "codes"),
    [
        (["Flamer"], []),
        (["Flamer", "Sword"], ["hands"]),
        (["Laspistol", "Sword"], []),
        (["Laspistol", "Laspistol"], []),
        (["Laspistol", "Sword", "Axe"], ["hands"]),
        (["Lasgun", "Sword"], []),
        (["Lasgun", "Shotgun"], ["hands"]),
        (["Lasgun", "Laspistol", "Sword"], ["hands"]),
        (["Great Weapon"], []),
        (["Great Weapon", "Laspistol"], ["hands"]),
        (["Riot Shield", "Sword"], []),
        (["Riot Shield", "Lasgun"], []),
        (["Riot Shield", "Sword", "Laspistol"], ["hands"]),
        (["Riot Shield", "Flamer"], ["hands"]),
        (["Flamer", "Frag", "Krak", "Smoke", "Photon"], []),
        (["Flamer", "Knife"], []),
        (["Flamer", "Knife", "Knife"], ["hands"]),
        (["Hellpistol", "Sword"], []),
        (["Hellgun", "Sword"], ["hands"]),
        (["Lance", "Laspistol"], []),
    ],
)
def test_hand_limits(weapons, codes):
    """W20."""
    assert officer(*weapons).codes == codes


@pytest.mark.parametrize(
    ("weapons", "codes"), [(["Sword"], []), (["Sword", "Axe"], ["hands"]), (["Lasgun"], ["hands"])]
)
def test_a_lost_arm_leaves_one_one_handed_weapon(weapons, codes):
    assert officer(*weapons, injuries=["Lost Arm"]).codes == codes


@pytest.mark.parametrize(("knives", "cost"), [(0, 65), (1, 65), (2, 67), (3, 69)])
def test_the_first_knife_is_free(knives, cost):
    assert officer(*["Knife"] * knives).last_cost == cost


@pytest.mark.parametrize(
    ("unit", "item", "codes"),
    [
        ("Guardsmen", "Lasgun", []),
        ("Guardsmen", "Flamer", ["not-allowed"]),
        ("Guardsmen", "Lucky Charm", ["not-allowed"]),
        ("Guardsmen", "Frag", ["not-allowed"]),
        ("Guardsmen", "Bike", ["not-allowed"]),
        ("Conscript", "Lucky Charm", []),
        ("Conscript", "Frag", []),
        ("Conscript", "Bike", []),
        ("Veteran", "Flamer", []),
        ("Veteran", "Mortar", ["not-allowed"]),
        ("Heavy Guardsman", "Mortar", []),
        ("Junior Officer", "Mortar", ["not-allowed"]),
        ("Junior Officer", "Shoota", ["not-allowed"]),
        ("Junior Officer", "Jump Pack", ["not-allowed"]),
    ],
)
def test_each_unit_keeps_to_its_lists(unit, item, codes):
    assert veteran_with(GUARD, unit, item).codes == codes


@pytest.mark.parametrize(("unit", "codes"), [("Junior Officer", []), ("Veteran", ["not-allowed"])])
@pytest.mark.parametrize(
    "item", ["Plasma Pistol", "Power Axe", "Power Sword", "Refractor Field", "Bolter", "Mastercrafted Sword"]
)
def test_leader_only_items(item, unit, codes):
    assert veteran_with(GUARD, unit, item).codes == codes


def test_an_heir_gains_leader_only_items_and_skills_and_keeps_his_slot():
    """W17."""
    heir = member("Veteran", "Power Sword", xp=14, advances=["Iron Discipline", "Sprint"])
    draft = squad_of(GUARD, heir, member("Guardsmen", count=2), member("Veteran"), battles=5)

    assert draft.codes == []
    assert draft.with_member(member("Commissar")).codes == ["role-limit"]


def test_a_new_squad_buys_rare_items_freely():
    """W3."""
    assert legal_squad(GUARD).with_leader("Plasma Pistol", "Power Sword", "Refractor Field").codes == []


@pytest.mark.parametrize(("weapon", "price"), [("Sword", 15), ("Knife", 6), ("Plasma Gun", 195)])
def test_mastercrafting_triples_a_weapons_price(weapon, price):
    draft = officer(f"Mastercrafted {weapon}")

    assert (draft.codes, draft.last_cost) == ([], 65 + price)


@pytest.mark.parametrize("item", ["Frag", "Flak Armour", "Riot Shield", "Bike"])
def test_only_weapons_are_mastercrafted(item):
    assert officer(f"Mastercrafted {item}").codes == ["not-allowed"]


@pytest.mark.parametrize(
    ("equipment", "save"),
    [
        ([], None),
        (["Flak Jacket"], 6),
        (["Flak Armour"], 5),
        (["Carapace Armour"], 4),
        (["Riot Shield"], 6),
        (["Flak Armour", "Riot Shield"], 4),
        (["Mount"], 6),
        (["Flak Armour", "Mount"], 4),
        (["Flak Armour", "Bike"], 4),
        (["Flak Armour", "Monstrous Mount"], 3),
        (["Carapace Armour", "Riot Shield", "Bike"], 2),
    ],
)
def test_armour_sets_the_save_and_shields_and_rides_add_to_it(equipment, save):
    draft = officer(*equipment)

    assert (draft.codes, draft.last.armour_save, stat_changes(draft.last)) == ([], save, {})


def test_a_refractor_field_is_not_armour():
    fighter = officer("Refractor Field").last

    assert (fighter.armour_save, fighter.invulnerable_save) == (None, 5)


@pytest.mark.parametrize(
    "equipment", [["Flak Jacket", "Carapace Armour"], ["Mount", "Bike"], ["Targeter", "Targeter"], ["Frag", "Frag"]]
)
def test_one_suit_one_ride_and_one_of_each_wargear(equipment):
    """W25."""
    assert officer(*equipment).codes == ["item-limit"]


@pytest.mark.parametrize(("item", "codes"), [("Carapace Armour", ["item-limit"]), ("Riot Shield", [])])
def test_fixed_armour_is_never_replaced(item, codes):
    """W24."""
    assert veteran_with("Dark Eldar", "Scourge", item).codes == codes


@pytest.mark.parametrize(
    ("ride", "codes"), [("Mount", ["not-allowed"]), ("Monstrous Mount", ["not-allowed"]), ("Bike", [])]
)
@pytest.mark.parametrize(
    ("faction", "leader", "armour"),
    [
        ("Inquisition", "Inquisitor", "Power Armour"),
        ("Orks", "Nob", "Mega Armour"),
        ("Eldar", "Exarch", "Exarch Armour"),
    ],
)
def test_heavy_armour_bars_mounts_but_not_bikes(faction, leader, armour, ride, codes):
    """W27."""
    assert veteran_with(faction, leader, ride).codes == []
    assert veteran_with(faction, leader, armour, ride).codes == codes


@pytest.mark.parametrize(("bionics", "changes"), [(0, {"M": -1, "T": -1}), (1, {"T": -1}), (2, {})])
def test_each_set_of_bionics_cancels_one_injury(bionics, changes):
    draft = officer(*["Bionics"] * bionics, injuries=["Hardened", "Leg Wound", "Chest Wound"])

    assert (draft.codes, stat_changes(draft.last), draft.last_cost) == ([], changes, 65 + 25 * bionics)


def test_bionics_stay_with_the_model():
    """W28."""
    fighter = officer("Bionics", "Targeter").last

    assert [fighter.is_bound(gear) for gear in fighter.member.gear] == [True, False]
    assert fighter.member.gear[0] == Gear("general-bionics")


@pytest.mark.parametrize(
    ("item", "codes"),
    [("Power Sword", []), ("Mortar", []), ("Shoota", ["not-allowed"]), ("Jump Pack", ["not-allowed"])],
)
def test_a_new_squad_stashes_only_what_it_could_use(item, codes):
    """W30."""
    assert legal_squad(GUARD, stash=[item]).codes == codes
    assert legal_squad(GUARD, stash=[item], battles=1).codes == []
