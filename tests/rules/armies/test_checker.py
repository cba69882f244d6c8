"""What holds whatever the book."""

from itertools import product

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.engine.armies.checking import check_army
from rules.engine.armies.editing import settled, with_unit, without_detachment, without_units
from rules.engine.armies.vocabulary import Chart, ListRules, Place
from rules.engine.library.entries import InForce, LibraryPart
from rules.files.armies import army_yaml, list_rules, read_army, rules_by_book
from rules.files.books import read_table_files
from rules.files.documents import UnreadableFile
from tests.rules.armies.lists import EVERY_BOOK, army, check, codes, detachment, unit

CONVOY = army(
    detachment("standard", unit("Squad", "Troops"), unit("No", "HQ")),
    detachment("standard", unit("Rhino", bought_for="Squad", carries=["Squad", "No"])),
)


def values_under(keys, data):
    if isinstance(data, dict):
        for key, value in data.items():
            if key in keys and isinstance(value, str):
                yield value
            elif key in keys and all(isinstance(entry, str) for entry in value):
                yield from value
            else:
                yield from values_under(keys, value)
    elif isinstance(data, list | tuple):
        for value in data:
            yield from values_under(keys, value)


@pytest.mark.parametrize("book", rules_by_book())
def test_every_article_trait_and_slot_that_a_book_names_exists(book):
    declared = msgspec.to_builtins(rules_by_book()[book])
    parts = read_table_files(book, "library*.yaml", LibraryPart)
    traits = set(values_under({"all", "any", "none", "transport", "unless", "implies", "trait", "traits"}, declared))

    assert set(values_under({"article", "granted_by"}, declared)) <= {
        f"{book}/{a.id}" for p in parts for a in p.articles
    }
    assert traits
    assert traits <= {trait.name for trait in rules_by_book()[book].traits}
    assert set(values_under({"slots"}, declared)) <= {slot.name for slot in list_rules().slots}


SLOTS = st.sampled_from("ABC")
PLACES = st.builds(
    lambda slots, least, more: Place(slots=tuple(slots), least=least, most=least + more),
    st.sets(SLOTS, min_size=1).map(sorted),
    st.integers(0, 2),
    st.integers(0, 2),
)


@given(st.lists(PLACES, min_size=1, max_size=4), st.lists(SLOTS, max_size=6))
def test_a_detachment_is_legal_exactly_when_some_seating_fits(places, slots):
    known = ListRules(charts=(Chart(id="own", name="Own", places=tuple(places)),))
    seatings = product(*([index for index, place in enumerate(places) if slot in place.slots] for slot in slots))
    fits = any(all(p.least <= seats.count(index) <= p.most for index, p in enumerate(places)) for seats in seatings)

    verdict = check_army(army(detachment("own", *(unit("Unit", slot) for slot in slots))), known, InForce())

    assert verdict.legal == fits


def test_every_problem_comes_at_once():
    hero = unit("Hero", "HQ", "Overload", weapons=[{"name": "Gun", "hands": 2}] * 2)

    assert sorted(codes(detachment("spearhead", hero), detachment("spearhed"), limit=10)) == [
        *("hands", "missing-choice", "missing-choice", "not-allowed", "not-yet", "over-budget", "unknown-name")
    ]


def test_a_given_limit_replaces_the_lists_own():
    typed = army(detachment("epic-company", unit("Foot", "Company")), limit=50)

    assert [check_army(typed, list_rules(), EVERY_BOOK, limit=limit).legal for limit in (None, 100, 0)] == [
        False,
        True,
        False,
    ]


def test_a_misspelt_trait_is_noted():
    (note,) = check(detachment("standard", unit("Squad", "Troops", "Jump Pak", "Fearless"))).notes

    assert note.message.endswith("Is it Jump Pack?")


def test_transports_follow_a_unit_that_is_renamed_or_removed():
    renamed = with_unit(CONVOY, 1, msgspec.structs.replace(CONVOY.units[0], name="no"), "Squad")

    assert [each.name for each in renamed.units] == ["no 2", "No", "Rhino"]
    assert renamed.units[2].aboard == ("no 2", "No")
    assert without_units(CONVOY, {"Squad"}).units[1].aboard == ("No",)
    assert [each.aboard for each in without_detachment(CONVOY, 1).units] == [()]


def test_a_unit_moves_between_detachments():
    moved = with_unit(CONVOY, 1, CONVOY.units[2], "Rhino")

    assert [len(each.units) for each in moved.detachments] == [3, 0]


def test_repeated_names_are_numbered_past_those_in_use():
    typed = army(detachment("standard", unit("Squad"), unit("Squad"), unit("Squad 2")))

    assert [each.name for each in settled(typed).units] == ["Squad", "Squad 3", "Squad 2"]


def test_a_list_survives_its_file():
    assert read_army(army_yaml(settled(CONVOY)).encode()) == settled(CONVOY)


def file_of(*units):
    return f"detachments: [{{chart: standard, units: [{', '.join(units)}]}}]"


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("format: 2\nnovelty: 1", "format 2, and this release reads format 1"),
        ("books: [epik]", "There is no book 'epik'"),
        (file_of("{name: A, points: lots}"), "Line 1 .* expected a whole number"),
        (file_of("{name: A, points: -1}"), "less than the least allowed"),
        (file_of("{name: A}"), "'points' is missing"),
        (file_of("{name: '', points: 1}"), "needs a name"),
        (file_of(*["{name: A, points: 1}"] * 501), "limit of 500"),
        (file_of(*["{name: A, points: 1}"] * 2, "{name: B, points: 1, carries: A}"), "2 units are called that"),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_read_says_why(file, message):
    with pytest.raises(UnreadableFile, match=message):
        read_army(file.encode())
