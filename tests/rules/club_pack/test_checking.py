"""Every mistake in a club's pack, with its line and what to do about it."""

import json

import pytest
import yaml

from rules.engine.pack.catalogue import Scenario
from rules.engine.pack.overlay import NO_OVERLAY
from rules.files.club_pack.checking import check_club_pack
from rules.files.documents import UnreadableFile
from tests.rules.builders import PACK
from tests.rules.club_pack.mutants import CHAPTER, TUTORIAL

DIVERS = TUTORIAL.read_text(encoding="utf-8")
WORLD = "format: 1\nruleset: world-in-arms\n"
COMPANY = "format: 1\nruleset: company-campaign\n"
HERO = WORLD + "tables:\n  injuries:\n    hero:\n      dice: D66\n      rows:\n"


def findings(text, **keys):
    return check_club_pack(text.encode(), **keys).findings


def changed(text, *changes):
    for old, new in changes:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def line_of(text, part):
    return text.count("\n", 0, text.index(part)) + 1


SLIPS = [
    ("cost: 70", "costs: 70", "Unknown key 'costs'. The nearest is 'cost'."),
    ("cost: 20", "cost: 20cr", "Expected a whole number, not '20cr'."),
    ("cost: 30", "cost: -30", "cost is from 0 to 10,000, not -30"),
    ("kind: save", "kind: saves", "no kind 'saves'. The nearest is 'save'."),
    ("lists: [basic, close-combat]", "lists: [basik, close-combat]", "The nearest is 'basic'."),
    ("- fear", "- feer", "The nearest is 'fear'."),
    (
        "who: [pit-boss]",
        "who: [pitboss]",
        "names the tag 'pitboss', which the pack does not have. The nearest is 'pit-",
    ),
    ("id: cutter", "id: Big Cutter", "Try 'big-cutter'."),
    ("id: rivet-gun", "id: general-axe", "the book has it for Axe. Try 'club-general-axe'."),
    ("id: scrap-dealer", "id: weapon", "The book uses 'weapon' as a tag"),
    ("name: Slag Divers", "name: ORKS", "already a faction called Orks, in the book"),
    ("name: Cutter", "name: Divers", "already a unit called Diver, with the id 'diver'"),
    ("{heavy: 1}", "{heavies: 1}", "The nearest is 'heavy'."),
    ("{general-shotgun: 10}", "{shotgun: 10}", "no item 'shotgun' to change. The nearest is 'general-shotgun'."),
    ("{M: 3, WS: 3", "{Mv: 3, WS: 3", "has a stat 'Mv', which this book does not. The nearest is 'M'."),
    ("range: 3-6", "range: 4-6", "no row covers 3. Make it 3-6"),
]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        *SLIPS,
        ("range: 3-6", "range: 2-6", "starts at 2, and overlaps the one up to 2. Make it 3-6"),
        ("range: 3-6", "range: 3-5", "stops at 5, but a D6 goes up to 6"),
        ("range: 3-6", "range: 3-7", "goes up to 7, but a D6 gives from 1 to 6"),
        ("range: 3-6", "range: 6-3", "a range from low to high"),
        ("range: 2,", "range: 2, up_to: 2,", "either 'range' or 'up_to'"),
        ("misses: 1}", "result: captured}", "only for lone models"),
        ("misses: 1}", "injury: blinded-in-one-eye}", "only for lone models"),
        ("    group:", "    groups:", "no injury table 'groups' to change. The nearest is 'group'."),
        ("id: cutter", "id: 'diver'", "is used on line 28 too"),
        ("role: troops", "Rolle: troops", "Unknown key 'Rolle'"),
        ("role: troops", "Role: trops", "The nearest is 'troops'."),
        ("per_squad: 1", "faction: orks", "leave out its own 'faction'"),
        ("aliases: [Divers]", "per_choice: 0", "per_choice is from 1 to 10, not 0"),
        ("aliases: [Divers]", "size: nan", "Expected a number"),
        ("aliases: [Divers]", "promotions: [{to: diver}]", "lead back to it"),
        ("aliases: [Divers]", "options: [{name: Oath, required: true, options: []}]", "nothing to choose from"),
        ("name: Rivet Gun", f"name: {'n' * 101}", "longer than the limit of 100"),
        ("name: Rivet Gun", 'name: "Rivet\\nGun"', "holds a line break"),
        ("list: racial\n        per_squad: 1", "list: psychic", "has no room for Scrap Dealer"),
        ("kind: discount, dice: 1", "kind: discount, dice: 0", "dice is from 1 to 10, not 0"),
        ("kind: discount, dice: 1", "kind: surgery", "World in Arms has no surgery"),
        ("kind: discount, dice: 1", "kind: random-skills, list: speed, start: 1", "are chosen. Use psychic."),
        ("ruleset: world-in-arms", "ruleset: world-at-arms", "The nearest is 'world-in-arms'."),
    ],
)
def test_one_mistake_is_reported_once_at_its_line(old, new, message):
    (finding,) = findings(changed(DIVERS, (old, new)))

    assert message in finding.message
    assert finding.line == line_of(DIVERS, old)


