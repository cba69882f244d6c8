"""Keeping what a squad paid for its gear when prices change, so that a rise is never sold at a profit (W39)."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from rules.engine import commands
from rules.engine.decision import Decision
from rules.engine.events import GearSet, apply_all
from rules.engine.pack.pack import Pack
from rules.engine.roster.prices import gear_prices, list_price
from rules.engine.roster.roster import Roster, roster_of
from rules.engine.squad import Gear, Squad


def repriced_items(old: Pack, new: Pack) -> tuple[str, ...]:
    """Return the ids of the items whose price, in any make, may differ between the packs."""
    if old.upgrades != new.upgrades:
        return tuple(old.items)
    return tuple(key for key, item in old.items.items() if item.cost != new.items.get(key, item).cost)


def leave_rules(decision: Decision, command: commands.LeaveRules) -> None:
    if not decision.squad.is_founding:
        decision.emit(*_receipts(decision.roster, command.repriced))
    decision.tell(command.text)


def carried_over(squad: Squad, old: Pack, new: Pack) -> Squad:
    """Return a draft as it stands under other rules. A veteran keeps what it paid, and a new squad pays afresh."""
    if squad.is_founding:
        members = tuple(replace(member, gear=_unpaid(member.gear)) for member in squad.members)
        return replace(squad, members=members, stash=_unpaid(squad.stash))
    return apply_all(squad, _receipts(roster_of(old, squad), repriced_items(old, new)))


def _unpaid(held: Sequence[Gear]) -> tuple[Gear, ...]:
    return tuple(replace(gear, paid=None) for gear in held)


def _receipts(roster: Roster, repriced: Collection[str]) -> Iterator[GearSet]:
    """Gear that records no price was had at today's, or the last change of price would have recorded one."""
    pack, squad = roster.pack, roster.squad
    holders: list[tuple[str | None, tuple[Gear, ...], list[int]]] = [
        (None, squad.stash, [list_price(pack, gear) for gear in squad.stash]),
        *((member.key, member.gear, gear_prices(roster.resolve(member))) for member in squad.members),
    ]
    for key, held, prices in holders:
        marked = tuple(
            replace(gear, paid=price) if gear.paid is None and gear.item in repriced else gear
            for gear, price in zip(held, prices, strict=True)
        )
        if marked != held:
            yield GearSet(key, marked)
