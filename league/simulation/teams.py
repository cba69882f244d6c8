"""Whom a bot takes into a game."""

from collections.abc import Sequence

from league.simulation.quartermaster import Quartermaster
from rules.engine import commands
from rules.engine.roster.crews import check_crews, crew_of
from rules.engine.roster.fighter import Fighter

# The chance of resting one whom another bad wound would kill.
CAUTION = 0.7
FEWEST = 3


def _crewed(fighters: Sequence[Fighter]) -> list[Fighter]:
    """Return these without the vehicles that the others cannot work, which go from the last."""
    team = list(fighters)
    while any(check_crews(team)):
        team.remove(next(fighter for fighter in reversed(team) if crew_of(fighter)))
    return team


def team_from(fit: Sequence[Fighter]) -> list[Fighter]:
    """Return those who fight: the team that was picked, unless none of its models is fit any longer."""
    picked = [fighter for fighter in fit if not fighter.member.benched]
    return _crewed(fit if all(fighter.role.machine for fighter in picked) else picked)


def pick_team(quartermaster: Quartermaster) -> None:
    """Rest the badly wounded, if they can be spared."""
    team = fit = [fighter for fighter in quartermaster.roster.fighters if fighter.can_fight]
    for fighter in fit:
        can_be_spared = sum(other.member.count for other in team if not other.role.machine) > FEWEST
        if (
            any(injury.grievous for injury in fighter.injuries)
            and can_be_spared
            and quartermaster.rng.random() < CAUTION
        ):
            team = [other for other in team if other is not fighter]
    team = _crewed(team)
    kept = [fighter for fighter in fit if fighter not in team]
    if kept != [fighter for fighter in quartermaster.roster.fighters if fighter.member.benched]:
        quartermaster.attempt(commands.Bench(tuple(fighter.key for fighter in kept)))
