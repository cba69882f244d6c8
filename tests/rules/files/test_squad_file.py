import json

import pytest

from rules.engine.squad import Gear, Pick
from rules.files.documents import UnreadableFile
from rules.files.squad_file import read_squad
from tests.rules.builders import PACK, legal_squad, member, squad_of, veteran_with

GUARD = "Imperial Guard"
TYPED = """\
ruleset: world-in-arms
faction: Imperial Guard
name: Pyrrhus 105th
options: [Xenos Fighters: Orks]
members:
  - unit: Junior Officer
    name: Zoë
    equipment: [Bolt Pistol, Mastercrafted Chainsword]
  - unit: Guardsmen
    count: 4
    equipment: [Lasgun]
"""


def refusal(content, pack=None):
    with pytest.raises(UnreadableFile) as caught:
        read_squad(content.encode() if isinstance(content, str) else content, pack)
    return str(caught.value)


def items_of(draft):
    return [gear.item for gear in draft.last.member.gear]


def test_a_file_becomes_a_draft():
    read = read_squad(TYPED.encode())
    squad, (officer, troops) = read.squad, read.squad.members

    assert (read.pack, read.problems) == (PACK, ())
    assert (squad.name, squad.phase, squad.hired, squad.battles) == ("Pyrrhus 105th", "draft", 2, 0)
    assert (squad.budget, squad.funds) == (700, 700 - (65 + 5 + 25 + 45) - 4 * (35 + 5 + 15))
    assert squad.options == (Pick("guard-xenos-fighters", "Orks"),)
    assert (officer.key, officer.name, officer.xp, officer.leader) == ("m1", "Zoë", 20, True)
    assert officer.gear == (Gear("guard-bolt-pistol"), Gear("general-chainsword", "mastercrafted"))
    assert (troops.key, troops.name, troops.count, troops.leader) == ("m2", "Guardsmen", 4, False)


@pytest.mark.parametrize(
    "content",
    [
        TYPED.replace("\n", "\r\n").encode("utf-8-sig"),
        TYPED.encode("utf-16"),
        TYPED.encode("cp1252"),
        f"```yaml\n{TYPED}```\n".encode(),
        TYPED.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        TYPED.replace("Mastercrafted Chainsword", "master-crafted chain sword").encode(),
        TYPED.replace("Xenos Fighters: Orks", '"xenos-fighters:ORKS"').encode(),
        TYPED.replace("Guardsmen", "guardsman").replace("world-in-arms", "World In Arms").encode(),
        TYPED.replace("Bolt Pistol", "guard-bolt-pistol").replace("Chainsword", "general-chainsword").encode(),
    ],
)
def test_it_reads_the_same_however_it_was_typed_or_saved(content):
    assert read_squad(content) == read_squad(TYPED.encode())


def test_curly_quotes_match():
    assert squad_of("Tau Empire", member("SHAS’UI")).last.unit.name == "Shas'ui"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("count: 4", "cuont: 4", "Line 10 (members > 2 > cuont): unknown key 'cuont'. The nearest is 'count'."),
        ("count: 4", "count: four", "Line 10 (members > 2 > count): expected a whole number"),
        ("count: 4", "count: 0", "less than the least allowed, 1"),
        ("count: 4", "count: 101", "more than the limit of 100"),
        ("Zoë", "Z" * 121, "more than the limit of 120"),
        ("  - unit: Guardsmen", "\t- unit: Guardsmen", "Indent with spaces, not tabs."),
        ("members:", "// the squad\nmembers:", "Start a comment with #, not //."),
        ("ruleset: world-in-arms\n", "", "The key 'ruleset' is missing."),
        ("world-in-arms", "world-at-arms", "The nearest is 'world-in-arms'."),
        ("faction: Imperial Guard\n", "", "the key 'faction' is missing"),
        ("members:", "banner: red\nformat: 2\nmembers:", "format 2, and this release reads format 1"),
    ],
)
def test_a_broken_file_is_refused_with_the_cause(old, new, message):
    assert message in refusal(TYPED.replace(old, new))


