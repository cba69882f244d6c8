"""Selecting items, units and members by tag.

- An item's tags are its id, its list, its list's tags and its own; `leader-only` where it is so;
  and `marked` where it is leader-only or has `only_for` or `needs_member`.
- A unit's tags are its id, its role, its role's tags and its own.
- A member's tags are its unit's, the ids of its skills, those that `tag` effects give it, and
  `leader` for as long as it leads.
"""

from typing import Literal

from rules.engine.names import listed
from rules.engine.pack.words import Naming
from rules.engine.record import Record

Armoury = Literal["general", "own", "foreign"]
ARMOURIES = {"general": "the general armoury", "own": "its own armoury", "foreign": "other armouries"}


class Match(Record, frozen=True):
    """Selects items or units. An empty match selects them all."""

    tags: tuple[str, ...] = ()  # any one of these
    unless: tuple[str, ...] = ()  # and none of these
    armoury: tuple[Armoury, ...] = ()  # items only, as seen from the squad's faction

    def accepts(self, tags: frozenset[str], armoury: Armoury | None = None) -> bool:
        return (
            (not self.tags or not tags.isdisjoint(self.tags))
            and tags.isdisjoint(self.unless)
            and (not self.armoury or armoury in self.armoury)
        )

    def describe(self, pack: Naming, everything: str = "any item") -> str:
        armouries = f" from {listed((ARMOURIES[key] for key in self.armoury), 'or')}" if self.armoury else ""
        but = f" except {describe_tags(pack, self.unless)}" if self.unless else ""
        return (describe_tags(pack, self.tags) or everything) + armouries + but


def describe_tags(pack: Naming, tags: tuple[str, ...]) -> str:
    return listed((f"{pack.name_of(tag)} items" if tag in pack.lists else pack.name_of(tag) for tag in tags), "or")
