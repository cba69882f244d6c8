"""Every profile and price, against the book's own figures."""

import pytest

from rules.files.catalogue import catalogue_of
from tests.rules.builders import member
from tests.rules.company.companies import BA, BOOK, CHAPTERS, DA, GK, SM, SW, seasoned

STATS = ("WS", "BS", "S", "T", "W", "I", "A", "Ld", "Sv")


@pytest.mark.parametrize(
    ("unit", "chapter", "cost", "xp", "profile"),
    [
        ("Champion", SM, 0, 55, "444424163"),
        ("Scout", SM, 5, 0, "444413154"),
        ("Tactical Marine", SM, 8, 21, "444414153"),
        ("Veteran", SM, 12, 55, "444414163"),
        ("Sergeant", SM, 15, 101, "444424163"),
        ("Terminator", SM, 16, 101, "444414262"),
        ("Young Librarian", SM, 20, 21, "444424273"),
        ("Centurion", SM, 22, 101, "445524172"),
        # Ruling C4.
        ("Paladin", GK, 18, 21, "444424273"),
        ("Death Company", BA, 12, 21, "444414153"),
        ("Ravenwing Biker", DA, 9, 21, "444414153"),
    ],
)
def test_infantry(unit, chapter, cost, xp, profile):
    draft = seasoned(member(unit), chapter=chapter)

    assert (draft.codes, draft.last_cost, draft.last.member.xp) == ([], cost, xp)
    assert draft.last.profile == dict(zip(STATS, map(int, profile), strict=True))


def test_a_wolf_has_a_price_and_no_profile_or_gear():
    """Ruling C4."""
    draft = seasoned(member("Fenrisian Wolves"), chapter=SW)

    assert (draft.codes, draft.last_cost, draft.last.member.xp, draft.last.free_item) == ([], 10, 0, None)
    assert set(draft.last.profile.values()) == {None}
    assert "no-profile" in draft.playing().warnings
    assert seasoned(member("Fenrisian Wolves", "Bolter"), chapter=SW).codes == ["not-allowed"]


@pytest.mark.parametrize(
    ("unit", "cost", "hull_points"),
    [
        ("Aerial Insertion", 5, None),
        ("Rhino", 20, 3),
        ("Predator", 25, 3),
        ("Attack bike", 15, 0),
        ("Dreadnought", 30, 3),
        ("Land speeder", 19, 2),
        ("Drop pod", 30, 3),
    ],
)
def test_vehicles(unit, cost, hull_points):
    """Hull points are ruling C15's."""
    draft = seasoned(member(unit))

    assert (draft.last_cost, draft.last.profile["W"]) == (cost, hull_points)


def test_every_item_is_on_its_list_at_its_price():
    lists = {heading.name: {} for heading in BOOK.lists.values()}
    for item in BOOK.items.values():
        lists[BOOK.lists[item.list].name][item.name] = item.cost

    assert lists == {
        "Regular": {
            **{"Bolt Pistol": 2, "Combat knife": 0, "Bolter": 5, "Chainsword": 5, "Frag grenades": 3},
            **{"Krak grenades": 3, "Chainsword and Jump Pack": 10, "Chainsword and Bolter": 5, "Jump Pack": 10},
        },
        "Heavy": {
            **{"Heavy Bolter": 15, "Heavy Flamer": 15, "Missile Launcher": 20, "Plasma Cannon": 35},
            **{"Multi-Melta": 40, "Lascannon": 35, "Grav-cannon": 45, "Hurricane Bolter": None},
        },
        "Special Ranged": {
            **{"Sniper": 5, "Flamer": 10, "Plasma pistol": 15, "Plasma Gun": 25, "Melta-gun": 25},
            **{"Grav-gun": 30, "Melta bomb": 10, "Arm mounted storm bolter": 15},
        },
        "Special Melee": {"Power Sword": 20, "Power fist": 35, "Power lance": 25},
        "Vehicle": {
            **{"Storm bolter": 20, "Lascannon": 35, "Heavy bolter": 25, "Pintle mounted rockets": 35},
            **{"Close combat arm": 30, "Sponson mount": 25},
        },
        "Psyker": {"Force weapon": 35, "Mastery level 2": 30, "Psychic Hood": 25},
        "Defensive": {
            **{"Shield": 25, "Iron Halo": 50, "Storm shield": 75},
            **{"Cataphractii Armour": 30, "Terminator Armour": 40},
        },
        "Terminator": {"Thunder Hammer": 35, "Multiple Rocket Pod": 25},
        "Bikes": {"Bike": 12},
    }


def test_the_base_has_the_books_prices():
    assert {asset.name: asset.cost for asset in BOOK.assets.values()} == {
        **{"Apothecary": 30, "Manufactorum": 33, "Imperial Launch Pad": 40, "Orbital Relay": 30},
        **{"Bombing run": 5, "Missile strike": 5, "Strafing Fire": 8, "Quick Extraction": 6},
        **{'6" barricade': 7, "Heavy bolter turret": 5, "Missile launcher turret": 9, "Lascannon turret": 11},
        "Shield generator": 12,
    }


def test_the_catalogue_has_five_chapters_and_no_flyer():
    catalogue = catalogue_of(BOOK)
    vehicles = {unit["name"] for unit in catalogue["units"] if unit["role"] == "vehicle"}

    assert {faction["name"] for faction in catalogue["factions"]} == set(CHAPTERS)
    assert vehicles == {
        "Aerial Insertion",
        "Rhino",
        "Predator",
        "Attack bike",
        "Dreadnought",
        "Land speeder",
        "Drop pod",
    }


def test_every_ruling_is_written_down():
    assert list(BOOK.rulings) == [f"C{number}" for number in range(1, 41)]
