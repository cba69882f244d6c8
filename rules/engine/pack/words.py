"""What a book calls things."""

from collections.abc import Mapping
from typing import Protocol

from rules.engine.record import Record


class Words(Record, frozen=True, kw_only=True):
    """What a book calls things, as it would in the middle of a sentence."""

    squad: str = "squad"
    squads: str = "squads"
    faction: str = "faction"
    factions: str = "factions"
    leader: str = "Leader"
    hero: str = "Hero"
    heroes: str = "Heroes"
    xp: str = "XP"
    rating: str = "rating"
    ratings: str = "ratings"
    money: str = "credits"
    market: str = "trading post"
    fallen: str = "out of action"  # follows "was"

    @property
    def a_squad(self) -> str:
        return f"{'an' if self.squad.startswith(tuple('aeiou')) else 'a'} {self.squad}"


class HasName(Protocol):
    @property
    def name(self) -> str: ...


class Naming(Protocol):
    """As much of a `Pack` as its own parts need, to put themselves into words."""

    words: Words

    @property
    def lists(self) -> Mapping[str, HasName]: ...

    @property
    def skill_lists(self) -> Mapping[str, HasName]: ...

    @property
    def roles(self) -> Mapping[str, HasName]: ...

    @property
    def injuries(self) -> Mapping[str, HasName]: ...

    def name_of(self, tag: str) -> str: ...

    def money(self, amount: int) -> str: ...
