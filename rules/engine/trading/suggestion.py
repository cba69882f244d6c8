"""A legal squad to start from, for any faction."""

from collections.abc import Callable, Sequence
from typing import Any

from rules.engine import commands
from rules.engine.decide import decide
from rules.engine.dice import NoDice
from rules.engine.events import apply_all
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Unit
from rules.engine.pack.pack import Pack
from rules.engine.roster.gear_checks import grip_of
from rules.engine.roster.roster import Roster, roster_of
from rules.engine.squad import Squad
from rules.engine.trading.offers import item_offer, items_in_reach, offer, unit_offer

Chooser = Callable[[Sequence[Any]], Any]
# A suggestion picks among this many of the cheapest fitting items, so that the money goes round.
SHORTLIST = 2


def suggest_squad(pack: Pack, empty: Squad, choose: Chooser) -> Squad:
    """Fill a draft that has no members. `choose` picks one of several, as `random.choice` does.

    The result is legal whenever the budget covers a Leader and the cheapest Troops.
    """
    draft = _Draft(pack, apply_all(Squad(), decide(pack, Squad(), commands.Found(empty), NoDice())), choose)
    units = [unit for unit in pack.units.values() if unit.faction == empty.faction and not unit.restricted]
    leader = next(unit for unit in units if pack.roles[unit.role].leads)
    troops = min((u for u in units if pack.roles[u.role].group > 1 and u.fills_minimum), key=lambda unit: unit.cost)

    founders = [draft.hire(leader), draft.hire(troops)]
    for _ in range(pack.roles[troops.role].least - 1):
        draft.attempt(commands.Resize(founders[1], 1))
    for key in reversed(founders):
        draft.arm(key)
    draft.arm(founders[0])
    # Heroes explore, so each one pays its way. One of each comes before a second of any.
    heroes = [unit for unit in units if pack.roles[unit.role].hero and unit is not leader]
    for round_number in range(2):
        for unit in heroes:
            before = draft.squad
            if (key := draft.hire(unit)) and not draft.arm(key) and draft.roster.fighter(key).lists:
                draft.squad = before
        for _ in range(1 + round_number * pack.roles[troops.role].group):
            draft.attempt(commands.Resize(founders[1], 1))
    for fighter in draft.roster.fighters:
        draft.arm(fighter.key)
    return draft.squad


class _Draft:
    def __init__(self, pack: Pack, squad: Squad, choose: Chooser) -> None:
        self.pack, self.squad, self.choose = pack, squad, choose

    @property
    def roster(self) -> Roster:
        return roster_of(self.pack, self.squad)

    def attempt(self, command: commands.PlayerCommand) -> bool:
        if is_open := offer(self.roster, "", command).is_open:
            self.squad = apply_all(self.squad, decide(self.pack, self.squad, command, NoDice()))
        return is_open

    def hire(self, unit: Unit) -> str:
        """Return the recruit's key, which is empty if the unit cannot be had."""
        key, ways = self.squad.next_key, [way for way in unit_offer(self.roster, unit).ways if way.is_open]
        return key if ways and self.attempt(self.choose(ways).command) else ""

    def arm(self, key: str) -> bool:
        """Buy one more weapon: a gun before a blade, a large one before a small, and the faction's own first."""
        if not key:
            return False
        roster = self.roster
        fighter = roster.fighter(key)
        held = {item.list for item in fighter.items}
        weapons = [i for i in items_in_reach(roster, fighter) if grip_of(fighter, i) != "none" and i.list not in held]
        weapons = [item for item in weapons if item.list in fighter.lists and item is not fighter.free_item]
        weapons = [item for item in weapons if not any(isinstance(e, effects.Wants) for e in item.effects)]
        headings = sorted(self.pack.lists.values(), key=lambda heading: heading.hands != "two")
        for heading in headings:
            for armoury in (fighter.faction, None):
                items = [item for item in weapons if (item.list, item.faction) == (heading.id, armoury)]
                ways = sorted((item_offer(roster, item, fighter).ways[0] for item in items), key=lambda way: way.price)
                # No weapon should cost more than the model that carries it.
                ways = [way for way in ways if way.is_open and way.price <= fighter.unit.cost * fighter.member.count]
                if ways:
                    return self.attempt(self.choose(ways[:SHORTLIST]).command)
        return False
