"""Finds a pack's entries by the names that people write for them."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, Protocol, TypeVar

from rules.engine.names import Named, fold, suggest
from rules.engine.pack.catalogue import Skill, Unit
from rules.engine.pack.pack import Identified, Pack


class Listed(Named, Identified, Protocol):
    pass


L = TypeVar("L", bound=Listed)
Owned = TypeVar("Owned", Unit, Skill)


class Index(Generic[L]):
    def __init__(self, noun: str, entries: Iterable[L]) -> None:
        self.noun = noun
        self._by_id = {entry.id: entry for entry in entries}
        self._by_name: dict[str, list[L]] = defaultdict(list)
        for entry in self._by_id.values():
            for name in {fold(name) for name in (entry.name, *entry.aliases)}:
                self._by_name[name].append(entry)
        self.names = list(dict.fromkeys(entry.name for entry in self._by_id.values()))

    def find(self, text: str) -> list[L]:
        """Return the one entry with this id, or every entry with this name or alias."""
        return [self._by_id[text]] if self.is_id(text) else self._by_name.get(fold(text), [])

    def is_id(self, text: str) -> bool:
        """An id that only spells its entry's name is that name in lower case, and may mean a namesake."""
        return text in self._by_id and fold(text) != fold(self._by_id[text].name)

    def complain(self, text: str, *also_known: str) -> str:
        """Say that nothing has this name, and offer the nearest."""
        return f"There is no {self.noun} called '{text}'.{suggest(text, [*self.names, *also_known])}"


class Glossary:
    def __init__(self, pack: Pack) -> None:
        self.factions = Index("faction", pack.factions.values())
        self.units = Index("unit", pack.units.values())
        self.options = Index("option", pack.options.values())
        self.items = Index("item", pack.items.values())
        self.skills = Index("stat or skill", pack.skills.values())
        self.injuries = Index("lasting injury", pack.injuries.values())
        self.assets = Index("asset", pack.assets.values())
        self.scenarios = Index("scenario", pack.scenarios.values())


@lru_cache(maxsize=32)
def glossary_of(pack: Pack) -> Glossary:
    return Glossary(pack)


def nearness(owner: str | None, faction: str) -> int:
    """Rank entries that share a name: the faction's own, then those open to all, then other factions'."""
    return 0 if owner == faction else 1 if owner is None else 2


def nearest(entries: Iterable[Owned], faction: str) -> Owned:
    return min(entries, key=lambda entry: nearness(entry.faction, faction))
