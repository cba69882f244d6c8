"""What the words in a weapon's profile mean."""

import re
from functools import lru_cache

from rules.engine.names import fold
from rules.engine.pack.catalogue import Entry
from rules.engine.pack.pack import Pack

_FIGURE = re.compile(r"\s*D?\d+\s*$")


@lru_cache(maxsize=32)
def _traits_by_name(pack: Pack) -> dict[str, Entry]:
    return {fold(name): trait for trait in pack.traits.values() for name in (trait.name, *trait.aliases)}


def trait_rule(pack: Pack, text: str) -> Entry | None:
    """Return the rule behind a profile's trait or range, such as 'Assault 2'; None for one that explains itself."""
    traits = _traits_by_name(pack)
    return traits.get(fold(text)) or traits.get(fold(_FIGURE.sub("", text)))
