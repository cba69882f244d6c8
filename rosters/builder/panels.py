"""The builder's panels. Only one is open at a time, and only its offers are worked out."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from rosters.builder.careers import Career
from rosters.builder.choosing import Choosing, choosing
from rosters.builder.exchanges import Exchange, exchanges_of
from rosters.builder.shop import Shop, shop_for
from rosters.holds import unless_held
from rosters.models import Squad
from rosters.repairs import repair_offer
from rosters.sheets.cards import Card
from rules.engine import commands
from rules.engine.offers.offers import Offer, UnitOffer, priced_offer, unit_offers
from rules.engine.problems import Problem
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import gear_name
from rules.engine.roster.roster import Roster
from rules.engine.roster.validation import check_squad
from rules.engine.squad import Gear


@dataclass(frozen=True)
class Holding:
    """Something that a member or the stash has, and the ways to be rid of it."""

    name: str
    count: int
    sale: Offer
    move: commands.Transfer | None  # the player adds where to

    @property
    def proceeds(self) -> int:
        return -self.sale.price


def holdings(roster: Roster, holder: Fighter | None) -> list[Holding]:
    key, held = (holder.key, holder.member.gear) if holder else (None, roster.squad.stash)
    return [
        Holding(
            name=gear_name(roster.pack, gear),
            count=count,
            sale=priced_offer(roster, "", commands.Sell(gear.item, key, gear.upgrade)),
            move=None if holder and holder.is_bound(gear) else commands.Transfer(gear.item, key, None, gear.upgrade),
        )
        for gear, count in _kinds(held).items()
    ]


def _kinds(held: tuple[Gear, ...]) -> Counter[Gear]:
    return Counter(replace(gear, paid=None) for gear in held)


class MemberPanel:
    template = "squads/builder/member.html"

    def __init__(self, squad: Squad, key: str) -> None:
        self.squad, self.roster, self.key = squad, squad.roster, key
        self.fighter = self.roster.fighter(key)
        self.card = Card(self.fighter)
        self.rename = commands.Rename("", key)

    @property
    def problems(self) -> list[Problem]:
        return [problem for problem in check_squad(self.roster) if problem.member == self.key]

    @cached_property
    def shop(self) -> Shop:
        return shop_for(self.roster, self.key)

    @cached_property
    def holdings(self) -> list[Holding]:
        return holdings(self.roster, self.fighter)

    @cached_property
    def spares(self) -> list[Offer]:
        """What it could take from the stash."""
        offers = (
            self._offer(commands.Transfer(gear.item, None, self.key, gear.upgrade), gear_name(self.roster.pack, gear))
            for gear in _kinds(self.roster.squad.stash)
        )
        return [spare for spare in offers if spare.is_open]

    @cached_property
    def choices(self) -> list[Choosing]:
        return [choosing(self.roster, choice, self.key) for choice in self.fighter.unit.options]

    @cached_property
    def grow(self) -> Offer:
        return self._offer(commands.Resize(self.key, 1))

    @cached_property
    def shrink(self) -> Offer:
        return self._offer(commands.Resize(self.key, -1))

    @cached_property
    def repair(self) -> Offer | None:
        return repair_offer(self.squad, self.fighter)

    @cached_property
    def exchanges(self) -> list[Exchange]:
        return exchanges_of(self.squad, self.fighter)

    @cached_property
    def career(self) -> Career:
        return Career(self.squad, self.fighter)

    @cached_property
    def duplicate(self) -> Offer:
        return self._offer(commands.Duplicate(self.key))

    @cached_property
    def dismissal(self) -> Offer:
        return self._offer(commands.Dismiss(self.key))

    @property
    def moves(self) -> list[Offer]:
        steps = (("Move up", -1), ("Move down", 1))
        return [self._offer(commands.Move(self.key, by), label) for label, by in steps]

    def _offer(self, command: commands.PlayerCommand, label: str = "") -> Offer:
        return unless_held(self.squad, priced_offer(self.roster, label, command))


class HirePanel:
    template = "squads/builder/hire.html"
    key = "hire"

    def __init__(self, roster: Roster) -> None:
        self.own: list[tuple[UnitOffer, Card]] = []
        self.mercenaries: list[tuple[UnitOffer, Card]] = []
        self.closed: list[tuple[UnitOffer, Card]] = []
        for unit in unit_offers(roster):
            group = self.mercenaries if roster.pack.is_mercenary(unit.unit) else self.own
            (group if any(way.is_open for way in unit.ways) else self.closed).append((unit, Card(unit.recruit)))
        self.own.sort(key=lambda pair: pair[0].recruit.role.machine)


class TeamPanel:
    template = "squads/builder/team.html"
    key = "team"

    def __init__(self, roster: Roster) -> None:
        self.fit = [Card(fighter) for fighter in roster.fighters if fighter.can_fight]
        self.absent = [fighter for fighter in roster.fighters if not fighter.can_fight]
        # The form takes off this whoever is ticked.
        self.bench = commands.Bench(tuple(card.member.key for card in self.fit))


class StashPanel:
    template = "squads/builder/stash.html"
    key = "stash"

    def __init__(self, roster: Roster) -> None:
        self.holdings = holdings(roster, None)
        self.shop = shop_for(roster, None)


class SquadPanel:
    template = "squads/builder/settings.html"
    key = "squad"
    rename = commands.Rename("")
    set_budget = commands.SetBudget(0)

    def __init__(self, roster: Roster) -> None:
        self.choices = [choosing(roster, choice) for choice in roster.faction.options]
