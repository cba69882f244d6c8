"""The catalogue as an organiser sees it: each entry beside the book's, and a search among them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rapidfuzz import fuzz

from league.house_rules.drafting import HouseRules
from league.house_rules.editors.baseline import baseline_of
from league.house_rules.stamps import stamp
from rules.engine.names import fold
from rules.engine.pack.catalogue import Asset, AssetList, Item, ItemList, Role, Skill, SkillList, Unit
from rules.engine.pack.pack import Pack

Ware = Item | Unit | Skill | Asset
NOUNS = {"items": "item", "units": "unit", "skills": "skill", "assets": "base asset"}
# Out of 100: a slip or two in a name of ordinary length.
NEAR_ENOUGH = 76


def wares_of(pack: Pack, kind: str) -> Mapping[str, Ware]:
    wares: Mapping[str, Ware] = getattr(pack, kind)
    return wares


def headings_of(pack: Pack, kind: str) -> Mapping[str, ItemList | Role | SkillList | AssetList]:
    headings: dict[str, Mapping[str, ItemList | Role | SkillList | AssetList]] = {
        "items": pack.lists,
        "units": pack.roles,
        "skills": pack.skill_lists,
        "assets": pack.asset_lists,
    }
    return headings[kind]


def faction_of(ware: Ware) -> str | None:
    return None if isinstance(ware, Asset) else ware.faction


def heading_of(ware: Ware) -> str:
    return ware.role if isinstance(ware, Unit) else ware.list


def cost_of(ware: Ware) -> int | None:
    return None if isinstance(ware, Skill) else ware.cost


@dataclass(frozen=True)
class Listing:
    pack: Pack
    kind: str
    ware: Ware
    printed: Ware | None  # None: the club's own

    @property
    def noun(self) -> str:
        return NOUNS[self.kind]

    @property
    def whereabouts(self) -> str:
        """Tells an entry from its namesakes, as in "Orks · Pistol"."""
        faction, heading = faction_of(self.ware), headings_of(self.pack, self.kind)[heading_of(self.ware)]
        return f"{self.pack.factions[faction].name if faction else 'General'} · {heading.name}"

    @property
    def has_price(self) -> bool:
        return not isinstance(self.ware, Skill)

    @property
    def book_price(self) -> str:
        cost = cost_of(self.printed) if self.printed else None
        return "no price" if cost is None else self.pack.money(cost)

    @property
    def is_repriced(self) -> bool:
        return self.printed is not None and cost_of(self.printed) != cost_of(self.ware)

    @property
    def has_new_profile(self) -> bool:
        ware, printed = self.ware, self.printed
        return isinstance(ware, Unit) and isinstance(printed, Unit) and ware.profile != printed.profile

    @property
    def stamp(self) -> str:
        return stamp(self.ware)

    @property
    def is_changed(self) -> bool:
        return self.ware != self.printed


def listings_of(rules: HouseRules) -> list[Listing]:
    pack, book = rules.pack, baseline_of(rules)
    return [
        Listing(pack, kind, ware, wares_of(book, kind).get(ware.id))
        for kind in NOUNS
        for ware in wares_of(pack, kind).values()
    ]


def listing_of(rules: HouseRules, kind: str, key: str) -> Listing | None:
    ware = wares_of(rules.pack, kind).get(key) if kind in NOUNS else None
    return Listing(rules.pack, kind, ware, wares_of(baseline_of(rules), kind).get(key)) if ware else None


def search(listings: Iterable[Listing], text: str) -> list[Listing]:
    """Return the best matches first, or with no text everything by name.

    Words may also name the faction or list, and near misses stand in for none.
    """
    wanted, words = fold(text), [fold(word) for word in text.split()]
    if not wanted:
        return sorted(listings, key=lambda listing: fold(listing.ware.name))
    found: list[tuple[float, Listing]] = []
    near: list[tuple[float, Listing]] = []
    for listing in listings:
        names = [fold(name) for name in (listing.ware.name, *listing.ware.aliases)]
        everything = " ".join([*names, fold(listing.whereabouts)])
        likeness = max(fuzz.ratio(wanted, name) for name in names)
        if all(word in everything for word in words):
            found.append((likeness + 100 * any(wanted in name for name in names), listing))
        elif likeness >= NEAR_ENOUGH or all(fuzz.partial_ratio(word, everything) >= NEAR_ENOUGH for word in words):
            near.append((likeness, listing))
    return [listing for _, listing in sorted(found or near, key=lambda pair: -pair[0])]
