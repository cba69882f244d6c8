"""Who takes the field, and who commands there."""

from rules.engine import commands, events
from rules.engine.decision import Decision
from rules.engine.names import listed
from rules.engine.problems import Refused, refuse
from rules.engine.roster.crews import check_crews


def bench(decision: Decision, command: commands.Bench) -> None:
    words = decision.pack.words
    if not decision.pack.ruleset.picks_team:
        raise Refused.because(f"Under these rules, everyone in a {words.squad} who is fit takes the field.")
    kept = [decision.fighter(key) for key in dict.fromkeys(command.members)]
    for fighter in decision.roster.fighters:
        if fighter.member.benched != (fighter in kept):
            decision.emit(events.Benched(fighter.key, fighter in kept))
    team = decision.roster.team
    if kept and all(fighter.role.machine and not fighter.is_interred for fighter in team):
        raise Refused.because("Somebody must take the field, and a vehicle alone is not enough.", "squad-size")
    refuse(check_crews(team))
    names = listed(fighter.name for fighter in kept)
    decision.tell(f"{names} will stay at the base." if kept else "Everyone who is fit will take the field.")


def appoint(decision: Decision, command: commands.Appoint) -> None:
    fighter, words = decision.fighter(command.member), decision.pack.words
    if not fighter.role.leads:
        raise Refused.because(f"Only a {words.leader} can be given command.")
    if fighter.member.leader:
        raise Refused.because(f"{fighter.name} commands already.", "stale")
    decision.emit(events.LeaderNamed(fighter.key))
    decision.tell(f"{fighter.name} takes command of the {words.squad}.")
