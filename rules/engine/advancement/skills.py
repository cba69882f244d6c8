"""Which skills a member can learn, and learning them."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine import events
from rules.engine.decision import Decision
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Item, Skill
from rules.engine.problems import refuse, worsened
from rules.engine.roster.advance_checks import check_skills, may_learn_from, names_a_stat
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.naming import pick_name
from rules.engine.roster.roster import Roster
from rules.engine.squad import Gear, Pick
from rules.engine.trading.equipping import equip
from rules.engine.trading.stowing import stow_unusable

FACES = 6


def with_skill(roster: Roster, fighter: Fighter, pick: Pick) -> Fighter:
    return roster.resolve(replace(fighter.member, skills=(*fighter.member.skills, pick)))


def learnable(roster: Roster, fighter: Fighter) -> Iterator[Pick]:
    """Yield every skill that the member may choose, once for each stat that it can name."""
    pack, known = roster.pack, list(check_skills(fighter))
    lists = fighter.skill_lists - fighter.closed_skills
    for skill in pack.skills.values():
        is_open = skill.list in lists and not pack.skill_lists[skill.list].random
        if not is_open or skill.free_text or not may_learn_from(fighter, skill):
            continue
        holders = (skill in other.learned for other in roster.fighters)
        if (skill.per_squad is not None and sum(holders) >= skill.per_squad) or items_with(fighter, skill) == []:
            continue
        for argument in pack.ruleset.stats if names_a_stat(skill) else (None,):
            pick = Pick(skill.id, argument)
            if not worsened(known, check_skills(with_skill(roster, fighter, pick))):
                yield pick


def nameable(fighter: Fighter) -> list[Skill]:
    """Return the skills that the member may take under a name of its player's choosing."""
    lists = fighter.skill_lists - fighter.closed_skills
    return [
        s
        for s in fighter.pack.skills.values()
        if s.free_text and s.list in lists and may_learn_from(fighter, s) and not s.banned
    ]


def items_with(fighter: Fighter, skill: Skill) -> list[Item] | None:
    """Return the items of which one is bought along with the skill (F6), or None if it needs none."""
    lists = {effect.list for effect in skill.effects_of(effects.Allowance)}
    if not lists:
        return None
    items = (item for item in fighter.pack.items.values() if item.cost is not None and not item.banned)
    return [i for i in items if i.list in lists and i.faction in (None, fighter.faction) and i not in fighter.items]


def learn(decision: Decision, key: str, pick: Pick, item: str | None = None) -> None:
    pack, learner = decision.pack, decision.fighter(key)
    member = learner.member
    decision.emit(events.SkillsSet(key, (*member.skills, pick)))
    refuse(worsened(check_skills(learner), check_skills(decision.fighter(key))))
    decision.tell(f"{member.name} learned {pick_name(pack, pick)}.")
    if item:
        price = equip(decision, key, Gear(item))
        decision.pay(price)
        decision.tell(f"{member.name} gained {pack.name_of(item)} for {pack.money(price)}.")
    stow_unusable(decision, learner)


def _faces_of(fighter: Fighter, heading: str) -> list[Skill | None]:
    """Return the skill on each face of a D6. A ban leaves its face empty, or to a skill that the club has added."""
    listed = [skill for skill in fighter.pack.skills.values() if skill.list == heading]
    spare = (skill for skill in listed[FACES:] if not skill.banned)
    faces = [next(spare, None) if skill.banned else skill for skill in listed[:FACES]]
    return [*faces, *[None] * (FACES - len(faces))]


def random_lists(fighter: Fighter) -> list[str]:
    """Return the rolled lists that still hold something new for the member."""
    lists = (effect.list for effect in fighter.effects(effects.RandomSkills))
    return [heading for heading in lists if any(s and s not in fighter.learned for s in _faces_of(fighter, heading))]


def roll_skill(decision: Decision, key: str, heading: str, purpose: str) -> None:
    fighter = decision.fighter(key)
    faces, label = _faces_of(fighter, heading), f"{decision.pack.skill_lists[heading].name} for {fighter.name}"
    while True:
        throw = decision.throw(purpose, 1, label, key)
        skill = faces[throw.total - 1]
        if skill and skill not in fighter.learned:
            break
        why = f"{skill.name} is known already" if skill else f"The house rules have nothing on a {throw.total}"
        decision.log(throw, f"{why}, so roll again.")
    decision.log(throw, f"{skill.name}.")
    decision.emit(events.SkillsSet(key, (*fighter.member.skills, Pick(skill.id))))


def roll_starting_skills(decision: Decision, key: str) -> None:
    fighter = decision.fighter(key)
    for effect in fighter.effects(effects.RandomSkills):
        for _ in range(effect.start - sum(skill.list == effect.list for skill in fighter.learned)):
            if effect.list in random_lists(decision.fighter(key)):
                roll_skill(decision, key, effect.list, f"powers/{key}")
