"""Who drives the vehicles, and how a squad gets to a battle."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.engine.names import counted, listed
from rules.engine.pack import effects
from rules.engine.problems import Problem
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster


def crew_of(fighter: Fighter) -> int:
    """Return how many models the member needs to work it: a driver, and a gunner if it is armed (C1)."""
    if not (crews := fighter.effects(effects.Crew)):
        return 0
    guns, broken = crews[0].gunner_for, (fighter.pack.items[key] for key in fighter.member.broken)
    working = Counter((*fighter.fixed, *fighter.items)) - Counter(broken)
    return 2 if guns and any(fighter.matches(guns, item) for item in working) else 1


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


def carries_all(fighter: Fighter) -> bool:
    return any(not way.self_only and way.seats is None for way in fighter.effects(effects.Transport))


def has_transport(fighters: Sequence[Fighter], *, is_founding: bool = False) -> bool:
    """Whether one of them carries all, or else every model rides, has a seat or is a vehicle's crew (C1)."""
    if any(map(carries_all, fighters)):
        return True
    models = [fighter for fighter in fighters if not fighter.role.machine]
    on_foot = [fighter for fighter in models if not fighter.effects(effects.Transport)]
    seats = 0 if is_founding else sum(way.seats or 0 for f in fighters for way in f.effects(effects.Transport))
    has_means = seats > 0 or len(on_foot) < len(models)
    return has_means and sum(fighter.member.count for fighter in on_foot) <= seats + sum(map(crew_of, fighters))


def ways_to_travel(roster: Roster) -> str:
    """Name what would count as transport, to end a sentence."""
    units = [unit for unit in roster.pack.own_units(roster.faction.id) if not unit.banned]
    carriers = [unit.name for unit in units if carries_all(roster.recruit(unit))]
    items = (item for item in roster.pack.items.values() if not item.banned)
    rides = [f"one {item.name} each" for item in items if item.effects_of(effects.Transport)]
    return listed([*carriers, *rides], "or")


def check_transport(roster: Roster) -> Iterator[Problem]:
    if roster.pack.ruleset.needs_transport:
        yield from check_crews(roster.fighters)
        if not has_transport(roster.fighters, is_founding=True):
            message = f"A new {roster.pack.words.squad} needs a way to the battle: {ways_to_travel(roster)}."
            yield Problem("missing-choice", message, subject="transport", shortfall=True)
