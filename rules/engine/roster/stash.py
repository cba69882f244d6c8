"""What a squad may buy with nobody to carry it."""

from collections.abc import Iterator

from rules.engine.problems import Problem
from rules.engine.roster.access import check_access, check_supply
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import gear_name
from rules.engine.roster.roster import Roster
from rules.engine.squad import Gear


def possible_users(roster: Roster, gear: Gear) -> list[Fighter]:
    """Return the members, and the recruits that the squad could hire, for whom this gear could be bought (W30)."""
    item = roster.pack.items[gear.item]
    recruits = [roster.recruit(unit) for unit in roster.pack.own_units(roster.faction.id)]
    return [
        fighter
        for fighter in (*roster.present, *recruits)
        if not any(check_access(fighter, gear)) and not any(check_supply(roster, fighter, item))
    ]


def check_stashing(roster: Roster, gear: Gear) -> Iterator[Problem]:
    item, name = roster.pack.items[gear.item], gear_name(roster.pack, gear)
    if item.bound or roster.pack.lists[item.list].bound or item.cost is None:
        yield Problem("not-allowed", f"{name} is part of a model, and cannot be bought for the stash.", None, item.id)
    elif not possible_users(roster, gear):
        message = f"Nobody in this {roster.pack.words.squad} could have {name} bought for them."
        yield Problem("not-allowed", message, None, item.id)


def check_founding_stash(roster: Roster) -> Iterator[Problem]:
    for gear in dict.fromkeys(roster.squad.stash):
        yield from check_stashing(roster, gear)
