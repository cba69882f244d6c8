"""Which parts of the squad pages a pack has any use for."""

from dataclasses import dataclass
from functools import lru_cache

from rules.engine.pack.pack import Pack


@dataclass(frozen=True)
class Features:
    stash: bool
    rare_items: bool
    shards: bool


@lru_cache(maxsize=32)
def features_of(pack: Pack) -> Features:
    return Features(
        stash=any(not (item.bound or pack.lists[item.list].bound) for item in pack.items.values()),
        rare_items=pack.plays("market"),
        shards=pack.plays("shards"),
    )
