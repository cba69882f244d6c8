"""Rules are data: the engine's source, comments included, names no faction, unit, item or asset of any book."""

import re
from pathlib import Path

import pytest

import rules.engine
from rules.files.packs import shipped_pack, shipped_rulesets

ENGINE = Path(rules.engine.__file__).parent

# Names in the pack that are also everyday words, in the sense that the engine uses them.
GENERIC = {
    "veteran",  # a squad that has fought, and the pool of experienced recruits
    "mount",  # anything ridden
}


def words(text):
    """Space out the words, so that `light_walker`, `LightWalker` and `light-walker` all read alike."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    return f" {' '.join(re.findall(r'[a-z0-9]+', spaced.lower()))} "


def names_in(source):
    packs = map(shipped_pack, shipped_rulesets())
    indexes = (index for pack in packs for index in (pack.factions, pack.units, pack.items, pack.upgrades, pack.assets))
    entries = (entry for index in indexes for entry in index.values())
    names = {words(name) for entry in entries for name in (entry.id, entry.name)}
    text = words(source)
    return {name.strip() for name in names if name in text} - GENERIC


def test_the_engine_names_no_faction_unit_or_item():
    found = {str(path.relative_to(ENGINE)): names_in(path.read_text(encoding="utf-8")) for path in ENGINE.rglob("*.py")}

    assert "squad.py" in found
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ('if faction == "orks":', {"orks"}),
        ("def is_light_walker(unit):", {"light walker"}),
        ("class BigMutant:", {"big mutant", "mutant"}),
        ('FREE = "general-knife"', {"general knife", "knife"}),
        ('if "apothecary" in squad.assets:', {"apothecary"}),
        ("def inter_in_dreadnought():", {"dreadnought"}),
        ("# It works for any amount.", set()),
    ],
)
def test_a_name_is_noticed_however_it_is_written(source, names):
    assert names_in(source) == names
