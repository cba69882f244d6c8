"""Whether a member could have earned its XP, stats and skills."""

from collections import Counter
from collections.abc import Iterator

from rules.engine.names import counted, fold, listed
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Skill
from rules.engine.problems import Problem
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.option_checks import is_written
from rules.engine.squad import MAX_NAME, Pick


def thresholds_between(fighter: Fighter, old_xp: int, new_xp: int) -> list[int]:
    return [threshold for threshold in fighter.track if old_xp < threshold <= new_xp]


def names_a_stat(skill: Skill) -> bool:
    return any(effect.stat is None for effect in skill.effects_of(effects.RaiseMaximum))


def may_learn_from(fighter: Fighter, skill: Skill) -> bool:
    """Whether the skill is open to all, or is of the faction that the member belongs to."""
    return skill.faction is None or (skill.faction == fighter.faction and not fighter.pack.is_mercenary(fighter.unit))


def check_advances(fighter: Fighter) -> Iterator[Problem]:
    yield from check_xp(fighter)
    yield from check_maximums(fighter)
    yield from check_skills(fighter)


def _last_rolled_for(fighter: Fighter) -> int:
    """Return its XP, less any that lies past a promotion still to be chosen, or past where it stopped (C19, C22)."""
    units, member = fighter.pack.units.values(), fighter.member
    limits = [step.from_xp for step in fighter.unit.promotions if step.how == "offered"]
    for stop in fighter.effects(effects.StopXp):
        ways_in = [step.from_xp for unit in units for step in unit.promotions if step.to == member.unit]
        limits.append(max([stop.at, *ways_in]))
    return min([member.xp, *limits])


def check_xp(fighter: Fighter) -> Iterator[Problem]:
    pack, member, first, xp = fighter.pack, fighter.member, fighter.first_unit, fighter.pack.words.xp
    start, track = first.starting_xp or 0, fighter.track
    if fighter.is_interred:
        track = pack.tables.tracks.get(pack.roles[first.role].track or "", ())
    most = None if track and pack.tables.experience.past_track else max([*track, start])
    if member.xp < start or (most is not None and member.xp > most):
        bounds = f"at least {start}" if most is None else f"from {start} to {most}"
        rule = f"has {bounds} {xp}" if track else f"gains no {xp}"
        yield Problem("advance-limit", f"{fighter.name} {rule}, so cannot have {member.xp}.", fighter.key, "xp")
    granted = sum(
        min(effect.start, sum(skill.list == effect.list for skill in fighter.learned))
        for effect in fighter.effects(effects.RandomSkills)
    )
    taken = len(member.raised) + len(member.skills) - granted
    earned = sum(start < threshold <= _last_rolled_for(fighter) for threshold in track)
    if taken > earned:
        message = f"{fighter.name} has {counted(taken, 'advance')}, but {member.xp} {xp} has earned {earned}."
        yield Problem("advance-limit", message, fighter.key, "earned", taken - earned)


def check_maximums(fighter: Fighter) -> Iterator[Problem]:
    for stat, raised in Counter(fighter.member.raised).items():
        if (room := fighter.headroom(stat)) < 0:
            message = f"{fighter.name} may raise {stat} {counted(raised + room, 'time')}, not {raised}."
            yield Problem("advance-limit", message, fighter.key, stat, -room)


def check_skills(fighter: Fighter) -> Iterator[Problem]:
    pack = fighter.pack
    spellings = {Pick(pick.id, fold(pick.argument or "")): pick for pick in reversed(fighter.member.skills)}
    picks = (spellings[Pick(pick.id, fold(pick.argument or ""))] for pick in fighter.member.skills)
    for pick, times in Counter(picks).items():
        skill = pack.skills[pick.id]
        subject = f"{pick.id}/{pick.argument}"
        if skill.banned:
            yield Problem("not-allowed", f"A house rule bans {skill.name}.", fighter.key, subject)
        elif not may_learn_from(fighter, skill):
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
        elif skill.free_text and not is_written(pick.argument):
            message = f"{fighter.name}'s {skill.name} needs a name, of up to {MAX_NAME} characters."
            yield Problem("missing-choice", message, fighter.key, subject)
        times += fighter.innate.count(skill)
        if times > 1 and (not skill.repeatable or pick.argument):
            name = f"{skill.name}: {pick.argument}" if pick.argument else skill.name
            yield Problem("advance-limit", f"{fighter.name} already has {name}.", fighter.key, subject, times - 1)
