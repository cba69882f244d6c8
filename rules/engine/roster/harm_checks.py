"""Whether a member could have come by its injuries and damage, and still be on the roster."""

from collections.abc import Iterator

from rules.engine.names import listed
from rules.engine.problems import Problem
from rules.engine.roster.fighter import Fighter


def check_harm(fighter: Fighter) -> Iterator[Problem]:
    name, lost = fighter.name, fighter.member.wounds_lost
    for injury in dict.fromkeys(fighter.injuries):
        if injury.damage != bool(fighter.hull):
            rule = "is damage to a vehicle" if injury.damage else "is not damage that a vehicle takes"
            yield Problem("not-allowed", f"{injury.name} {rule}, so {name} cannot have it.", fighter.key, injury.id)
    if 0 < fighter.hull < lost:
        message = f"{name} is a wreck once it has lost {fighter.hull}, so cannot have lost {lost} hull points."
        yield Problem("not-allowed", message, fighter.key, "hull", lost - fighter.hull)
    lasting = (injury for injury in fighter.injuries if injury.grievous and not injury.passing)
    untreated = [injury.name for injury in lasting if injury.is_fatal_after(injury)]
    if len(untreated) > 1:
        message = f"{name} cannot have {listed(untreated)} untreated: the second such wound kills."
        yield Problem("not-allowed", message, fighter.key, "grievous", len(untreated) - 1)
