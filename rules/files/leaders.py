"""Who leads a squad whose file does not say."""

from collections.abc import Container

from msgspec.structs import replace

from rules.engine.aftermath.succession import could_lead, heirs
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster


def may_lead(roster: Roster, fighter: Fighter) -> bool:
    """Whether the member is the first Leader, or could have succeeded one (W17)."""
    if fighter.role.leads:
        return True
    is_vacant = roster.squad.battles > 0 and not any(other.role.leads for other in roster.fighters)
    return is_vacant and could_lead(fighter)


def presumed_leader(roster: Roster, passed_over: Container[str] = ()) -> Fighter | None:
    """Return the first Leader or else the rightful heir; of tied heirs, the first listed."""
    members = tuple(member for member in roster.squad.members if member.key not in passed_over)
    rest = Roster(roster.pack, replace(roster.squad, members=members))
    candidates = [fighter for fighter in rest.fighters if fighter.role.leads] or heirs(rest)
    return next((fighter for fighter in candidates if may_lead(roster, fighter)), None)
