"""Naming a squad and its members, and the order in which they are listed."""

from rules.engine import commands, events
from rules.engine.decision import Decision
from rules.engine.problems import Refused
from rules.engine.squad import MAX_NAME


def checked_name(name: str) -> str:
    name = " ".join(name.replace("\0", "").split())
    if not 0 < len(name) <= MAX_NAME:
        raise Refused.because(f"A name has from 1 to {MAX_NAME} characters; this one has {len(name)}.", "bad-input")
    return name


def rename(decision: Decision, command: commands.Rename) -> None:
    name = checked_name(command.name)
    if command.member is None:
        old = decision.squad.name
        decision.emit(events.Renamed(name))
    else:
        old = decision.squad.member(command.member).name
        decision.emit(events.MemberRenamed(command.member, name))
    decision.tell(f"{old} was renamed {name}.")


def move(decision: Decision, command: commands.Move) -> None:
    fighter = decision.fighter(command.member)
    keys = [other.key for other in decision.roster.fighters]
    place = keys.index(fighter.key) + command.by
    if not 0 <= place < len(keys):
        raise Refused.because(f"{fighter.name} cannot move any further {'up' if command.by < 0 else 'down'}.")
    enlisted = decision.roster.enlisted
    decision.emit(events.Moved(fighter.key, decision.squad.members.index(decision.squad.member(keys[place]))))
    if not decision.squad.is_draft and decision.roster.enlisted != enlisted:
        raise Refused.because(
            f"The first {fighter.unit.name} listed is the squad's own, so these two keep their order."
        )
    decision.tell(f"{fighter.name} was moved {'up' if command.by < 0 else 'down'} the roster.")
