"""Who leads a squad whose file does not say."""

from collections.abc import Container

from rules.engine.pack import effects
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster


def may_lead(roster: Roster, fighter: Fighter) -> bool:
    """Whether the member is the first Leader, or could have succeeded one (W17)."""
    if fighter.role.leads:
        return True
    is_vacant = roster.squad.battles > 0 and not any(other.role.leads for other in roster.fighters)
    return is_vacant and fighter.role.hero and fighter.gains_xp


def presumed_leader(roster: Roster, passed_over: Container[str] = ()) -> Fighter | None:
    """Return the first Leader or else the rightful heir; of tied heirs, the first listed."""
    stat = roster.pack.ruleset.succession_stat

    def claim(fighter: Fighter) -> tuple[int, ...]:
        is_first_heir = bool(fighter.effects(effects.FirstHeir))
        return fighter.member.status == "active", is_first_heir, fighter.member.xp, fighter.profile[stat] or 0

    candidates = [f for f in roster.fighters if f.key not in passed_over and may_lead(roster, f)]
    return max(candidates, key=claim, default=None)
