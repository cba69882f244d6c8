"""The shape of the file. It is an overlay, but for the book's name and the entries nested under their faction."""

from rules.engine.pack.catalogue import Faction, Item, Skill, Unit
from rules.engine.pack.overlay import Overlay
from rules.files.documents import MEGABYTE

MAX_BYTES = 4 * MEGABYTE


class ClubFaction(Faction, frozen=True, kw_only=True):
    """A faction, with the units, items and skills that are its own."""

    units: tuple[Unit, ...] = ()
    items: tuple[Item, ...] = ()
    skills: tuple[Skill, ...] = ()


class ClubPack(Overlay, frozen=True, kw_only=True):
    """What a club changes in a book, and what it adds to it."""

    ruleset: str
    factions: tuple[ClubFaction, ...] = ()
