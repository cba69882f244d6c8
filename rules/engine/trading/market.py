"""The trading post: when it is open, what is rare, and what can be haggled down."""

from collections.abc import Iterator
from functools import reduce
from typing import TypeVar

from msgspec.structs import replace

from rules.engine import commands, events
from rules.engine.decision import Decision
from rules.engine.names import counted, fold
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Item
from rules.engine.pack.pack import find
from rules.engine.problems import Problem, Refused, refuse
from rules.engine.record import Record
from rules.engine.roster.access import rarity_for
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster
from rules.engine.roster.squad_checks import shortfall_in
from rules.engine.roster.stash import check_stashing, possible_users
from rules.engine.squad import Bargain, Gear, Squad

K = TypeVar("K", effects.RarityBonus, effects.Discount)


class Knack(Record, frozen=True):
    """A member's once-a-game help with trading: a bonus to a rarity roll, or dice off a price."""

    key: str
    member: str
    holder: str
    rule: str
    amount: int


def check_open(squad: Squad) -> Iterator[Problem]:
    """Income and upkeep come before any trading."""
    if (squad.progress and squad.progress.steps) or any(choice.kind == "upkeep" for choice in squad.choices):
        yield Problem("not-yet", "Trading opens once the last game's income and upkeep are settled.")


def check_troops_lock(roster: Roster, unit_id: str | None) -> Iterator[Problem]:
    """Short of Troops, a squad buys only Troops that count, and equipment for them (W15)."""
    unit = roster.pack.units[unit_id] if unit_id else None
    for role in roster.pack.roles.values():
        if roster.squad.is_draft or role.leads or not (missing := shortfall_in(roster, role)):
            continue
        if not (unit and unit.role == role.id and unit.fills_minimum):
            wanted = counted(role.least, role.name, role.plural)
            message = f"The {roster.pack.words.squad} needs {wanted} before it buys anything else: hire {missing} more."
            yield Problem("role-limit", message)


def _knacks(roster: Roster, kind: type[K]) -> Iterator[Knack]:
    squad = roster.squad
    for fighter in roster.present if squad.progress else ():
        # Dismissing a mercenary and hiring another of its kind brings no second try.
        peers = [m.key for m in squad.members if m.unit == fighter.unit.id] if fighter.role.hired else [fighter.key]
        for rule, effect in fighter.rules(kind):
            name = fold(rule.name)
            if all(f"{peer}/{name}" not in squad.market.spent for peer in peers):
                amount = effect.by if isinstance(effect, effects.RarityBonus) else effect.dice
                yield Knack(f"{fighter.key}/{name}", fighter.key, fighter.name, rule.name, amount)


def search_knacks(roster: Roster) -> list[Knack]:
    return list(_knacks(roster, effects.RarityBonus))


def haggling_knacks(roster: Roster) -> list[Knack]:
    return list(_knacks(roster, effects.Discount))


def rarity_in(roster: Roster, item: Item) -> int | None:
    """Return the lowest roll that finds the item for anyone in the squad, or None if it is common."""
    rarities = [rarity_for(roster, fighter, item) or 0 for fighter in possible_users(roster, Gear(item.id))]
    return min(rarities, default=item.rarity) or None


def _check_searcher(squad: Squad, fighter: Fighter) -> Iterator[Problem]:
    if not (fighter.role.hero and fighter.gains_xp):
        yield Problem("not-allowed", f"{fighter.name} cannot search: only Heroes who gain XP look for rare items (W8).")
    elif fighter.key not in squad.market.searchers or fighter.member.status != "active":
        rule = "after a game, each Hero who ended it in action gets one try (W3)"
        yield Problem("not-yet", f"{fighter.name} has no search left: {rule}.")


