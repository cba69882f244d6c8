from itertools import permutations

import pytest
from msgspec.structs import replace

from rules.engine.pack.catalogue import Item, Rule, Scenario, Unit, WeaponProfile
from rules.engine.pack.differences import Difference, differences, house_differences
from rules.engine.pack.effects import ChangeStat
from rules.engine.pack.overlay import NO_OVERLAY, Bans, ClubTables, Prices
from rules.engine.pack.overlaying import apply_overlay
from rules.engine.pack.pack import Pack
from rules.engine.pack.tables import AdvanceRow, InjuryRow, InjuryTable, SaleRow
from rules.files.packs import shipped_pack, shipped_rulesets

BOOK = shipped_pack("world-in-arms")


def told(before=NO_OVERLAY, **rules):
    found = house_differences(BOOK, before, BOOK, replace(NO_OVERLAY, **rules))
    return [(difference.text, *difference.details) for difference in found]


def test_the_book_differs_in_nothing_from_itself_or_by_a_clubs_scenario():
    assert told() == told(scenarios=(Scenario(id="club-1", name="Relic Run"),)) == []


def test_a_setting_is_told_once_with_the_books_default():
    poorer = replace(NO_OVERLAY, settings={"starting-funds": "500"})

    assert told(settings=poorer.settings) == [("Starting funds: 500cr.", "The book: 700cr")]
    assert told(poorer, settings={"starting-funds": "600"})[0][1:] == ("Before: 500cr", "The book: 700cr")
    assert told(poorer) == [("Starting funds: 700cr.", "Before: 500cr", "As in the book")]


def test_bans_prices_and_profiles_give_the_old_and_the_new():
    rules = {
        "banned": Bans(items=("general-sword",)),
        "prices": Prices(items={"general-chainsword": 40}),
        "profiles": {"guard-conscript": {"WS": 3, "Ld": 5}},
    }

    assert told(**rules) == [
        ("Sword is banned.",),
        ("Chainsword costs 40cr, not 15cr.",),
        ("Conscript (Imperial Guard) has WS 3, not 2; Ld 5, not 6.",),
    ]
    assert told(replace(NO_OVERLAY, **rules))[:2] == [
        ("Sword is no longer banned.",),
        ("Chainsword costs 15cr, not 40cr.",),
    ]


def test_an_addition_comes_with_its_figures_and_rules():
    profile = WeaponProfile(range="12", strength="4")
    item = Item(id="club-nailgun", name="Nailgun", list="pistol", cost=20, rarity=8, text="Loud.", profiles=(profile,))
    tough = Rule(name="Tough", text="Hard to put down.", effects=(ChangeStat(stat="T", by=1),))
    stats = BOOK.units["guard-conscript"].profile
    unit = Unit(id="club-digger", name="Digger", role="troops", cost=30, profile=stats, rules=(tough,))

    digger, nailgun = told(items=(item,), units=(unit,))

    assert nailgun[:2] == ("Nailgun is a new item, at 20cr.", "Loud.")
    assert nailgun[3:] == ("Rarity: 8", "Weapon: range 12, strength 4")
    assert digger[0] == "Digger is a new unit, at 30cr."
    assert digger[-2:] == (
        "Profile: M 4, WS 2, BS 2, S 3, T 3, W 1, I 3, A 1, Ld 6",
        "Tough. Hard to put down. Enforced: +1 T.",
    )
    assert told(replace(NO_OVERLAY, items=(item,)), items=(replace(item, rarity=9),)) == [
        ("Nailgun has changed.", "Rarity is 9, not 8")
    ]


def test_only_the_rolls_whose_results_change_are_told():
    kinder = InjuryTable(
        dice="D6", rows=(InjuryRow(up_to=1, name="Dead", result="dead"), InjuryRow(up_to=6, name="Recovers"))
    )
    hero = BOOK.tables.injuries["hero"]
    rows = (
        replace(hero.rows[0], up_to=13),
        InjuryRow(up_to=15, name="Shaken", misses=2, misses_d3=True),
        *hero.rows[1:],
    )
    advances = BOOK.tables.advances["hero"]
    income = BOOK.tables.income
    tables = ClubTables(
        injuries={"group": kinder, "hero": replace(hero, rows=rows)},
        advances={"hero": replace(advances, rows=(*advances.rows[:-1], AdvanceRow(up_to=12, stats=("M",))))},
        income=replace(income, rows=(SaleRow(up_to=3, pays=(50,) * 8), *income.rows[1:])),
    )

    heroes, groups, advance, sales = told(tables=tables)

    assert heroes == ("The hero injury table has changed.", "14–15: Shaken. Misses 2 + D3 games. Before: Dead. Dies.")
    assert groups[1:] == ("2: Recovers. Before: Dead. Dies.",)
    assert advance[1:] == ("10 or more: +1 M. Before: A skill.",)
    assert len(sales) == 2
    assert sales[1].startswith("1–3 models: 50, 50, ")


def test_a_newer_book_is_told_down_to_its_figures_and_what_it_drops():
    compiled = BOOK.compiled
    newer = replace(
        compiled,
        tables=replace(BOOK.tables, experience=replace(BOOK.tables.experience, kill=2)),
        items=tuple(item for item in compiled.items if item.id != "general-sword"),
    )

    assert differences(BOOK, Pack(newer)) == [
        Difference("Dropped", "Sword is no longer in the rules.", place="items/general-sword"),
        Difference("Other figures", "Experience: kill is 2, not 1."),
    ]


@pytest.mark.parametrize("ruleset", shipped_rulesets())
def test_no_edit_that_a_reading_makes_would_go_untold_in_a_newer_book(ruleset):
    book = shipped_pack(ruleset)
    for setting in book.settings.values():
        for reading in setting.readings[1:2]:
            pack = apply_overlay(book, replace(NO_OVERLAY, settings={setting.id: reading.id}))
            assert differences(book, pack), setting.id


def test_all_that_a_book_can_list_has_words():
    for book, other in permutations(map(shipped_pack, shipped_rulesets()), 2):
        lines = [line for found in differences(other, book) for line in (found.text, *found.details)]
        assert len(lines) > 100
        assert [line for line in lines if "=" in line and "(" in line and "'" in line] == []
