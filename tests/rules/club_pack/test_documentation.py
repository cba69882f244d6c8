"""The pack, effect and tutorial pages, and the JSON Schema."""

import json
import re
from typing import get_args

import pytest
import yaml

from rules.engine.pack.effects import Effect
from rules.files.club_pack.checking import check_club_pack
from rules.files.club_pack.export import export_overlay
from rules.files.club_pack.json_schema import DESCRIPTIONS, STORED_AS, pack_schema
from rules.files.packs import shipped_rulesets
from rules.files.squad_file import read_squad
from rules.files.verdict import verdict_of
from tests.rules.club_pack import effects_page
from tests.rules.club_pack.mutants import TUTORIAL, Mutant


def page(name):
    return TUTORIAL.with_name(name).read_text(encoding="utf-8")


def blocks(name):
    return re.findall(r"```yaml\n(.*?)```", page(name), re.DOTALL)


def test_the_tutorials_steps_add_up_to_its_file_which_is_clean_from_step_5():
    steps = blocks("tutorial.md")[:-1]
    is_clean = [not check_club_pack("".join(steps[:done]).encode()).findings for done in (1, 4, 5, 6, 7)]

    assert list(filter(None, "".join(steps).splitlines())) == list(filter(None, page("tutorial.yaml").splitlines()))
    assert is_clean == [False, False, True, True, True]


def test_the_tutorials_squad_is_legal_at_the_price_that_it_gives():
    pack = check_club_pack(TUTORIAL.read_bytes()).pack
    verdict = verdict_of(read_squad(blocks("tutorial.md")[-1].encode(), pack))

    assert (verdict["legal"], verdict["cost"]) == (True, 70 + 20 + 3 * (30 + 10) + 55)
    assert f"costs {verdict['cost']}cr" in page("tutorial.md")


def test_the_formats_example_has_no_mistakes():
    assert check_club_pack(blocks("packs.md")[0].encode()).findings == ()


def test_the_effects_page_is_what_the_classes_say():
    assert page("effects.md") == effects_page.rewritten(), f"Run: python -m {effects_page.__name__}"


def test_every_effects_example_is_right_in_some_book_and_has_a_phrase_there():
    kinds = get_args(Effect)
    traits = "".join(
        f"- {{id: t{at}, name: T{at}, effects: [{effects_page.example_of(kind)}]}}\n" for at, kind in enumerate(kinds)
    )
    worded = set()
    for ruleset in shipped_rulesets():
        checked = check_club_pack(f"format: 1\nruleset: {ruleset}\ntraits:\n{traits}".encode())
        wrong = {finding.line for finding in checked.findings}
        right = [trait.effects[0] for line, trait in enumerate(checked.own.traits, 4) if line not in wrong]
        worded |= {type(effect) for effect in right if effect.phrase(checked.pack)}

    assert worded == set(kinds)


def test_the_schema_takes_the_tutorial_and_exports_and_refuses_slips():
    jsonschema = pytest.importorskip("jsonschema")
    jsonschema.Draft202012Validator.check_schema(pack_schema())
    validator, text = jsonschema.Draft202012Validator(pack_schema()), page("tutorial.yaml")
    overlays = {name: check_club_pack(json.dumps(Mutant(name, 1).data).encode()).own for name in shipped_rulesets()}

    for good in (text, blocks("packs.md")[0], *(export_overlay(own, name) for name, own in overlays.items())):
        validator.validate(yaml.safe_load(good))
    for old, new in [("cost: 70", "costs: 70"), ("cost: 70", "cost: -1"), ("d: diver", "d: Diver"), ("range: 2, ", "")]:
        assert not validator.is_valid(yaml.safe_load(text.replace(old, new)))


def test_every_description_is_of_a_key_that_the_schema_has():
    shapes = {"ClubPack": pack_schema(), **pack_schema()["$defs"]}
    keys = {(STORED_AS.get(name, name), key) for name, shape in shapes.items() for key in shape["properties"]}
    known = {key for _, key in keys} | {".".join(pair) for pair in keys}

    assert yaml.safe_load(DESCRIPTIONS.read_text(encoding="utf-8")).keys() <= known
