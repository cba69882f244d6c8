import shutil

import pytest

from rules.files.documents import UnreadableFile
from rules.files.packs import PACKS, compile_pack, decode_pack, encode_pack, shipped_pack, shipped_rulesets

FACTION = """\
faction: {id: miners, name: Miners, max_models: 9}
units:
  - id: foreman
    name: Foreman
    role: leader
    cost: 60
    starting_xp: 20
    profile: {M: 3, WS: 4, BS: 4, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 9}
    maximums: human
    lists: [pistol]
    skills: [combat]
    fixed: [general-flak-armour]
    rules:
      - fear
      - name: Sturdy
        rulings: [W33]
        effects: [{kind: stat, stat: T, by: 1, who: [leader]}]
items:
  - {id: drill, name: Drill, list: close-combat, cost: 20, only_for: [foreman]}
"""


@pytest.fixture
def folder(tmp_path):
    """A pack with the book's general rules and one home-made faction."""
    for name in ("ruleset", "tables", "armoury", "traits", "skills", "rulings"):
        shutil.copy(PACKS / "world-in-arms" / f"{name}.yaml", tmp_path)
    (tmp_path / "miners.yaml").write_text(FACTION, encoding="utf-8")
    return tmp_path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), encoding="utf-8")


def refusal(folder):
    with pytest.raises(UnreadableFile) as refused:
        compile_pack(folder)
    return str(refused.value)


def test_a_faction_needs_no_python_and_owns_what_its_file_lists(folder):
    pack = compile_pack(folder)

    assert (pack.units["foreman"].faction, pack.items["drill"].faction) == ("miners", "miners")
    assert pack.items["general-knife"].faction is None
    assert [rule.name for rule in pack.rules_of(pack.units["foreman"])] == ["Fear", "Sturdy"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("role: leader", "role: boss", "foreman names the role 'boss'"),
        ("maximums: human", "maximums: squat", "foreman names the row of maximums 'squat'"),
        ("lists: [pistol]", "lists: [pistols]", "foreman names the list 'pistols'"),
        ("skills: [combat]", "skills: [digging]", "foreman names the skill list 'digging'"),
        ("[general-flak-armour]", "[helmet]", "foreman names the item 'helmet'"),
        ("- fear", "- dread", "foreman names the trait 'dread'"),
        ("[W33]", "[W99]", "Sturdy names the ruling 'W99'"),
        ("stat: T", "stat: Toughness", "Sturdy names the stat 'Toughness'"),
        ("who: [leader]", "who: [chief]", "Sturdy names the tag 'chief'"),
        ("list: close-combat", "list: tools", "drill names the list 'tools'"),
        ("only_for: [foreman]", "only_for: [digger]", "drill names the tag 'digger'"),
        ("id: drill", "id: general-knife", "The id 'general-knife' is used 2 times"),
        ("M: 3, ", "", "foreman needs a profile of M, WS, BS, S, T, W, I, A, Ld"),
        ("    maximums: human\n", "", "foreman gains XP, so it needs a row of maximums"),
    ],
)
def test_a_mistake_is_refused_with_the_entry_that_makes_it(folder, old, new, message):
    edit(folder / "miners.yaml", old, new)

    assert message in refusal(folder)


def test_a_skill_of_an_unknown_faction_is_refused(folder):
    (folder / "more.yaml").write_text("skills: [{id: dig, name: Dig, list: racial, faction: moles}]", encoding="utf-8")

    assert refusal(folder) == "dig names the faction 'moles', which the pack does not have. The nearest is 'miners'."


def test_a_ruling_is_defined_once(folder):
    (folder / "more.yaml").write_text("rulings: {W10: The Leader gives two dice.}", encoding="utf-8")

    assert refusal(folder) == "The ruling 'W10' is defined 2 times."


def test_every_dangling_id_is_reported_at_once(folder):
    edit(folder / "miners.yaml", "- fear", "- dread")
    edit(folder / "tables.yaml", "injury: leg-wound", "injury: limp")

    assert [line.partition(" The nearest")[0] for line in refusal(folder).splitlines()] == [
        "foreman names the trait 'dread', which the pack does not have.",
        "The hero injury table names the injury 'limp', which the pack does not have.",
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("kind: stat", "kind: stats", 17, "there is no kind 'stats'. The nearest is 'stat'."),
        (", by: 1", "", 17, "the key 'by' is missing."),
        ("cost: 60", "costs: 60", 6, "unknown key 'costs'. The nearest is 'cost'."),
        ("cost: 20", "cost: 20cr", 19, "expected a whole number, not '20cr'."),
    ],
)
def test_a_fault_in_a_file_is_refused_with_the_file_and_the_line(folder, old, new, line, message):
    edit(folder / "miners.yaml", old, new)

    said = refusal(folder)

    assert said.startswith(f"miners.yaml: Line {line} ")
    assert said.endswith(message)


def test_another_format_is_refused(folder):
    edit(folder / "ruleset.yaml", "format: 1", "format: 2")

    assert refusal(folder) == "ruleset.yaml: This is a pack of format 2; this release reads 1."


@pytest.mark.parametrize("name", ["ruleset.yaml", "tables.yaml"])
def test_a_pack_has_one_ruleset_and_one_set_of_tables(folder, name):
    shutil.copy(folder / name, folder / "copy.yaml")
    assert "exactly one" in refusal(folder)

    (folder / name).unlink()
    (folder / "copy.yaml").unlink()
    assert "exactly one" in refusal(folder)


@pytest.mark.parametrize("ruleset", shipped_rulesets())
def test_a_pack_survives_being_stored(ruleset):
    pack = shipped_pack(ruleset)
    stored = encode_pack(pack)

    assert decode_pack(stored).compiled == pack.compiled
    assert encode_pack(decode_pack(stored.decode())) == stored


def test_the_stored_bytes_change_with_the_rules_and_nothing_else(folder):
    """A version is named by its hash."""
    stored = encode_pack(compile_pack(folder))

    edit(folder / "miners.yaml", "cost: 60", "cost:   60  # a bargain")
    assert encode_pack(compile_pack(folder)) == stored

    edit(folder / "miners.yaml", "cost: 20", "cost: 21")
    assert encode_pack(compile_pack(folder)) != stored


def test_a_shipped_pack_is_found_by_its_name_and_read_once():
    assert shipped_pack("World in Arms") is shipped_pack("world-in-arms")


def test_an_unknown_ruleset_offers_the_nearest():
    with pytest.raises(UnreadableFile, match=r"no ruleset 'world at arms'\. The nearest is 'world-in-arms'"):
        shipped_pack("world at arms")


def test_a_sequence_names_only_steps_that_the_engine_has(folder):
    edit(folder / "ruleset.yaml", "[absences,", "[absence,")

    assert "the step 'absence', which the engine does not have. The nearest is 'absences'." in refusal(folder)
