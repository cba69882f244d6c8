"""Who may carry what, and at what price."""

import pytest

from rules.engine.commands import Buy, Sell, Transfer
from rules.engine.offers.offers import item_offers
from rules.files.verdict import equipment_of
from tests.rules.builders import member
from tests.rules.company.companies import BA, CHAPTERS, DA, GK, SM, SW, campaigning, seasoned

# One item from each list.
SAMPLES = {
    "regular": "Frag grenades",
    "heavy": "Missile Launcher",
    "ranged": "Flamer",
    "melee": "Power fist",
    "defensive": "Iron Halo",
    "terminator": "Thunder Hammer",
    "psyker": "Force weapon",
    "vehicle": "Pintle mounted rockets",
    "bike": "Bike",
}


def codes(unit, *equipment, chapter=SM, **keys):
    return seasoned(member(unit, *equipment, **keys), chapter=chapter).codes


@pytest.mark.parametrize(
    ("unit", "chapter", "lists"),
    [
        ("Scout", SM, "regular heavy ranged bike"),
        ("Tactical Marine", SM, "regular heavy ranged bike"),
        ("Veteran", SM, "regular heavy ranged melee defensive bike"),
        ("Sergeant", SM, "regular heavy ranged melee defensive bike"),
        ("Champion", SM, "regular heavy ranged melee defensive bike"),
        ("Successor Champion", SM, "regular heavy ranged melee defensive bike"),
        ("Terminator", SM, "regular heavy ranged melee defensive terminator"),
        ("Young Librarian", SM, "regular defensive psyker bike"),
        ("Paladin", GK, "regular defensive psyker bike"),
        ("Death Company", BA, "regular ranged melee bike"),
        ("Ravenwing Biker", DA, "regular heavy ranged bike"),
        ("Centurion", SM, ""),
        ("Rhino", SM, "vehicle"),
        ("Aerial Insertion", SM, ""),
    ],
)
def test_lists_by_unit(unit, chapter, lists):
    """Rulings C8, C9 and C15."""
    assert [name for name, item in SAMPLES.items() if not codes(unit, item, chapter=chapter)] == lists.split()


@pytest.mark.parametrize(
    ("unit", "item", "chapters"),
    [
        ("Scout", "Grav-cannon", [SM]),
        ("Scout", "Grav-gun", [SM]),
        ("Scout", "Arm mounted storm bolter", [GK]),
        ("Terminator", "Arm mounted storm bolter", list(CHAPTERS)),
        ("Scout", "Chainsword and Jump Pack", [BA]),
        ("Scout", "Chainsword and Bolter", [SW]),
        ("Librarian", "Mastery level 2", [DA]),
        ("Librarian", "Psychic Hood", [DA]),
        ("Librarian", "Arm mounted storm bolter", []),
    ],
)
def test_items_by_chapter(unit, item, chapters):
    assert [chapter for chapter in CHAPTERS if not codes(unit, item, chapter=chapter)] == chapters


@pytest.mark.parametrize(
    ("unit", "item", "chapter", "price"),
    [
        ("Librarian", "force-weapon", SM, 35),
        ("Librarian", "force-weapon", GK, 25),
        ("Paladin", "force-weapon", GK, 25),
        ("Paladin", "arm-mounted-storm-bolter", GK, 15),
        ("Scout", "bike", SM, 12),
        ("Scout", "bike", DA, 10),
        ("Scout", "heavy-bolter", SM, 15),
        ("Rhino", "vehicle-heavy-bolter", SM, 25),
        ("Ravenwing Biker", "power-lance", DA, 25),
    ],
)
def test_the_price_offered_is_the_price_paid(unit, item, chapter, price):
    """Ruling C14."""
    play = campaigning(member(unit), chapter=chapter)
    (way,) = next(offer.ways for offer in item_offers(play.roster, "m4") if offer.item.id == item)

    assert (way.price, play.cost_of(way.command)) == (price, price)


@pytest.mark.parametrize(
    ("equipment", "expected"),
    [
        (["Bolter", "Plasma pistol", "Power fist", "Frag grenades", "Krak grenades", "Melta bomb", "Jump Pack"], []),
        (["Shield", "Iron Halo", "Cataphractii Armour"], []),
        (["Bolter", "Lascannon"], ["item-limit"]),
        (["Lascannon", "Lascannon"], ["item-limit"]),
        (["Bolt Pistol", "Plasma pistol"], ["item-limit"]),
        (["Chainsword", "Power Sword"], ["item-limit"]),
        (["Frag grenades", "Frag grenades"], ["item-limit"]),
        (["Cataphractii Armour", "Terminator Armour"], ["item-limit"]),
    ],
)
def test_a_marine_carries_one_of_each_kind(equipment, expected):
    """Ruling C11."""
    assert codes("Sergeant", *equipment) == expected


