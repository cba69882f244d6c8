"""Prestige and its terms (C34). Cato, Pell and Odo are worth 5."""

import pytest

from rules.engine.roster.rating import squad_rating
from tests.rules.builders import member
from tests.rules.company.companies import BA, BOOK, DA, SM, campaigning, seasoned


def test_prestige_is_shown_as_seven_sums():
    draft = seasoned(
        member("Librarian", "Force weapon", "Bolt Pistol", xp=112, advances=["W", "Foresight"], injuries=["Bale Eye"]),
        member("Predator", "Lascannon", wounds_lost=1),
        assets=["Apothecary", "Lascannon turret"],
    )

    assert [(line.label, line.amount) for line in squad_rating(draft.roster).lines] == [
        ("Wounds", 2 + 1 + 1 + 3),
        ("Hull points", 2),
        ("Special wargear", 2),
        ("Special rules", 3),
        ("Mastery levels", 2),
        ("EXP above 90", 2),
        ("Buildings", 1),
    ]


@pytest.mark.parametrize(
    ("entry", "chapter", "worth"),
    [
        (member("Scout", "Bolter", "Jump Pack", "Frag grenades"), SM, 1),
        (member("Scout", "Sniper", "Melta bomb"), SM, 3),
        (member("Scout", "Bike"), SM, 1),
        (member("Ravenwing Biker"), DA, 1),
        (member("Death Company"), BA, 1),
        (member("Veteran", xp=99), SM, 1),
        (member("Veteran", xp=100), SM, 2),
        (member("Sergeant", xp=109), SM, 3),
        (member("Sergeant", xp=110), SM, 4),
        (member("Successor Champion"), SM, 4),
        (member("Scout", injuries=["Loss of arm", "Glory in Death"], misses=1, benched=True), SM, 1),
        (member("Aerial Insertion"), SM, 0),
        (member("Attack bike"), SM, 0),
        (member("Rhino", wounds_lost=3), SM, 0),
    ],
)
def test_what_a_member_is_worth(entry, chapter, worth):
    assert seasoned(entry, chapter=chapter).rating == 5 + worth


def test_exp_above_90_is_counted_model_by_model():
    assert seasoned(member("Veteran", xp=99, count=2)).rating == 5 + 2


def test_only_standing_buildings_count():
    assert seasoned(assets=["Launch Pad", "Bombing run", "Barricade"], ruins=["Apothecary"]).rating == 5 + 1


def test_the_dead_count_for_nothing():
    assert campaigning(member("Sergeant", "Iron Halo", name="X")).hurt("X", 11).rating == 5


def test_the_comparison_of_profiles_is_worth_10_for_one_battle():
    assert BOOK.tables.rating.adjustment == 10
