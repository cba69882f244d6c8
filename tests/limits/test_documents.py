"""YAML and JSON that would be costly if a reader were careless, each under a cap on memory and time."""

import json
from unittest.mock import patch

import pytest

from rosters.founding.forms import ImportForm
from rules.engine.roster.fighter import Fighter
from rules.files.aftermath_file import run_aftermath
from rules.files.armies import read_army
from rules.files.club_pack.checking import check_club_pack
from rules.files.packs import shipped_pack
from rules.files.squad_file import read_squad
from rules.files.verdict import verdict_of
from tests.limits.caps import capped

PACK = shipped_pack("world-in-arms")
ITEMS = [item.name for item in PACK.items.values()]
READERS = {
    "squad": read_squad,
    "aftermath": lambda content: run_aftermath(content, seed=1),
    "army list": read_army,
    "pack": check_club_pack,
}
LAUGHS = "a0: &a0 [ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(12))
BOMBS = {
    "aliases": (LAUGHS, "aliases (*name) are not supported"),
    "merged aliases": ("a: &a {b: 1}\nc: {<<: [*a, *a]}", "aliases (*name) are not supported"),
    "nested lists": ("[" * 500_000 + "]" * 500_000, "limit of 32"),
    "nested blocks": ("- " * 500_000, "limit of 32"),
    "nested JSON": ('{"a":' * 150_000 + "1" + "}" * 150_000, "limit of 32"),
    "nested JSON that is not YAML": ("\t" + "[" * 500_000 + "]" * 500_000, "limit of 32"),
    "33 levels of it": ("\t" + "[" * 33 + "]" * 33, "limit of 32"),
}


def squad(members, **more):
    return json.dumps({"ruleset": "world-in-arms", "faction": "Imperial Guard", "members": members, **more}).encode()


def problems_of(content):
    return sorted({problem["code"] for problem in verdict_of(read_squad(content))["problems"]})


def misspelt(number):
    return [{"unit": "Veteran", "equipment": [f"Lasgun {n} {m}" for m in range(100)]} for n in range(number // 100)]


@pytest.mark.parametrize("bomb", BOMBS)
def test_every_reader_refuses_a_bomb(bomb):
    text, refusal = BOMBS[bomb]

    for read in READERS.values():
        assert refusal in capped(read, text.encode())


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("name: " + "x" * 10**6, "limit of 120"),
        ("budget: " + "9" * 10**6, "expected a whole number"),
        ("budget: 1e999999999", "expected a whole number"),
        ("budget: 1" + ":59" * 300_000, "expected a whole number"),
        ("? " + "x" * 10**6 + "\n: 1", "unknown key"),
    ],
    ids=["text", "digits", "exponent", "base 60", "key"],
)
def test_a_huge_value_gets_a_short_refusal(line, refusal):
    outcome = capped(read_squad, f"faction: Orks\n{line}".encode())

    assert refusal in outcome
    assert len(outcome) < 250


def test_millions_of_values_deep_in_a_pack():
    assert "limit of 500,000" in capped(check_club_pack, b"[" * 31 + b"a," * 2_000_000 + b"]" * 31)


def test_the_largest_squad_is_checked():
    members = [{"unit": "Guardsmen", "count": 100, "equipment": ITEMS[n % 300 :][:10]} for n in range(500)]

    assert "squad-size" in capped(problems_of, squad(members))


def test_a_members_rules_are_not_gone_through_again_for_each_of_its_items():
    with patch.object(Fighter, "_effects_so_far", autospec=True, side_effect=Fighter._effects_so_far) as passes:
        problems_of(squad([{"unit": "Veteran", "equipment": ["Lasgun"] * 100}]))

    assert 0 < passes.call_count < 100


@pytest.mark.parametrize(("names", "outcome"), [(1000, "'unknown-name'"), (40_000, "limit of 1000")])
def test_unknown_names_each_wanting_the_nearest(names, outcome):
    assert outcome in capped(problems_of, squad(misspelt(names)))


def test_the_import_page_finds_the_lines_of_only_the_first_unknown_names():
    """Each is a search of the whole file."""
    text = squad(misspelt(100)).decode()

    assert list(ImportForm(PACK, {"text": text}).non_field_errors())[50:] == ["And 50 more problems."]


def test_a_pack_stops_looking_for_the_nearest_names():
    pack = {"format": 1, "ruleset": "world-in-arms", "banned": {"items": [f"item-{n}" for n in range(10_000)]}}

    assert capped(lambda content: len(check_club_pack(content).findings), json.dumps(pack).encode()) == "500"
