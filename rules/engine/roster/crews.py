"""Who drives the vehicles, and how a squad gets to a battle."""

from collections.abc import Iterator, Sequence

from rules.engine.names import counted, listed
from rules.engine.pack import effects
from rules.engine.problems import Problem
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster


def crew_of(fighter: Fighter) -> int:
    """Return how many models the member needs to work it: a driver, and a gunner if it is armed (C1)."""
    for crew in fighter.effects(effects.Crew)[:1]:
        carried = (*fighter.fixed, *fighter.items)
        return 1 + any(crew.gunner_for and fighter.matches(crew.gunner_for, item) for item in carried)
    return 0


def check_crews(fighters: Sequence[Fighter]) -> Iterator[Problem]:
    """Yield a problem if these members cannot crew their own vehicles."""
    vehicles = {fighter: fighter.effects(effects.Crew)[0].by for fighter in fighters if crew_of(fighter)}
    able = {by: {f for f in fighters if not f.role.machine and by.accepts(f.tags)} for by in vehicles.values()}
    for pool in able.values():
        # Every vehicle that can draw on nobody outside this pool competes for it.
        wanting = [vehicle for vehicle, by in vehicles.items() if able[by] <= pool]
        needed, found = sum(map(crew_of, wanting)), sum(fighter.member.count for fighter in pool)
        if needed > found:
            names = listed(vehicle.name for vehicle in wanting)
            message = f"Working {names} takes a crew of {needed}, and {counted(found, 'model')} here can do it."
            yield Problem("squad-size", message, subject="crew", excess=needed - found, shortfall=True)
            return


def has_transport(fighters: Sequence[Fighter]) -> bool:
    """Whether one of them carries all, or each that is not a vehicle's crew carries itself."""
    if any(not way.self_only for fighter in fighters for way in fighter.effects(effects.Transport)):
        return True
    on_foot = [f for f in fighters if not (f.role.machine or f.effects(effects.Transport))]
    riders = len(fighters) - len(on_foot) - sum(fighter.role.machine for fighter in fighters)
    return riders > 0 and sum(fighter.member.count for fighter in on_foot) <= sum(map(crew_of, fighters))


def ways_to_travel(roster: Roster) -> str:
    """Name what would count as transport, to end a sentence."""
    units = [unit for unit in roster.pack.own_units(roster.faction.id) if not unit.banned]
    carriers = [
        unit.name for unit in units if any(not e.self_only for e in roster.recruit(unit).effects(effects.Transport))
    ]
    items = (item for item in roster.pack.items.values() if not item.banned)
    rides = [f"one {item.name} each" for item in items if any(isinstance(e, effects.Transport) for e in item.effects)]
    return listed([*carriers, *rides], "or")


def check_transport(roster: Roster) -> Iterator[Problem]:
    if roster.pack.ruleset.needs_transport:
        yield from check_crews(roster.fighters)
        if not has_transport(roster.fighters):
            message = f"A new {roster.pack.words.squad} needs a way to the battle: {ways_to_travel(roster)}."
            yield Problem("missing-choice", message, subject="transport", shortfall=True)