@pytest.mark.parametrize(
    ("members", "limit"),
    [
        ([member("Guardsmen")] * 501, "limit of 500"),
        ([member("Veteran", count=100)] * 6, "limit of 500"),
        ([member("Veteran", *["Axe"] * 51, count=100)], "limit of 5000"),
        ([member("Veteran", *["?"] * 100)] * 11, "limit of 1000"),
        ([member("Veteran", *["x" * 120] * 100)] * 100, "limit of 1 MB"),
    ],
)
def test_limits_are_named(members, limit):
    assert limit in refusal(squad_of(GUARD, *members).content)


def test_five_hundred_members_are_read():
    assert len(squad_of(GUARD, *[member("Guardsmen", "Lasgun")] * 500).squad.members) == 500


def test_a_given_pack_needs_no_ruleset_but_must_match_one():
    assert read_squad(json.dumps({"faction": "Orks"}).encode(), PACK).squad.faction == "orks"
    assert "for the ruleset 'chess'" in refusal(TYPED.replace("world-in-arms", "chess"), PACK)


@pytest.mark.parametrize(
    ("draft", "nearest"),
    [
        (legal_squad(GUARD, member("Vetran")), "Veteran"),
        (legal_squad(GUARD, options=["Scoots"]), "Scouts"),
        (legal_squad(GUARD, stash=["Lasgn"]), "Lasgun"),
        (legal_squad(GUARD).with_leader("Chainswrd"), "Chainsword"),
        (legal_squad(GUARD).with_leader("Mastercrafted Chainswrd"), "Chainsword"),
        (legal_squad(GUARD).with_leader(advances=["Step Asid"]), "Step Aside"),
        (legal_squad(GUARD).with_leader(advances=["WSS"]), "WS"),
        (legal_squad(GUARD).with_leader(injuries=["Leg Wond"]), "Leg Wound"),
        (legal_squad(GUARD).with_leader(options=["Mark of Corn"]), "Mark of Khorne"),
    ],
)
def test_an_unknown_name_is_left_out_and_the_nearest_offered(draft, nearest):
    (problem,) = draft.read.problems

    assert (problem.code, problem.message.endswith(f"The nearest is '{nearest}'.")) == ("unknown-name", True)
    assert draft.read.squad == legal_squad(GUARD).squad


def test_an_unknown_argument_is_reported():
    (problem,) = legal_squad(GUARD, options=["Xenos Fighters: Orcs"]).read.problems

    assert problem.message == "Xenos Fighters has no choice called 'Orcs'. The nearest is 'Orks'."


def test_a_mastercrafted_weapon_must_say_which():
    (problem,) = legal_squad(GUARD).with_leader("Mastercrafted Weapon").read.problems

    assert "write 'Mastercrafted' before" in problem.message


def test_an_unknown_faction_is_read_as_that_of_its_units():
    read = squad_of("Greenskins", member("Nob"), member("Ork Boy", count=2)).read

    assert ([problem.code for problem in read.problems], read.squad.faction) == (["unknown-name"], "orks")


def test_a_unit_or_skill_that_shares_its_name_is_the_factions_own():
    assert veteran_with("Inquisition", "Acolyte").last.unit.faction == "inquisition"
    assert veteran_with("Dark Eldar", "Acolyte").last.unit.faction == "dark-eldar"
    assert veteran_with("Harlequin Troupe", "Harlequin", xp=17, advances=["Defend"]).codes == []
    assert veteran_with("Eldar", "Exarch", xp=24, advances=["Defend"]).codes == []


def test_a_stat_may_be_written_with_its_plus_one():
    assert veteran_with(GUARD, "Veteran", advances=["+1 ws", "Ld +1"]).last.member.raised == ("WS", "Ld")


