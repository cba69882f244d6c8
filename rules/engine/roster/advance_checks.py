"""Whether a member could have earned its XP, stats and skills."""

from collections import Counter
from collections.abc import Iterator

from rules.engine.names import counted, listed
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Skill
from rules.engine.problems import Problem
from rules.engine.roster.fighter import Fighter


def thresholds_between(fighter: Fighter, old_xp: int, new_xp: int) -> list[int]:
    return [threshold for threshold in fighter.track if old_xp < threshold <= new_xp]


def names_a_stat(skill: Skill) -> bool:
    return any(isinstance(effect, effects.RaiseMaximum) and effect.stat is None for effect in skill.effects)


def check_advances(fighter: Fighter) -> Iterator[Problem]:
    yield from check_xp(fighter)
    yield from check_maximums(fighter)
    yield from check_skills(fighter)


def check_xp(fighter: Fighter) -> Iterator[Problem]:
    member, start = fighter.member, fighter.unit.starting_xp or 0
    most = max(fighter.track, default=0)
    if not start <= member.xp <= max(most, start):
        rule = f"has from {start} to {most} XP" if fighter.gains_xp else "gains no XP"
        yield Problem("advance-limit", f"{fighter.name} {rule}, so cannot have {member.xp}.", fighter.key, "xp")
    granted = sum(
        min(effect.start, sum(skill.list == effect.list for skill in fighter.learned))
        for effect in fighter.effects(effects.RandomSkills)
    )
    taken = len(member.raised) + len(member.skills) - granted
    earned = len(thresholds_between(fighter, start, member.xp))
    if taken > earned:
        message = f"{fighter.name} has {counted(taken, 'advance')}, but {member.xp} XP has earned {earned}."
        yield Problem("advance-limit", message, fighter.key, "earned", taken - earned)


def check_maximums(fighter: Fighter) -> Iterator[Problem]:
    for stat, raised in Counter(fighter.member.raised).items():
        if (room := fighter.headroom(stat)) < 0:
            message = f"{fighter.name} may raise {stat} {counted(raised + room, 'time')}, not {raised}."
            yield Problem("advance-limit", message, fighter.key, stat, -room)


def check_skills(fighter: Fighter) -> Iterator[Problem]:
    pack = fighter.pack
    for pick, times in Counter(fighter.member.skills).items():
        skill = pack.skills[pick.id]
        subject = f"{pick.id}/{pick.argument}"
        if skill.faction not in (None, fighter.unit.faction):
            message = f"{skill.name} is a skill of {pack.name_of(skill.faction or '')}, not open to {fighter.name}."
            yield Problem("not-allowed", message, fighter.key, subject)
        elif skill.list not in fighter.skill_lists:
            message = f"{skill.name} is a {pack.skill_lists[skill.list].name} skill, a list closed to {fighter.name}."
            yield Problem("not-allowed", message, fighter.key, subject)
        elif skill.only_for and fighter.tags.isdisjoint(skill.only_for):
            message = f"{skill.name} is only for: {listed(map(pack.name_of, skill.only_for), 'or')}."
            yield Problem("not-allowed", message, fighter.key, subject)
        elif names_a_stat(skill) and pick.argument is None:
            message = f"{fighter.name}'s {skill.name} must name a stat, as in '{skill.name}: {pack.ruleset.stats[0]}'."
            yield Problem("missing-choice", message, fighter.key, subject)
        times += fighter.innate.count(skill)
        if times > 1 and (not skill.repeatable or pick.argument):
            name = f"{skill.name}: {pick.argument}" if pick.argument else skill.name
            yield Problem("advance-limit", f"{fighter.name} already has {name}.", fighter.key, subject, times - 1)
