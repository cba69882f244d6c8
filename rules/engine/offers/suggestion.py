"""A legal squad to start from, for any faction."""

from collections.abc import Callable, Sequence
from typing import Any

from rules.engine import commands
from rules.engine.decide import squad_after
from rules.engine.offers.offers import item_offer, items_in_reach, offer, unit_offer
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Unit
from rules.engine.pack.pack import Pack
from rules.engine.roster.crews import carries_all
from rules.engine.roster.gear_checks import is_weapon
from rules.engine.roster.roster import Roster, roster_of
from rules.engine.roster.squad_checks import check_size, shortfall_in
from rules.engine.squad import Squad

Chooser = Callable[[Sequence[Any]], Any]
# A suggestion picks among this many of the cheapest fitting items, so that the money goes round.
SHORTLIST = 2


def suggest_squad(pack: Pack, empty: Squad, choose: Chooser) -> Squad:
    """Fill a draft that has no members. `choose` picks one of several, as `random.choice` does.

    The result is legal whenever the budget covers a Leader and the cheapest of all else that a squad must have.
    """
    draft = _Draft(pack, squad_after(pack, Squad(), commands.Found(empty)), choose)
    units = [unit for unit in pack.own_units(empty.faction) if unit.has_profile or pack.roles[unit.role].machine]
    units = [unit for unit in units if unit.for_hire and not (unit.restricted or unit.banned)]
    leaders = [unit for unit in units if pack.roles[unit.role].leads]

    founders = [draft.hire_first(leaders), *draft.fill_minimums([unit for unit in units if unit not in leaders])]
    groups = [key for key in founders if key and draft.roster.fighter(key).role.group > 1][:1]
    for key in reversed(founders):
        draft.arm(key)
    draft.arm(founders[0])
    # Heroes explore, so each one pays its way. One of each comes before a second of any.
    heroes = [unit for unit in units if pack.roles[unit.role].hero and unit not in leaders]
    for round_number in range(2):
        for unit in heroes:
            before = draft.squad
            if (key := draft.hire(unit)) and not draft.arm(key) and draft.roster.fighter(key).lists:
                draft.squad = before
        for key in groups:
            for _ in range(1 + round_number * draft.roster.fighter(key).role.group):
                draft.attempt(commands.Resize(key, 1))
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
            self.squad = squad_after(self.pack, self.squad, command)
        return is_open

    def hire(self, unit: Unit) -> str:
        """Return the recruit's key, which is empty if the unit cannot be had."""
        key, ways = self.squad.next_key, [way for way in unit_offer(self.roster, unit).ways if way.is_open]
        return key if ways and self.attempt(self.choose(ways).command) else ""

    def hire_first(self, units: Sequence[Unit]) -> str:
        return next(filter(None, map(self.hire, units)), "")

    def fill_minimums(self, units: Sequence[Unit]) -> list[str]:
        """Hire the cheapest of what the squad must have, and return the recruits' keys."""
        pack, keys = self.pack, list[str]()
        cheapest = sorted((unit for unit in units if unit.fills_minimum), key=lambda unit: unit.cost)
        if pack.ruleset.needs_transport:
            keys.append(self.hire_first([u for u in cheapest if carries_all(self.roster.recruit(u))]))
        for role in pack.roles.values():
            while shortfall_in(self.roster, role) and self._add([u for u in cheapest if u.role == role.id], keys):
                pass
        models = [unit for unit in cheapest if not pack.roles[unit.role].machine]
        while any(problem.shortfall for problem in check_size(self.roster)) and self._add(models, keys):
            pass
        return keys

    def _add(self, units: Sequence[Unit], keys: list[str]) -> bool:
        """Add one model of these units: to the latest group if it has room, or else as a new member."""
        last = self.squad.members[-1] if self.squad.members else None
        if last and any(unit.id == last.unit for unit in units) and self.attempt(commands.Resize(last.key, 1)):
            return True
        keys.append(self.hire_first(units))
        return bool(keys[-1])

    def arm(self, key: str) -> bool:
        """Buy one more weapon: a gun before a blade, a large one before a small, and the faction's own first."""
        if not key:
            return False
        roster = self.roster
        fighter = roster.fighter(key)
        held = {item.list for item in fighter.items}
        weapons = [i for i in items_in_reach(roster, fighter) if is_weapon(fighter, i) and i.list not in held]
        weapons = [item for item in weapons if item.list in fighter.lists and item is not fighter.free_item]
        weapons = [item for item in weapons if not item.effects_of(effects.Wants)]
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
