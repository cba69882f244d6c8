"""The panel for what happens only between games: searching for rare items, and haggling."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q

from rosters.journal.replay import standing
from rosters.models import JournalEntry, Squad
from rules.engine import commands
from rules.engine.events import Rolled
from rules.engine.offers.offers import Offer, item_offer, items_in_reach
from rules.engine.pack.catalogue import Item
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.stash import check_stashing, possible_users
from rules.engine.squad import Gear
from rules.engine.trading.market import haggling_knacks, rarity_in, search_knacks


@dataclass(frozen=True)
class Ware:
    item: Item
    heading: str
    rarity: int | None


@dataclass(frozen=True)
class Find:
    item: Item
    count: int
    ways: list[tuple[str, Offer]]  # each with whom it is for


class MarketPanel:
    template = "squads/builder/market.html"
    key = "market"
    search = commands.Search("", "")
    haggle = commands.Haggle("", "")

    def __init__(self, squad: Squad) -> None:
        self.squad, self.roster = squad, squad.roster
        self.market = self.roster.squad.market
        self.bonuses = search_knacks(self.roster)
        self.hagglers = haggling_knacks(self.roster)

    @cached_property
    def searchers(self) -> list[Fighter]:
        return [fighter for fighter in self.roster.present if fighter.key in self.market.searchers]

    @cached_property
    def wares(self) -> list[Ware]:
        """All that is for sale and that someone in the squad could use, in the order of the lists."""
        roster, lists = self.roster, self.roster.pack.lists
        items = [item for item in items_in_reach(roster) if item.cost and possible_users(roster, Gear(item.id))]
        items.sort(key=lambda item: (list(lists).index(item.list), item.name))
        return [Ware(item, lists[item.list].name, rarity_in(roster, item)) for item in items]

    @property
    def rare_wares(self) -> list[Ware]:
        return [ware for ware in self.wares if ware.rarity and not any(check_stashing(self.roster, Gear(ware.item.id)))]

    @cached_property
    def finds(self) -> list[Find]:
        items = self.roster.pack.items
        return [
            Find(items[key], count, self._ways_to_buy(items[key])) for key, count in Counter(self.market.finds).items()
        ]

    def _ways_to_buy(self, item: Item) -> list[tuple[str, Offer]]:
        """Return the open ways, and last the stash's, which says why if nobody can have the item."""
        ways = ((f.name, way) for f in self.roster.present for way in item_offer(self.roster, item, f).ways)
        return [*(pair for pair in ways if pair[1].is_open), ("the stash", item_offer(self.roster, item).ways[0])]

    @property
    def bargains(self) -> list[tuple[str, int]]:
        return [(self.roster.pack.items[bargain.item].name, bargain.off) for bargain in self.market.bargains]

    @cached_property
    def rolls(self) -> list[Rolled]:
        """The searches and haggling since the last game, the latest first."""
        since = Q(battle=self.roster.squad.battle) | ~Q(kind=JournalEntry.Kind.COMMAND)
        entries = reversed(standing(list(self.squad.journal.filter(since))))
        return [roll for e in entries if isinstance(e.command, commands.Search | commands.Haggle) for roll in e.rolls]
