"""Items on offer, under the armoury's headings."""

from dataclasses import dataclass

from rules.engine.pack.catalogue import ItemList
from rules.engine.roster.roster import Roster
from rules.engine.trading.offers import ItemOffer, item_offer, item_offers


@dataclass(frozen=True)
class Shelf:
    heading: ItemList
    open: list[ItemOffer]
    closed: list[ItemOffer]


@dataclass(frozen=True)
class Shop:
    shelves: list[Shelf]  # those with something to buy
    closed: list[Shelf]
    can_search: bool  # for a rare item


def _unpriced(roster: Roster, member: str | None) -> list[ItemOffer]:
    """Return what is meant for this very member and has no price, so that it is shown as closed and not missed."""
    if member is None:
        return []
    fighter = roster.fighter(member)
    items = (item for item in roster.pack.items.values() if item.cost is None and item.list in fighter.lists)
    return [item_offer(roster, i, fighter) for i in items if fighter.tags & set(i.only_for) and i not in fighter.fixed]


def shop_for(roster: Roster, member: str | None) -> Shop:
    """Return what a member, or the stash, could be bought: the cheapest first on each list."""
    shelves = {key: Shelf(heading, [], []) for key, heading in roster.pack.lists.items()}
    offers = {offer.item.id: offer for offer in (*item_offers(roster, member), *_unpriced(roster, member))}
    for offer in sorted(offers.values(), key=lambda offer: (offer.ways[0].price, offer.item.name)):
        shelf = shelves[offer.item.list]
        (shelf.open if any(way.is_open for way in offer.ways) else shelf.closed).append(offer)
    return Shop(
        [shelf for shelf in shelves.values() if shelf.open],
        [shelf for shelf in shelves.values() if shelf.closed and not shelf.open],
        bool(roster.squad.market.searchers),
    )
