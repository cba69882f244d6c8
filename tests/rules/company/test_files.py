"""A company's squad files and aftermath files."""

import json

import pytest

from rules.engine.commands import Bench, Inter, Promote
from rules.files.aftermath_file import run_aftermath
from rules.files.documents import UnreadableFile
from rules.files.squad_export import export_yaml
from rules.files.squad_file import read_squad
from rules.files.verdict import verdict_of
from tests.rules.builders import member
from tests.rules.company.companies import AIRLIFT, BA, BOOK, DA, SW, campaigning, new, seasoned


def aftermath(draft, dice=None, **battle):
    file = {"squad": draft.data, "battle": {"result": "loss", **battle}, "dice": dice or {}}
    result = run_aftermath(json.dumps(file).encode(), seed=1)
    return {**result, "members": {row["name"]: row for row in result["members"]}}


def test_the_books_spellings_are_read():
    """Ruling C40."""
    librarian = member(
        "Librarian", "jetpack", "Cataphractii armor", xp=31, advances=["LD"], injuries=["Unnatural Swifttness"]
    )
    draft = seasoned(member("Arial Insertion"), librarian, chapter="Gray Knights")

    assert (draft.codes, draft.squad.faction, draft.last.profile["Ld"]) == ([], "grey-knights", 8)
    assert seasoned(member("Scout", "Combi- chainsword jump pack"), chapter=BA).last_cost == 15
    assert seasoned(member("Scout", "Combi- chainsword bolter"), chapter=SW).last_cost == 10


@pytest.mark.parametrize("name", ["Heavy Bolter", "heavy bolter", "heavy-bolter"])
@pytest.mark.parametrize(("unit", "cost"), [("Scout", 5 + 15), ("Rhino", 20 + 25)])
def test_a_name_on_two_lists_means_the_carriers_own(name, unit, cost):
    draft = seasoned(member(unit, name))

    assert (draft.codes, draft.last_cost) == ([], cost)


@pytest.mark.parametrize(
    ("entry", "cost"),
    [
        (member("Champion", "Bolt Pistol", "Chainsword", "Knife"), 0),
        (member("Champion", "bolt-pistol", "chainsword", "combat-knife"), 0),
        (member("Champion", "Bolt Pistol", "Chainsword", "Power Sword"), 20),
        (member("Ravenwing Biker", "bike"), 9),
    ],
)
def test_free_equipment_costs_nothing_when_it_is_listed(entry, cost):
    draft = seasoned(entry, chapter=DA)

    assert (draft.codes, draft.last_cost) == ([], cost)


def test_a_member_is_read_as_the_rank_that_his_exp_has_brought():
    draft = seasoned(member("Scout", "Terminator Armour", "Thunder Hammer", xp=100))

    assert (draft.codes, draft.last.unit.name, draft.last_cost) == ([], "Terminator", 5 + 40 + 35)


def test_a_verdict_counts_infantry_and_gives_prestige():
    verdict = verdict_of(new(member("Scout"), member("Rhino")).read)

    assert (verdict["legal"], verdict["models"], verdict["cost"], verdict["rating"]) == (True, 4, 35, 9)


@pytest.mark.parametrize(
    "draft",
    [
        seasoned(assets=["Apothecarion"]),
        seasoned(member("Rhino", broken=["Lascannon"])),
        seasoned(member("Scout", hired_as="Cadet")),
    ],
)
def test_an_unknown_name_is_reported(draft):
    assert [problem.code for problem in draft.read.problems] == ["unknown-name"]


