"""A club's own rules, as what they change in a book's pack and what they add to it."""

from typing import TypeVar

from msgspec.structs import replace

from rules.engine.pack.catalogue import Asset, Entry, Faction, Injury, Item, Scenario, Skill, Unit
from rules.engine.pack.checks.mistakes import ADDED
from rules.engine.pack.pack import by_id
from rules.engine.pack.tables import (
    SINGLE_TABLES,
    AdvanceTable,
    Exploration,
    Income,
    InjuryTable,
    Requisition,
    Tables,
    Upkeep,
)
from rules.engine.record import Record

OVERLAY_FORMAT = 1
OWNED = ("units", "items", "skills")  # what can belong to a faction


class Bans(Record, frozen=True, kw_only=True):
    """What stays in the pack, for the squads that have it, and makes them illegal."""

    units: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    assets: tuple[str, ...] = ()


class Prices(Record, frozen=True, kw_only=True):
    units: dict[str, int] = {}
    items: dict[str, int] = {}
    assets: dict[str, int] = {}


class ClubTables(Record, frozen=True, kw_only=True):
    """Each takes the place of the book's table of that name, whole."""

    injuries: dict[str, InjuryTable] = {}
    advances: dict[str, AdvanceTable] = {}
    exploration: Exploration | None = None
    income: Income | None = None
    requisition: Requisition | None = None
    upkeep: Upkeep | None = None


T = TypeVar("T", Tables, ClubTables)


def with_tables(tables: T, club: ClubTables) -> T:
    return replace(
        tables,
        injuries=tables.injuries | club.injuries,
        advances=tables.advances | club.advances,
        **{name: getattr(club, name) or getattr(tables, name) for name in SINGLE_TABLES},
    )


class Overlay(Record, frozen=True, kw_only=True):
    """Each further kind of house rule is a field with a default, so that stored overlays stay readable."""

    format: int
    settings: dict[str, str] = {}  # a figure, or the id of a reading
    banned: Bans = Bans()
    prices: Prices = Prices()
    profiles: dict[str, dict[str, int | None]] = {}  # by unit, the stats that differ
    tables: ClubTables = ClubTables()
    factions: tuple[Faction, ...] = ()
    units: tuple[Unit, ...] = ()
    items: tuple[Item, ...] = ()
    skills: tuple[Skill, ...] = ()
    traits: tuple[Entry, ...] = ()
    injuries: tuple[Injury, ...] = ()
    assets: tuple[Asset, ...] = ()
    scenarios: tuple[Scenario, ...] = ()

    def with_entry(self, kind: str, entry: Faction | Unit | Entry) -> "Overlay":
        """Add an entry to one of the kinds in ADDED, or put it in the place of the one with its id."""
        entries = by_id(getattr(self, kind)) | {entry.id: entry}
        return replace(self, **{kind: tuple(entries.values())}).in_order()

    def in_order(self) -> "Overlay":
        """Put each of the club's factions' entries together, ahead of the rest, as a pack file has them."""
        rank: dict[str | None, int] = {faction.id: at for at, faction in enumerate(self.factions)}
        last = len(self.factions)
        owned = {kind: tuple(sorted(getattr(self, kind), key=lambda e: rank.get(e.faction, last))) for kind in OWNED}
        return replace(self, **owned)

    def merged_with(self, other: "Overlay") -> "Overlay":
        """Return both sets of rules. Where they speak of the same id, `other` has its way. Nothing is taken out."""
        bans = {k: (*getattr(self.banned, k), *getattr(other.banned, k)) for k in Bans.__struct_fields__}
        entries = {kind: by_id((*getattr(self, kind), *getattr(other, kind))) for kind in ADDED}
        return replace(
            self,
            settings=self.settings | other.settings,
            banned=Bans(**{kind: tuple(dict.fromkeys(keys)) for kind, keys in bans.items()}),
            prices=Prices(**{k: getattr(self.prices, k) | getattr(other.prices, k) for k in Prices.__struct_fields__}),
            profiles=self.profiles | other.profiles,
            tables=with_tables(self.tables, other.tables),
            **{kind: tuple(known.values()) for kind, known in entries.items()},
        ).in_order()


NO_OVERLAY = Overlay(format=OVERLAY_FORMAT)