@pytest.mark.parametrize(
    ("chapter", "equipment"),
    [
        (SW, ["Chainsword and Bolter", "Flamer"]),
        (SW, ["Chainsword and Bolter", "Chainsword"]),
        (BA, ["Chainsword and Jump Pack", "Jump Pack"]),
        (BA, ["Chainsword and Jump Pack", "Chainsword"]),
    ],
)
def test_a_bundle_counts_as_both_its_items(chapter, equipment):
    assert codes("Scout", *equipment, chapter=chapter) == ["item-limit"]


def test_a_bought_pistol_or_blade_replaces_the_free_one():
    play = campaigning()
    assert play.refusal(Buy("bolt-pistol", "m1")).code == "item-limit"

    play.do(Buy("plasma-pistol", "m1")).do(Buy("power-sword", "m1"))
    assert equipment_of(play["Cato"]) == ["Plasma pistol", "Power Sword", "Combat knife"]


@pytest.mark.parametrize(
    ("equipment", "expected"),
    [
        (["Grav-cannon", "Heavy Bolter"], []),
        (["Lascannon", "Lascannon"], []),
        (["Lascannon", "Lascannon", "Heavy Bolter"], ["item-limit"]),
        (["Plasma Cannon"], ["not-allowed"]),
        (["Hurricane Bolter"], ["not-allowed"]),
    ],
)
def test_a_centurion_carries_two_guns_from_a_short_list(equipment, expected):
    """Ruling C10."""
    assert codes("Centurion", *equipment) == expected


@pytest.mark.parametrize(
    ("unit", "xp", "expected"),
    [
        ("Veteran", 99, ["not-yet"]),
        ("Veteran", 100, []),
        ("Sergeant", 101, []),
        ("Champion", 55, []),
        ("Librarian", 150, ["not-allowed"]),
        ("Tactical Marine", 54, ["not-allowed"]),
    ],
)
def test_who_wears_terminator_armour(unit, xp, expected):
    """Ruling C12."""
    assert codes(unit, "Terminator Armour", xp=xp) == expected


def test_terminator_armour_opens_its_list_and_closes_bikes_and_jump_packs():
    assert codes("Sergeant", "Terminator Armour", "Thunder Hammer", "Arm mounted storm bolter") == []
    assert codes("Sergeant", "Cataphractii Armour", "Thunder Hammer") == ["not-allowed"]
    assert codes("Sergeant", "Terminator Armour", "Bike") == ["not-allowed"]
    assert codes("Sergeant", "Terminator Armour", "Jump Pack") == ["not-allowed"]
    assert codes("Terminator", "Jump Pack") == ["not-allowed"]


@pytest.mark.parametrize("armour", ["terminator-armour", "cataphractii-armour"])
def test_a_terminator_buys_no_second_suit(armour):
    assert "has no use for" in campaigning(member("Terminator")).refusal(Buy(armour, "m4")).message


@pytest.mark.parametrize(
    ("equipment", "save", "invulnerable"),
    [
        ([], 3, None),
        (["Shield"], 3, 6),
        (["Iron Halo"], 3, 4),
        (["Shield", "Storm shield"], 3, 3),
        (["Cataphractii Armour"], 2, None),
        (["Terminator Armour"], 2, None),
    ],
)
def test_armour_and_shields_set_saves(equipment, save, invulnerable):
    sergeant = seasoned(member("Sergeant", *equipment)).last

    assert (sergeant.profile["Sv"], sergeant.invulnerable_save, sergeant.profile["A"]) == (save, invulnerable, 1)


@pytest.mark.parametrize(
    ("unit", "equipment", "expected"),
    [
        ("Veteran", ["Power lance"], ["not-allowed"]),
        ("Veteran", ["Power lance", "Bike"], []),
        ("Dreadnought", ["Close combat arm"], []),
        ("Predator", ["Close combat arm"], ["not-allowed"]),
        ("Rhino", ["Sponson mount"] * 2, []),
        ("Predator", ["Sponson mount"] * 2, []),
        ("Predator", ["Sponson mount"] * 3, ["item-limit"]),
        ("Land speeder", ["Sponson mount"], ["not-allowed"]),
        ("Rhino", ["Bolter"], ["not-allowed"]),
    ],
)
def test_items_that_need_a_particular_carrier(unit, equipment, expected):
    assert codes(unit, *equipment) == expected


@pytest.mark.parametrize("command", [Sell("bolter", "m4"), Transfer("bolter", "m4", "m2"), Buy("bolter")])
def test_gear_is_never_sold_handed_on_or_stashed(command):
    """Ruling C13."""
    assert campaigning(member("Scout", "Bolter")).refusal(command).code == "not-allowed"


def test_gear_is_lost_with_its_owner():
    play = campaigning(member("Scout", "Lascannon", name="Doomed")).hurt("Doomed", 11)

    assert (play.member("Doomed").status, play.stash) == ("dead", [])
