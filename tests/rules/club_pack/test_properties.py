"""What holds of any pack."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.engine.pack.catalogue import Faction, Item, Scenario, WeaponProfile
from rules.engine.pack.overlay import NO_OVERLAY, Bans, Prices
from rules.engine.pack.overlaying import apply_overlay
from rules.files.club_pack.checking import check_club_pack
from rules.files.club_pack.export import export_overlay
from rules.files.club_pack.reading import PackFile
from rules.files.documents import UnreadableFile
from rules.files.packs import encode_pack, shipped_rulesets
from tests.rules.builders import PACK
from tests.rules.club_pack.mutants import TUTORIAL, ClubSeason, Mutant

pytestmark = pytest.mark.slow

AWKWARD = [
    "No",
    "null",
    "~",
    "010",
    "1:30",
    "a: b",
    "- x",
    "#",
    "a\r\nb",
    "a\N{NO-BREAK SPACE}b",
    "a\x85b",
    "```",
    "*a",
]
TEXTS = st.sampled_from(AWKWARD) | st.text(st.characters(codec="utf-8", exclude_characters="\0")).map(str.strip)
IDS = st.sampled_from(["a", "b", "null", "007", "no"])
ITEMS = st.builds(
    Item,
    id=IDS,
    name=TEXTS,
    text=TEXTS,
    list=IDS,
    faction=st.none() | IDS,
    cost=st.none() | st.integers(0, 999),
    profiles=st.tuples(st.builds(WeaponProfile, range=TEXTS, traits=st.tuples(TEXTS))),
)


@settings(max_examples=40)
@given(
    factions=st.lists(st.builds(Faction, id=IDS, name=TEXTS), max_size=2),
    items=st.lists(ITEMS, max_size=4),
    scenario=st.builds(Scenario, id=IDS, name=TEXTS, text=TEXTS, retired=st.booleans()),
    figures=st.dictionaries(IDS, st.integers(0, 20)),
)
def test_an_export_reads_back_as_the_same_overlay_whatever_its_texts(factions, items, scenario, figures):
    overlay = replace(
        NO_OVERLAY,
        settings={key: str(figure) for key, figure in figures.items()},
        banned=Bans(items=tuple(figures)),
        prices=Prices(units=figures),
        profiles={key: {"M": figure or None} for key, figure in figures.items()},
    )
    for kind, entries in (("items", items), ("factions", factions), ("scenarios", [scenario])):
        for entry in entries:
            overlay = overlay.with_entry(kind, entry)

    file = PackFile(export_overlay(overlay, "world-in-arms").encode())

    assert (file.findings, file.overlay) == ([], overlay)


@pytest.mark.parametrize("ruleset", shipped_rulesets())
@settings(max_examples=3)
@given(seed=st.integers(0, 2**32))
def test_a_changed_pack_that_passes_survives_an_export_and_a_season(ruleset, seed):
    mutant, passed = Mutant(ruleset, seed), None
    for _ in range(8):
        data = mutant.mutated()
        if not (checked := check_club_pack(json.dumps(data).encode())).findings:
            mutant.data, passed = data, checked
    if passed:
        assert check_club_pack(export_overlay(passed.own, ruleset).encode()).own == passed.own
        ClubSeason(passed.pack, passed.own.factions[0].id, seed).play(games=2)


@settings(max_examples=30)
@given(st.data())
def test_a_mangled_file_is_unreadable_or_has_a_line_for_each_mistake(data):
    lines = TUTORIAL.read_text(encoding="utf-8").splitlines()
    for at in data.draw(st.lists(st.integers(0, len(lines) - 1), max_size=4)):
        value = data.draw(st.sampled_from(["", "[]", "{}", "[[1]]", "{a: b}", "-1", "x", "[~]", "[{}]"]))
        lines[at] = f"{lines[at].partition(':')[0]}: {value}"
    try:
        found = check_club_pack("\n".join(lines).encode()).findings
    except UnreadableFile:
        return
    assert all(finding.line for finding in found)


def test_the_order_of_a_profiles_keys_makes_no_difference():
    """PostgreSQL stores an overlay's keys in an order of its own."""
    overlay = check_club_pack(TUTORIAL.read_bytes()).own
    units = tuple(replace(unit, profile=dict(sorted(unit.profile.items()))) for unit in overlay.units)

    assert encode_pack(apply_overlay(PACK, replace(overlay, units=units))) == encode_pack(apply_overlay(PACK, overlay))
