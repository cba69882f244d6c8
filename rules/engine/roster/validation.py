"""Every check, in one place, for the builder and the validator alike."""

from functools import lru_cache

from rules.engine.problems import Problem
from rules.engine.roster import squad_checks
from rules.engine.roster.advance_checks import check_advances
from rules.engine.roster.base_checks import check_base
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.gear_checks import check_gear
from rules.engine.roster.harm_checks import check_harm
from rules.engine.roster.option_checks import check_options
from rules.engine.roster.ranks import check_career
from rules.engine.roster.roster import Roster
from rules.engine.roster.stash import check_founding_stash


@lru_cache(maxsize=2048)
def check_member(fighter: Fighter) -> tuple[Problem, ...]:
    options = check_options(fighter.pack, fighter.unit.options, fighter.member.options, fighter.member)
    return (*options, *check_gear(fighter), *check_advances(fighter), *check_career(fighter), *check_harm(fighter))


@lru_cache(maxsize=256)
def check_squad(roster: Roster) -> tuple[Problem, ...]:
    """Return every problem at once; none means that the squad is legal."""
    squad = roster.squad
    return (
        *(squad_checks.check_founding(roster) if squad.is_founding else ()),
        *(check_founding_stash(roster) if squad.is_founding else ()),
        *squad_checks.check_size(roster),
        *squad_checks.check_roles(roster),
        *squad_checks.check_units(roster),
        *squad_checks.check_restricted(roster),
        *squad_checks.check_squad_limits(roster),
        *check_options(roster.pack, roster.faction.options, squad.options),
        *check_base(roster),
        *(problem for fighter in roster.fighters for problem in check_member(fighter)),
    )
