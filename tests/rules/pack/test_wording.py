from typing import get_args

import msgspec
import pytest

from rules.engine.pack.checks.mistakes import rules_in
from rules.engine.pack.effects import Effect
from rules.engine.pack.wording.effects import describe_effect
from rules.files.packs import shipped_pack, shipped_rulesets
from tests.rules.builders import PACK


@pytest.mark.parametrize(
    ("effect", "phrase"),
    [
        ({"kind": "open-list", "list": "special", "from_xp": 11}, "may take from the Special list, from 11 XP"),
        ({"kind": "save", "armour": 5, "invulnerable": 6}, "a 5+ armour save and a 6+ invulnerable save"),
        ({"kind": "explore", "dice": 1, "who": ["guard-conscript"]}, "1 more exploration die, for Conscript only"),
        ({"kind": "bar", "items": {"tags": ["general-flamer", "pistol"]}}, "may not take Flamer or Pistol items"),
        ({"kind": "price", "items": {}, "percent": 50, "by": -5}, "pays 50% and 5cr less for any item"),
        ({"kind": "hands", "by": -1}, "holds 1 fewer one-handed weapon"),
    ],
)
def test_an_effect_is_told_in_a_players_words(effect, phrase):
    assert describe_effect(PACK, msgspec.convert(effect, Effect)) == phrase


def test_every_kind_of_effect_has_words_of_its_own():
    packs = map(shipped_pack, shipped_rulesets())
    used = [(pack, effect) for pack in packs for _, rule in rules_in(pack) for effect in rule.effects]
    whole = {"who": (), "unless": (), "from_xp": 0, "below_xp": None}

    worded = {type(e) for pack, e in used if describe_effect(pack, msgspec.structs.replace(e, **whole))}

    assert worded == set(get_args(Effect))
