"""The builder's panels. Only one is open at a time, and only its offers are worked out."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from rosters.builder.shop import Shop, shop_for
from rosters.sheets.cards import Card
from rules.engine import commands
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Option, OptionSet
from rules.engine.problems import Problem
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import gear_name
from rules.engine.roster.roster import Roster
from rules.engine.roster.validation import check_squad
from rules.engine.squad import Gear
from rules.engine.trading.offers import (
    Offer,
    UnitOffer,
    offer,
    option_offers,
    picks_of,
    priced_offer,
    unit_offers,
)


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


@dataclass(frozen=True)
class Choosing:
    """A squad's variant, or a member's Mark or loadout."""

    name: str
    taken: str
    clear: Offer | None
    options: list[tuple[Option, Offer]]


def choosing(roster: Roster, choice: OptionSet, member: str | None = None) -> Choosing:
    held = roster.squad.member(member).options if member else roster.squad.options
    offers = dict(zip(picks_of(choice), option_offers(roster, choice, member), strict=True))
    taken = " and ".join(offers[pick].label for pick in held if pick in offers)
    others = tuple(pick for pick in held if roster.pack.options[pick.id] not in choice.options)
    clear = offer(roster, "", commands.SetOptions(others, member)) if others != held and not choice.required else None
    options = [(roster.pack.options[pick.id], way) for pick, way in offers.items() if pick not in held]
    return Choosing(choice.name, taken, clear, options)


class MemberPanel:
    template = "squads/builder/member.html"

    def __init__(self, roster: Roster, key: str) -> None:
        self.roster, self.key = roster, key
        self.fighter = roster.fighter(key)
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

    @property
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
        needed = self.fighter.member.wounds_lost and self.fighter.effects(effects.Repairs)
        return self._offer(commands.Repair(self.key)) if needed else None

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
        return priced_offer(self.roster, label, command)


class HirePanel:
    template = "squads/builder/hire.html"
    key = "hire"

    def __init__(self, roster: Roster) -> None:
        self.own: list[tuple[UnitOffer, Card]] = []
        self.mercenaries: list[tuple[UnitOffer, Card]] = []
        self.closed: list[tuple[UnitOffer, Card]] = []
        for unit in unit_offers(roster):
            is_open = any(way.is_open for way in unit.ways)
            group = self.closed if not is_open else self.own if unit.unit.faction else self.mercenaries
            group.append((unit, Card(unit.recruit)))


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