def test_mistakes_of_every_kind_are_reported_at_once_in_the_order_of_the_file():
    found = findings(changed(DIVERS, *((old, new) for old, new, _ in SLIPS)))

    assert [finding.line for finding in found] == sorted(line_of(DIVERS, old) for old, _, _ in SLIPS)


def test_json_has_lines_too():
    text = json.dumps(yaml.safe_load(changed(DIVERS, ("- fear", "- feer"))), indent=2)

    assert [finding.line for finding in findings(text)] == [line_of(text, '"feer"')]


def test_a_missing_key_is_reported_at_its_entry_and_brings_no_other_mistake():
    (finding,) = findings(changed(DIVERS, ("        role: leader\n", "")))

    assert (finding.line, finding.message) == (line_of(DIVERS, "- id: pit-boss"), "The key 'role' is missing.")


def test_a_flood_of_mistakes_is_cut_short():
    checked = check_club_pack((WORLD + "".join(f"key{number}: 1\n" for number in range(600))).encode())

    assert (len(checked.findings), checked.is_cut_short) == (500, True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("cost: 70", "cost: 640", None),
        ("cost: 70", "cost: 641", "costs at least 701cr, and the starting funds are 700cr"),
        ("role: leader", "role: elite", "Give it a unit with 'role: leader'"),
        ("aliases: [Divers]", "restricted: true", "Give it a unit with 'role: troops'"),
        ("aliases: [Divers]", "limit: 1", "At most 1 of Diver"),
        ("max_models: 12", "max_models: 3", None),
        ("max_models: 12", "max_models: 2", "may field at most 2 models"),
        ("kind: explore, dice: 1", "kind: surcharge, cost: 570", None),
        ("kind: explore, dice: 1", "kind: surcharge, cost: 571", "The cheapest costs 701cr"),
        ("kind: explore, dice: 1", "kind: require, items: {tags: [rivet-gun]}", None),
        ("kind: explore, dice: 1", "kind: require, items: {tags: [general-flamer]}", "cannot field"),
        ("max_models: 12", "options: [{name: Pit, required: true, options: [{id: deep, name: Deep}]}]", None),
        ("prices:", "settings: {starting-funds: 129}\nprices:", "at least 130cr"),
        ("prices:", "settings: {starting-funds: 129}\nbanned: {units: [pit-boss]}\nprices:", None),
    ],
)
def test_a_faction_must_found_a_leader_and_two_troops_with_the_starting_funds(old, new, message):
    found = findings(changed(DIVERS, (old, new)))

    assert [(f.line, message in f.message) for f in found] == ([(5, True)] if message else [])