def search(decision: Decision, command: commands.Search) -> None:
    roster, market = decision.roster, decision.squad.market
    fighter, item = decision.fighter(command.member), find(decision.pack.items, command.item, "item")
    refuse(_check_searcher(decision.squad, fighter))
    refuse(check_stashing(roster, Gear(item.id)))
    if (rarity := rarity_in(roster, item)) is None:
        raise Refused.because(f"{item.name} is common, so it needs no search.")
    knacks = [knack for knack in search_knacks(roster) if knack.key in command.knacks]
    if len({knack.rule for knack in knacks}) != len(command.knacks):
        raise Refused.because("Each bonus is used once after a game, and a roll takes one of each kind (W39).")

    throw = decision.throw(f"rarity/{fighter.key}", 2, f"{fighter.name} searches for {item.name}", fighter.key)
    total = throw.total + sum(knack.amount for knack in knacks)
    bonuses = "".join(f" + {knack.amount} for {knack.rule}" for knack in knacks)
    found = total >= rarity
    decision.log(throw, f"{throw.total}{bonuses} against Rare {rarity}: {'found' if found else 'not found'}.")
    market = replace(
        market,
        searchers=events.without_one(market.searchers, fighter.key),
        spent=(*market.spent, *command.knacks),
        finds=(*market.finds, item.id) if found else market.finds,
    )
    decision.emit(events.MarketChanged(market))


def haggle(decision: Decision, command: commands.Haggle) -> None:
    market, item = decision.squad.market, find(decision.pack.items, command.item, "item")
    knack = next((knack for knack in haggling_knacks(decision.roster) if knack.key == command.knack), None)
    if knack is None:
        raise Refused.because("Each haggler has one try after a game, and that one is not available.", "not-yet")
    if not item.cost:
        raise Refused.because(f"{item.name} is not for sale.")
    if not possible_users(decision.roster, Gear(item.id)):
        raise Refused.because(f"Nobody in this squad could have {item.name} bought for them.")
    throw = decision.throw(f"haggle/{knack.key}", knack.amount, f"{knack.holder} haggles for {item.name}", knack.member)
    decision.log(throw, f"{decision.pack.money(throw.total)} off one {item.name}.")
    bargains = (*market.bargains, Bargain(item.id, throw.total))
    decision.emit(events.MarketChanged(replace(market, spent=(*market.spent, knack.key), bargains=bargains)))


def _bargains_for(squad: Squad, item: Item, price: int, copies: int) -> list[Bargain]:
    bargains = [bargain for bargain in squad.market.bargains if bargain.item == item.id and not squad.is_draft]
    return sorted(bargains, key=lambda bargain: -bargain.off)[: copies if price else 0]


def copy_prices(squad: Squad, item: Item, price: int, copies: int) -> list[int]:
    """Return what each copy costs. A bargain takes one copy down, to no less than 1, and the best goes first (W39)."""
    cheap = [max(price - bargain.off, 1) for bargain in _bargains_for(squad, item, price, copies)]
    return cheap + [price] * (copies - len(cheap))


def bargain_price(squad: Squad, item: Item, price: int, copies: int) -> tuple[int, tuple[Bargain, ...]]:
    """Return the price of all the copies, and the bargains left."""
    left = reduce(events.without_one, _bargains_for(squad, item, price, copies), squad.market.bargains)
    return sum(copy_prices(squad, item, price, copies)), left


def procure(decision: Decision, item: Item, price: int, copies: int, rarity: int | None) -> int:
    """Use up the finds and bargains that buying takes, and return the price of all the copies."""
    if decision.squad.is_draft:
        return price * copies
    market = decision.squad.market
    finds = market.finds
    if rarity is not None:
        if (found := finds.count(item.id)) < copies:
            rule = f"{item.name} is Rare {rarity}: a Hero must first find one, with {rarity} or more on 2D6."
            tally = f" This takes {copies}, and the squad has found {found}." if copies > 1 else ""
            raise Refused.because(rule + tally, "not-yet")
        for _ in range(copies):
            finds = events.without_one(finds, item.id)
    total, bargains = bargain_price(decision.squad, item, price, copies)
    if (changed := replace(market, finds=finds, bargains=bargains)) != market:
        decision.emit(events.MarketChanged(changed))
    return total
