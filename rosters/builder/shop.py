"""Items on offer, under the armoury's headings."""

from dataclasses import dataclass
from functools import cached_property

from rules.engine.offers.offers import ItemOffer, item_offer, items_in_reach, lowest_price
from rules.engine.pack.catalogue import Item, ItemList
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster


class Shelf:
    """Tries all its offers only when asked for them, which a folded shelf is not."""

    def __init__(self, roster: Roster, buyer: Fighter | None, heading: ItemList, items: list[Item]) -> None:
        self.roster, self.buyer, self.heading, self.items = roster, buyer, heading, items
        self.lowest_price = lowest_price(roster, items, buyer)

    @cached_property
    def offers(self) -> list[ItemOffer]:
        """The cheapest first."""
        offers = (item_offer(self.roster, item, self.buyer) for item in self.items)
        return sorted(offers, key=lambda offer: (offer.ways[0].price, offer.item.name))

    @property
    def open(self) -> list[ItemOffer]:
        return [offer for offer in self.offers if offer.is_open]

    @property
    def closed(self) -> list[ItemOffer]:
        return [offer for offer in self.offers if not offer.is_open]


@dataclass(frozen=True)
class Shop:
    shelves: list[Shelf]  # those with something to buy
    closed: list[Shelf]
    can_search: bool  # for a rare item


def _unpriced(fighter: Fighter) -> list[Item]:
    """Return what is meant for this very member and has no price, so that it is shown as closed and not missed."""
    items = (item for item in fighter.pack.items.values() if item.cost is None and item.list in fighter.lists)
    return [item for item in items if fighter.tags & set(item.only_for) and item not in fighter.fixed]


def shop_for(roster: Roster, member: str | None) -> Shop:
    """Return what a member, or the stash, could be bought."""
    buyer, lists = roster.fighter(member) if member else None, roster.pack.lists
    stock: dict[str, list[Item]] = {key: [] for key in lists}
    for item in dict.fromkeys([*items_in_reach(roster, buyer), *(_unpriced(buyer) if buyer else ())]):
        stock[item.list].append(item)
    shelves = [Shelf(roster, buyer, lists[key], items) for key, items in stock.items() if items]
    return Shop(
        [shelf for shelf in shelves if shelf.lowest_price is not None],
        [shelf for shelf in shelves if shelf.lowest_price is None],
        bool(roster.squad.market.searchers),
    )
