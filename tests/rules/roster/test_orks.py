import pytest
from msgspec.structs import replace

from rules.engine.roster.roster import roster_of
from rules.engine.roster.validation import check_squad
from tests.rules.builders import PACK, legal_squad, member, veteran_with

FACTION = "Orks"


@pytest.mark.parametrize(
    ("unit", "equipment", "codes"),
    [
        # A Gretchin has one free item and nothing else (F29).
        ("Gretchin", ["Grot Blasta"], []),
        ("Gretchin", ["Ammo Crate", "Knife"], []),
        ("Gretchin", [], ["missing-choice"]),
        ("Gretchin", ["Grot Blasta", "Ammo Crate"], ["item-limit"]),
        ("Gretchin", ["Grot Blasta", "Slugga"], ["not-allowed"]),
        ("Skarboy", ["Grot Blasta"], ["not-allowed"]),
        # A Loota takes other factions' unmarked weapons from the five lists (F30).
        ("Loota", ["Dark Lance"], []),
        ("Loota", ["Pulse Rifle", "Splinter Pistol"], []),
        ("Skarboy", ["Pulse Rifle"], ["not-allowed"]),
        ("Loota", ["Reaper Launcher"], ["not-allowed"]),
        ("Loota", ["TL Pulse Carbines"], ["not-allowed"]),
        ("Loota", ["Banshee Mask"], ["not-allowed"]),
        ("Loota", ["Agonizer"], ["not-allowed"]),
        ("Loota", ["Burst Cannon"], ["not-allowed"]),
        # The Mekboy's wares (F31, F32).
        ("Mekboy", ["Super Stikkbombz"], []),
        ("Nob", ["Super Stikkbombz"], ["not-allowed"]),
        ("Nob", ["Kustom Blasta"], []),
        ("Loota", ["Kustom Blasta"], ["not-allowed"]),
        ("Nob", ["Skorcha"], ["not-allowed"]),
        ("Mekboy", ["Mega Armour"], ["not-allowed"]),
        ("Skarboy", ["Shoota", "Kustom Job: Blasta", "Kustom Job: More Dakka", "Kustom Job: Shootier"], []),
        ("Skarboy", ["Slugga", "Kustom Job: Blasta"], []),
        ("Skarboy", ["Big Shoota", "Kustom Job: Blasta"], ["not-allowed"]),
        ("Skarboy", ["Shoota", "Kustom Job: Blasta", "Kustom Job: Blasta"], ["item-limit"]),
        ("Ork Boy", ["Shoota", "Kustom Job: Blasta"], ["not-allowed"]),
    ],
)
def test_who_may_carry_what(unit, equipment, codes):
    assert veteran_with(FACTION, unit, *equipment).codes == codes


def gretchin(count):
    return member("Gretchin", "Grot Blasta", count=count)


def test_a_gretchins_item_is_free():
    assert legal_squad(FACTION, gretchin(3)).last_cost == 45


def test_gretchin_are_outside_the_two_troops():
    assert legal_squad(FACTION, gretchin(5)).with_troops(count=1).codes == ["role-limit"]


@pytest.mark.parametrize(("count", "codes"), [(2, []), (3, ["squad-size"])])
def test_gretchin_count_half_with_no_rounding(count, codes):
    seventeen = legal_squad(FACTION, *[member("Ork Boy")] * 14)

    assert seventeen.with_member(gretchin(count)).codes == codes


@pytest.mark.parametrize(
    "equipment",
    [
        ["Kustom Blasta"],
        ["Mega Armour"],
        ["Kustom Force Field"],
        ["Bionik Bitz"],
        ["Ork Jetpack"],
        ["Slugga", "Kustom Job: Shootier"],
    ],
)
def test_a_mekboy_is_needed_to_buy_his_wares_but_not_to_keep_them(equipment):
    assert legal_squad(FACTION).with_leader(*equipment).codes == ["not-yet"]
    assert legal_squad(FACTION, battles=1).with_leader(*equipment).codes == []


def test_a_kustom_job_is_permanent():
    fighter = veteran_with(FACTION, "Nob", "Kustom Job: Blasta", "Slugga").last

    assert fighter.is_bound(fighter.member.gear[0])


@pytest.mark.parametrize(("rivals", "codes"), [(("orks", "dark-eldar"), []), (("orks", "eldar"), ["not-allowed"])])
def test_a_new_loota_buys_only_from_factions_in_the_campaign(rivals, codes):
    squad = replace(legal_squad(FACTION, member("Loota", "Dark Lance")).squad, rivals=rivals)

    assert [problem.code for problem in check_squad(roster_of(PACK, squad))] == codes
    assert check_squad(roster_of(PACK, replace(squad, battles=1))) == ()


@pytest.mark.parametrize(("count", "codes"), [(1, []), (2, ["advance-limit"])])
def test_one_kommando_who_infiltrates(count, codes):
    draft = legal_squad(FACTION, member("Skarboy", count=count, xp=11, advances=["Kommando"]), battles=3)

    assert (draft.codes, [skill.name for skill in draft.last.innate]) == (codes, ["Infiltrate"])


@pytest.mark.parametrize(("item", "is_marked"), [("Pulse Rifle", False), ("Power Axe", True), ("Wych Weapon", True)])
def test_an_item_for_leaders_or_for_one_unit_is_marked_and_so_closed_to_a_loota(item, is_marked):
    """Ruling F30."""
    key = next(each.id for each in PACK.items.values() if each.name == item)

    assert ("marked" in PACK.item_tags[key], "leader-only" in PACK.item_tags[key]) == (is_marked, item == "Power Axe")
