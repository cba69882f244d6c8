"""Paths and edits, the words for a value, and the checks on a pack's own settings."""

import shutil

import pytest
from msgspec.structs import replace

from rules.engine.pack.edits import Edit, edited, values_at
from rules.engine.pack.outranking import outranking
from rules.engine.pack.overlay import NO_OVERLAY, ClubTables, Prices
from rules.engine.pack.overlaying import apply_overlay
from rules.engine.pack.pack import Pack
from rules.engine.pack.setting_checks import check_settings
from rules.engine.pack.setting_values import describe_setting
from rules.engine.pack.settings import Figure, Reading, Setting
from rules.files.documents import UnreadableFile
from rules.files.packs import PACKS, compile_pack
from tests.rules.builders import PACK

BOOK = PACK.compiled
FUNDS = Figure(path="ruleset.starting_funds", most=1000)


@pytest.mark.parametrize(
    ("path", "values"),
    [
        ("ruleset.starting_funds", [700]),
        ("tables.maximums.ork.T", [5]),
        ("units.guard-conscript.cost", [15]),
        ("tables.tracks.group.1", [5]),
        ("tables.tracks.group.*", [2, 5, 9, 14]),
        ("tables.injuries.*.dice", ["D66", "D6"]),
        ("ruleset.rules.one-suit-one-ride.effects.limit.most", [1, 1]),
    ],
)
def test_a_path_is_read_and_written(path, values):
    changed = edited(BOOK, Edit(path=path, value="new"))

    assert list(values_at(changed, path)) == ["new"] * len(values)
    assert list(values_at(BOOK, path)) == values
    assert changed.items is BOOK.items


def test_an_edit_can_append():
    changed = edited(BOOK, Edit(path="tables.tracks.group", value=[20], append=True))
    assert changed.tables.tracks == BOOK.tables.tracks | {"group": (2, 5, 9, 14, 20)}


@pytest.mark.parametrize("path", ["ruleset.fund", "units.nobody.cost", "tables.tracks.group.4", "ruleset.hands.0", ""])
def test_a_path_to_nothing_is_an_error(path):
    with pytest.raises(LookupError):
        edited(BOOK, Edit(path=path, value=1))
    with pytest.raises(LookupError):
        list(values_at(BOOK, path))


@pytest.mark.parametrize(
    ("key", "value", "text"),
    [
        ("starting-funds", None, "700cr"),
        ("starting-funds", "0", "0cr"),
        ("most-models", None, "Each faction's own, from 10 to 20"),
        ("multiples", None, "Add 1 for each die"),
        ("multiples", "sets", "Add 1 for each set"),
    ],
)
def test_a_value_is_described(key, value, text):
    assert describe_setting(PACK, PACK.settings[key], value) == text


def other_reading(**edit):
    return {"readings": (Reading(id="a", name="A"), Reading(id="b", name="B", edits=(Edit(**edit),)))}


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({}, "either a figure or readings"),
        ({"figure": FUNDS, **other_reading(path="ruleset.hands", value=3)}, "either a figure or readings"),
        ({"figure": FUNDS, "rulings": ("W99",)}, "the ruling 'W99'"),
        ({"figure": replace(FUNDS, path="ruleset.fund")}, "has no fund"),
        ({"figure": replace(FUNDS, path="ruleset.stats")}, "does not fit"),
        ({"figure": replace(FUNDS, most=500)}, "its own default of 700"),
        ({"figure": replace(FUNDS, least=700, most=700)}, "leaves no choice"),
        ({"figure": replace(FUNDS, path="factions.*.max_models")}, "needs 'unset'"),
        (other_reading(path="ruleset.hands", value="many"), "does not fit"),
        (other_reading(path="ruleset.hands", value=[1], append=True), "does not fit"),
        (other_reading(path="ruleset.rules", value=[{"nome": "X"}], append=True), "does not fit"),
        ({"readings": (Reading(id="a", name="A"),)}, "two or more readings"),
        ({"readings": (Reading(id="a", name="A"), Reading(id="b", name="B"))}, "needs edits"),
    ],
)
def test_a_faulty_setting_is_reported(fields, complaint):
    (mistake,) = check_settings(Pack(replace(BOOK, settings=(Setting(id="x", name="X", topic="T", **fields),))))
    assert mistake.startswith("The setting 'x' ")
    assert complaint in mistake


def test_a_pack_with_a_faulty_setting_does_not_load(tmp_path):
    folder = shutil.copytree(PACKS / "company-campaign", tmp_path / "pack")
    (folder / "more.yaml").write_text("settings: [{id: resale, name: X, topic: T, figure: {path: tables.x, most: 1}}]")

    with pytest.raises(UnreadableFile, match=r"(?s)'resale' is defined 2 times.*edits 'tables\.x'"):
        compile_pack(folder)


def test_a_ruling_says_what_the_club_plays_instead():
    pack = apply_overlay(PACK, replace(NO_OVERLAY, settings={"underdog-step": "50", "underdog-most": "2"}))
    notes = " House rule (Underdog step): 50. House rule (Most underdog XP): 2 XP."
    assert pack.rulings == PACK.rulings | {"W7": PACK.rulings["W7"] + notes}


def test_a_clubs_own_table_or_price_outranks_a_setting():
    own = {"tables": ClubTables(exploration=BOOK.tables.exploration), "prices": Prices(units={"tau-drone": 33})}
    overlay = replace(NO_OVERLAY, settings={"dice-kept": "3", "pair-price": "pair"}, **own)
    pack = apply_overlay(PACK, overlay)

    assert (pack.tables.exploration.keep, pack.rulings["W9"]) == (6, PACK.rulings["W9"])
    assert (pack.units["tau-drone"].cost, pack.units["kroot-kroot-hound"].cost) == (33, 25)
    assert {key: found for key, s in PACK.settings.items() if (found := outranking(PACK, overlay, s))} == {
        "pair-price": (("price for Drone",), False),
        "dice-kept": (("exploration table",), True),
        "winner-dice": (("exploration table",), True),
    }
