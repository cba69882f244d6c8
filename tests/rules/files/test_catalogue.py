import json

import pytest

from rules.files.catalogue import catalogue_of
from tests.rules.builders import CORE, PACK

CATALOGUE = catalogue_of(PACK)


def row(kind, name, faction=None):
    (found,) = (entry for entry in CATALOGUE[kind] if entry["name"] == name and entry["faction"] == faction)
    return found


def test_it_is_plain_data_with_the_whole_book():
    assert json.loads(json.dumps(CATALOGUE)) == CATALOGUE
    assert {faction["name"] for faction in CATALOGUE["factions"]} == set(CORE)
    assert [len(CATALOGUE[key]) for key in ("units", "skills", "powers", "scenarios")] == [75 + 19, 69, 6, 6]


@pytest.mark.parametrize(
    ("kind", "name", "faction", "expected"),
    [
        ("units", "Nob", "Orks", {"role": "leader", "cost": 55, "upkeep": None, "starting_xp": 20, "hired_by": None}),
        ("units", "Mad Dok", None, {"role": "mercenary", "cost": 25, "upkeep": 15, "hired_by": ["Orks"]}),
        ("units", "Gretchin", "Orks", {"starting_xp": None}),
        ("items", "Flamer", None, {"list": "special", "cost": 35, "rarity": None}),
        ("items", "Flamer", "Eldar", {"list": "aspect", "cost": 30}),
        ("items", "Plasma Pistol", None, {"cost": 50, "rarity": 8, "leader_only": True}),
        ("items", "Jump Pack", None, {"cost": None}),
        ("items", "Mastercrafted Weapon", None, {"cost": None, "percent": 300}),
        ("skills", "Kommando", "Orks", {"list": "racial"}),
    ],
)
def test_rows_have_the_books_figures(kind, name, faction, expected):
    assert expected.items() <= row(kind, name, faction).items()


def test_a_dash_in_a_profile_is_null():
    assert list(row("units", "Weapon Platform", "Eldar")["profile"].values()) == [5, *[None] * 3, 5, 3, *[None] * 3]


def test_weapons_have_their_profiles():
    assert row("items", "Lasgun")["profiles"] == [
        {"mode": "", "range": '24"', "strength": "3", "ap": "-", "traits": ["Rapid Fire"]}
    ]


def test_what_no_armoury_lists_is_kept_apart():
    known = {item["id"] for key in ("items", "fixed_items") for item in CATALOGUE[key]}

    assert "Claws and Jaws" not in {item["name"] for item in CATALOGUE["items"]}
    assert {item for unit in CATALOGUE["units"] for item in unit["fixed"]} <= known