def test_a_company_is_exported_and_read_back_whole():
    longest = "W" * 120
    play = campaigning(
        member("Scout", "Plasma pistol", name="Risen", xp=100, advances=["I", "Hatred: Orks", "Ability: WS", longest]),
        member("Librarian", "Mastery level 2", options=["Biomancy"], injuries=["Hunter's Eye"], misses=1),
        member("Sergeant", name="Heir", injuries=["Internal Damage"], leader=False),
        member("Veteran", name="Fallen", xp=95, injuries=["Glory in Death"]),
        member("Predator", "Lascannon", "Lascannon", broken=["Lascannon"], injuries=["Track damage"], wounds_lost=3),
        member("Dreadnought", "Heavy bolter"),
        chapter=DA,
        options=[longest],
        assets=["Launch Pad", "Bombing run", "Barricade", "Barricade"],
        ruins=["Apothecary"],
    )
    for command in (
        Promote("m4", "terminator"),
        Promote("m6", "successor-champion"),
        Inter("m7", "m9"),
        Bench(("m2",)),
    ):
        play.do(command)
    text = export_yaml(BOOK, play.squad)
    read = read_squad(text.encode())
    verdict = verdict_of(read)

    assert (verdict["problems"], verdict["rating"], verdict["funds"]) == ([], play.rating, 460)
    assert (read.squad.members, read.squad.options) == (play.squad.members, play.squad.options)
    assert (read.squad.assets, read.squad.ruins) == (play.squad.assets, play.squad.ruins)


def test_an_aftermath_file_takes_its_dice_in_order():
    """Income: 2, Champion 6 + 1, win 6 + 3, kills 6 + 4, half 6 + 5, gap 6 and 6, bonus 10."""
    result = aftermath(
        new(AIRLIFT),
        result="win",
        opponent_rating=15,
        versus_player=False,
        bonus=10,
        members={"Cato": {"kills": 2, "knockdowns": 1, "bonus_xp": 3}, "Pell": {"out_of_action": 1}},
        dice={
            "injury": {"Pell": [6, 1, 5]},
            "experience": {"Cato": [2], "Pell": [1], "Odo": [5]},
            "advance": {"Pell": [5, 6]},
            "income": [2, 1, 3, 4, 5, 6, 6],
        },
    )

    assert (result["income"], result["upkeep"], result["funds"]) == (61, 0, 35 + 61)
    assert [row["xp"] for row in result["members"].values()] == [63, 6, 5, 0]
    assert [(choice["member"], choice["kind"]) for choice in result["pending"]] == [("Pell", "skill")]
    assert result["members"]["Airlift"]["status"] == "left"


def test_an_aftermath_file_records_damage_repairs_and_the_base():
    result = aftermath(
        seasoned(member("Rhino", "Lascannon"), assets=["Manufactorum", "Launch Pad", "Bombing run", "Barricade"]),
        members={
            "Rhino": {"wounds_lost": 2, "broken": ["lascannon"], "damage": ["Engine damage"]},
            "Cato": {"used": ["Bombing run"]},
        },
        assets_lost=["Barricade"],
        dice={"injury": {"Rhino": [3]}},
    )

    assert (result["members"]["Rhino"]["profile"]["W"], result["members"]["Rhino"]["injuries"]) == (
        2,
        ["Engine damage"],
    )
    assert (result["squad"]["assets"], result["squad"]["ruins"]) == (
        ["Manufactorum", "Imperial Launch Pad"],
        ['6" barricade'],
    )


def test_an_aftermath_file_leaves_a_roll_unshifted():
    result = aftermath(
        seasoned(assets=["Apothecary"]), {"injury": {"Pell": [1, 5]}}, members={"Pell": {"out_of_action": 1}}
    )

    assert (result["members"]["Pell"]["status"], result["income"] > 0) == ("dead", True)


@pytest.mark.parametrize(("members", "xp"), [({}, 0), ({"X": {}}, 3)])
def test_the_benched_take_part_only_if_the_battle_lists_them(members, xp):
    dice = {"experience": {"X": [xp] if xp else []}}

    assert (
        aftermath(seasoned(member("Scout", name="X", benched=True)), dice, members=members)["members"]["X"]["xp"] == xp
    )


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"members": {"Dreadnought": {"kills": 1}}}, "has nobody interred in it"),
        ({"members": {"Rhino": {"kills": 1}}}, "is a wreck"),
        ({"assets_lost": ["Apothecary"]}, "had 0 of Apothecary"),
        ({"dice": {"income": [1] * 5}}, "5 dice given, 4 needed"),
        ({"dice": {"experience": {"Terminator": [1]}}}, "1 die given, 0 needed"),
    ],
)
def test_an_aftermath_file_that_cannot_be_true(keys, message):
    with pytest.raises(UnreadableFile, match=message):
        aftermath(seasoned(member("Dreadnought"), member("Rhino", wounds_lost=3), member("Terminator")), **keys)