@pytest.mark.parametrize(
    ("faction", "unit", "name", "row"),
    [
        ("Eldar", "Exarch", "Flamer", "eldar-flamer"),
        (GUARD, "Veteran", "Flamer", "general-flamer"),
        ("Sisters of Battle", "Dominion", "Meltagun", "sisters-meltagun"),
        ("Orks", "Loota", "Hellpistol", "guard-hellpistol"),
        (GUARD, "Veteran", "Bolter", "guard-bolter"),
    ],
)
def test_a_shared_name_is_the_cheapest_usable_row_and_then_the_factions_own(faction, unit, name, row):
    assert items_of(veteran_with(faction, unit, name)) == [row]


def test_a_stashed_name_is_a_row_that_the_squad_can_use():
    assert legal_squad("Eldar", stash=["Missile Launcher"]).squad.stash == (Gear("eldar-missile-launcher"),)


def test_fixed_equipment_may_be_listed_once_for_nothing():
    assert items_of(veteran_with(GUARD, "Guardsmen", "Flak Armour", "Knife")) == []
    assert items_of(veteran_with(GUARD, "Guardsmen", "Flak Armour", "Flak Armour")) == ["general-flak-armour"]
    assert items_of(veteran_with(GUARD, "Space Marine", "Bolter", "Power Armour", options=["Bolter"])) == []


def test_models_that_cannot_form_a_group_become_a_member_each():
    squad = legal_squad("Tau Empire", member("Drone", "Markerlight", name="Eye", count=2), member("Pathfinder")).squad

    assert [(m.key, m.name, m.count, len(m.gear)) for m in squad.members[2:]] == [
        ("m3", "Eye 1", 1, 1),
        ("m4", "Eye 2", 1, 1),
        ("m5", "Pathfinder", 1, 0),
    ]
    assert squad.hired == 5


def test_only_a_veteran_keeps_the_treasury_that_it_lists():
    assert legal_squad(GUARD, funds=9).squad.funds == 565
    assert legal_squad(GUARD, funds=9, battles=1).squad.funds == 9
    assert legal_squad(GUARD, battles=1).squad.funds == 0


def test_a_name_is_one_line_of_text():
    assert legal_squad(GUARD, name="The\n 105th\x1b").squad.name == "The 105th"


@pytest.mark.parametrize(
    ("heroes", "heir"),
    [
        ([member("Veteran"), member("Conscript", xp=9)], "Conscript"),
        ([member("Conscript", xp=8), member("Veteran")], "Veteran"),
        ([member("Veteran", name="First"), member("Veteran", name="Second")], "First"),
        ([member("Veteran", xp=40), member("Commissar", xp=14, advances=["Independent Commissar"])], "Commissar"),
        ([member("Veteran"), member("Conscript", leader=True)], "Conscript"),
        ([member("Veteran", leader=False), member("Conscript")], "Conscript"),
        ([member("Veteran", captured=True), member("Conscript")], "Conscript"),
        ([member("Priest", xp=14)], None),
    ],
)
def test_a_veteran_without_its_first_leader_is_led_by_the_heir(heroes, heir):
    """W17."""
    leader = squad_of(GUARD, member("Guardsmen", count=2, xp=14), *heroes, battles=4).roster.leader

    assert (leader and leader.name) == heir


@pytest.mark.parametrize(
    ("draft", "code"),
    [
        (squad_of(GUARD, member("Veteran", leader=True)), "not-allowed"),
        (squad_of(GUARD, member("Guardsmen", leader=True), battles=2), "not-allowed"),
        (legal_squad(GUARD, member("Veteran", leader=True), battles=2), "not-allowed"),
        (squad_of(GUARD, member("Conscript", leader=True), member("Veteran", leader=True), battles=2), "role-limit"),
    ],
)
def test_a_false_claim_to_lead_is_reported_and_ignored(draft, code):
    assert [problem.code for problem in draft.read.problems] == [code]
    assert not draft.read.squad.members[-1].leader
