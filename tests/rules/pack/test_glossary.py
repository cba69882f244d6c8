import pytest

from rules.engine.pack.glossary import trait_rule
from tests.rules.builders import PACK

SELF_EXPLANATORY = {
    "+1 S",
    "+2 S",
    "Always wounds on 4+",
    "Enemy save +1",
    "Enemy save -1",
    "Ignores invulnerable saves",
    "Re-rolls to wound",
    "Strength x2",
}


def test_every_trait_of_every_weapon_has_a_rule_or_explains_itself():
    used = {trait for item in PACK.items.values() for profile in item.profiles for trait in profile.traits}

    assert {trait for trait in used if trait_rule(PACK, trait) is None} == SELF_EXPLANATORY


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Assault 2", "Assault"),
        ("Heavy D6", "Heavy"),
        ("Sniper 1", "Sniper"),
        ("twin linked", "Twin-Linked"),
        ("Template", "Template"),
        ("AP1", "Armour Piercing"),
    ],
)
def test_a_trait_is_found_whatever_its_figure_or_spelling(text, name):
    assert trait_rule(PACK, text).name == name


@pytest.mark.parametrize("text", ["", "2", '24"', "Assault Cannon"])
def test_other_text_has_no_rule(text):
    assert trait_rule(PACK, text) is None
