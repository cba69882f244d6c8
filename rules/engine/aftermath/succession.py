"""Who leads, and who leaves, when the roster changes."""

from rules.engine import events
from rules.engine.decision import Decision
from rules.engine.pack import effects
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster


def could_lead(fighter: Fighter) -> bool:
    return fighter.role.hero and fighter.gains_xp and fighter.pack.ruleset.heirs.accepts(fighter.tags)


def heirs(roster: Roster) -> list[Fighter]:
    """Return those with the best claim to lead: more than one if they tie (W17)."""
    stat = roster.pack.ruleset.succession_stat
    claims = {
        fighter: (bool(fighter.effects(effects.FirstHeir)), fighter.member.xp, fighter.profile[stat] or 0)
        for fighter in roster.present
        if could_lead(fighter)
    }
    return [fighter for fighter, claim in claims.items() if claim == max(claims.values())]


def name_leader(decision: Decision, fighter: Fighter) -> None:
    decision.emit(events.LeaderNamed(fighter.key))
    decision.tell(f"{fighter.name} takes command of the {decision.pack.words.squad}.")


def settle_succession(decision: Decision) -> None:
    roster = decision.roster
    candidates = heirs(roster)
    if asked := next((choice for choice in decision.squad.choices if choice.kind == "leader"), None):
        # The tie was judged before this game's XP, so it is not judged again.
        candidates = [fighter for fighter in roster.present if fighter.key in asked.among] or candidates
        if not roster.leader and tuple(fighter.key for fighter in candidates) == asked.among:
            return
        decision.emit(events.Settled(asked.key))
    if roster.leader or not candidates:
        return
    if len(candidates) == 1:
        name_leader(decision, candidates[0])
    else:
        decision.ask("leader", "leader", among=tuple(fighter.key for fighter in candidates))


def settle_departures(decision: Decision) -> None:
    """Send away mercenaries that a new skill bars (F24), and those whose master has gone (H5)."""
    for fighter in decision.roster.fighters:
        roster, unit = decision.roster, fighter.unit
        bar = next((rule for rule, bar in roster.rules(effects.BarUnits) if bar.units.accepts(fighter.tags)), None)
        if bar and fighter.role.hired:
            reason = f"{bar.name} forbids such company"
        elif unit.follows and all(other.unit.id != unit.follows for other in roster.fighters):
            reason = f"it serves only beside a {decision.pack.name_of(unit.follows)}"
        else:
            continue
        decision.emit(events.StatusChanged(fighter.key, "left"))
        decision.tell(f"{fighter.name} leaves: {reason}.")


def close_ranks(decision: Decision) -> None:
    settle_departures(decision)
    settle_succession(decision)
