"""Items on offer, under the armoury's headings."""

from dataclasses import dataclass

from rules.engine.pack.catalogue import ItemList
from rules.engine.roster.roster import Roster
from rules.engine.trading.offers import ItemOffer, item_offers


@dataclass(frozen=True)
class Shelf:
    heading: ItemList
    open: list[ItemOffer]
    closed: list[ItemOffer]


@dataclass(frozen=True)
class Shop:
    shelves: list[Shelf]  # those with something to buy
    closed: list[Shelf]


def shop_for(roster: Roster, member: str | None) -> Shop:
    """Return what a member, or the stash, could be bought: the cheapest first on each list."""
    shelves = {key: Shelf(heading, [], []) for key, heading in roster.pack.lists.items()}
    for offer in sorted(item_offers(roster, member), key=lambda offer: (offer.ways[0].price, offer.item.name)):
        shelf = shelves[offer.item.list]
        (shelf.open if any(way.is_open for way in offer.ways) else shelf.closed).append(offer)
    return Shop(
        [shelf for shelf in shelves.values() if shelf.open],
        [shelf for shelf in shelves.values() if shelf.closed and not shelf.open],
    )