def test_a_chapter_can_found_with_the_books_own_units():
    assert findings(CHAPTER) == ()


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["{range: 11-16, name: A}", "{range: 21-66, name: B}"], None),
        (["{range: 11-15, name: A}", "{range: 22-66, name: B}"], "no row covers 16 to 21"),
        (["{range: 31-66, name: A}", "{range: 11-26, name: B}"], "Put the rows in rising order."),
        (["{range: 12-66, name: A}"], "no row covers 11. Make it 11-66."),
        (["{up_to: 65, name: A, result: dead}", "{up_to: 66, name: B, result: multiple}"], "rolled for ever"),
        (
            ["{up_to: 16, name: A, result: multiple}", "{up_to: 20, name: B}", "{up_to: 66, name: C, result: dead}"],
            "for ever",
        ),
        (["{up_to: 35, name: A, result: pit}", "{up_to: 66, name: B}"], "loser would roll for ever"),
        (["{up_to: 34, name: A, result: pit}", "{up_to: 66, name: B}"], None),
        (["{up_to: 66, name: A, then: [{up_to: 6, name: B, result: multiple}]}"], "cannot lead to the result"),
        (["{up_to: 66, name: A, xp: 1, then: [{up_to: 6, name: B}]}"], "belong in the rows of that roll"),
        (["{up_to: 66, name: A, then: [{up_to: 5, name: B}]}"], "stops at 5"),
        (["{up_to: 66, name: A, injury: blinded-in-one-eye, result: robbed}"], "can end a career"),
        ([], "has no rows"),
    ],
)
def test_an_injury_table_gives_every_roll_a_row_and_an_end(rows, message):
    found = findings(HERO.removesuffix("\n") + f" [{', '.join(rows)}]")

    assert [message in finding.message for finding in found] == ([True] if message else [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WORLD + "tables: {advances: {hero: {rows: [{range: 2-12}]}}}", "rolled again for ever"),
        (WORLD + "tables: {advances: {hero: {rows: [{range: 2-11, skill: true}]}}}", "2D6 goes up to 12"),
        (WORLD + "tables: {advances: {hero: {rows: [{up_to: 12, skill: true, stats: [S]}]}}}", "Keep one."),
        (WORLD + "tables: {income: {rows: [{up_to: 9, pays: []}]}}", "pays nothing"),
        (WORLD + "tables: {exploration: {keep: 6, winner_dice: 1, rows: []}}", "has no rows"),
        (WORLD + "tables: {requisition: {dice: 1}}", "has no requisition table"),
        (WORLD + "settings: {starting-fund: 500}", "The nearest is 'starting-funds'"),
        (WORLD + "settings: {starting-funds: lots}", "is a whole number"),
        (WORLD + "profiles: {kroot-shaper: {LD: 9}}", "no stat 'LD' to change. The nearest is 'Ld'"),
        (WORLD + f"banned: {{skills: {[k for k, s in PACK.skills.items() if s.list == 'psychic']}}}", "no skill left"),
        (
            COMPANY + "tables: {injuries: {serious: {dice: D6, rows: [{up_to: 6, name: A, result: captured}]}}}",
            "no captives",
        ),
        (COMPANY + "items: [{id: orb, name: Orb, list: regular, rarity: 8}]", "Leave out 'rarity'"),
        (COMPANY + "traits: [{id: rite, name: Rite, effects: [{kind: sacrifice, xp: 1}]}]", "has no captives"),
        (COMPANY + "assets: [{id: pit, name: Pit, list: buildings, cost: 1, needs: pit}]", "could never be built"),
    ],
)
def test_rules_that_the_book_could_not_play_are_refused(text, message):
    (finding,) = findings(text)

    assert (finding.line, message in finding.message) == (3, True), finding


@pytest.mark.parametrize(("book", "effect"), [(WORLD, "sacrifice, xp: 1"), (COMPANY, "surgery")])
def test_an_effect_that_the_book_can_play_is_accepted(book, effect):
    assert findings(book + f"traits: [{{id: rite, name: Rite, effects: [{{kind: {effect}}}]}}]") == ()


def test_compulsory_choices_may_not_multiply_without_bound():
    weapon = "{kind: require, items: {tags: [weapon]}}"
    (finding,) = findings(changed(DIVERS, ("{kind: open-list, list: special, from_xp: 11}", f"{weapon}, {weapon}")))

    assert "combine in too many ways" in finding.message


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"format: 2\nspells: []", "of format 2; this release reads 1"),
        (b"- a list", "not a pack"),
        (b"faction: Orks\nmembers: []", "a squad's file"),
        (b"#" * (4 * 1024 * 1024 + 1), "limit of 4 MB"),
        (WORLD.encode() + b"units: &a [*a]", "aliases"),
    ],
    ids=["format", "list", "squad", "size", "alias"],
)
def test_what_is_no_pack_is_unreadable(content, message):
    with pytest.raises(UnreadableFile, match=message):
        check_club_pack(content)


def test_a_pack_for_another_book_is_refused_at_that_line():
    (finding,) = findings(COMPANY, book=PACK)

    assert str(finding) == "Line 2: This pack is for the ruleset 'company-campaign', not 'world-in-arms'."


def test_a_pack_may_name_what_the_draft_has_and_its_own_bans_keep_their_lines():
    onto = check_club_pack((DIVERS + "banned: {items: [general-axe]}").encode()).own

    assert [f.line for f in findings(WORLD + "banned:\n  items:\n    - rivet-gun\n    - nail-gun", onto=onto)] == [6]


def test_another_clubs_numbered_scenario_does_not_replace_ours():
    onto = NO_OVERLAY.with_entry("scenarios", Scenario(id="club-1", name="Ours"))
    theirs = (WORLD + "scenarios: [{id: club-1, name: Theirs}]").encode()

    once = check_club_pack(theirs, onto=onto).merged

    assert [(scenario.id, scenario.name) for scenario in once.scenarios] == [("club-1", "Ours"), ("club-2", "Theirs")]
    assert check_club_pack(theirs, onto=once).merged == once
