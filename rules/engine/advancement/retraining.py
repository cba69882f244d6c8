"""Exchanging a skill that a house rule has banned, so that a player can mend the squad and keep the advance."""

from msgspec.structs import replace

from rules.engine import commands, events
from rules.engine.advancement.skills import items_with, learn, learnable, nameable, random_lists, roll_skill
from rules.engine.decision import Decision
from rules.engine.pack.catalogue import Skill
from rules.engine.problems import Refused
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster
from rules.engine.squad import Pick
from rules.engine.trading.stowing import stow_unusable


def banned_skills(fighter: Fighter) -> list[Skill]:
    return [skill for skill in dict.fromkeys(fighter.learned) if skill.banned]


def is_rolled(fighter: Fighter, skill: Skill) -> bool:
    """What was rolled is replaced by a roll, or a ban would let a player pick."""
    return fighter.pack.skill_lists[skill.list].random


def replacements(roster: Roster, fighter: Fighter, banned: Skill) -> list[Pick]:
    """Return what an advance could have given instead, but for skills that come with a purchase."""
    if is_rolled(fighter, banned):
        return []
    learner = roster.resolve(replace(fighter.member, skills=_without(fighter, banned)))
    picks = [*learnable(roster, learner), *(Pick(skill.id) for skill in nameable(learner))]
    return [pick for pick in picks if items_with(learner, roster.pack.skills[pick.id]) is None]


def _without(fighter: Fighter, skill: Skill) -> tuple[Pick, ...]:
    picks = fighter.member.skills
    at = [pick.id for pick in picks].index(skill.id)
    return (*picks[:at], *picks[at + 1 :])


def retrain(decision: Decision, command: commands.Retrain) -> None:
    fighter = decision.fighter(command.member)
    banned = next((skill for skill in banned_skills(fighter) if skill.id == command.banned), None)
    if banned is None:
        raise Refused.because(f"{fighter.name} can exchange only a skill that a house rule has banned.")
    wanted = Pick(command.skill, " ".join((command.argument or "").split()) or None) if command.skill else None
    if wanted:
        is_named = any(skill.id == wanted.id for skill in nameable(fighter))
        if (Pick(wanted.id) if is_named else wanted) not in replacements(decision.roster, fighter, banned):
            raise Refused.because(f"{fighter.name} cannot learn that in place of {banned.name}.")
    decision.emit(events.SkillsSet(fighter.key, _without(fighter, banned)))
    decision.tell(f"{fighter.name} gave up {banned.name}, which a house rule bans.")
    if wanted:
        learn(decision, fighter.key, wanted)
    elif not decision.squad.is_draft and banned.list in random_lists(decision.fighter(fighter.key)):
        roll_skill(decision, fighter.key, banned.list, f"retrain/{fighter.key}/{banned.id}")
    stow_unusable(decision, fighter)
