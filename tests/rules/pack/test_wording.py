import msgspec
import pytest

from rules.engine.pack.effects import Effect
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
    assert msgspec.convert(effect, Effect).describe(PACK) == phrase
