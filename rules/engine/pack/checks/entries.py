"""Units, skills and assets that are well formed, and that the engine still could not play."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import prod

from rules.engine.names import listed, suggest
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Faction, Rule, Unit
from rules.engine.pack.checks.mistakes import Mistake, Place, option_sets_in, rules_in
from rules.engine.pack.match import Match
from rules.engine.pack.pack import Pack

# The builder prices each way of hiring a unit whenever it shows the unit.
MAX_WAYS = 100
MAX_REQUIREMENTS = 10
FACES = 6


def check_entries(pack: Pack) -> Iterator[Mistake]:
    for unit in pack.units.values():
        yield from _check_unit(pack, unit)
        yield from _check_promotions(pack, unit)
    yield from _check_ways(pack)
    for place, choice in option_sets_in(pack):
        if not choice.options:
            yield Mistake(place, f"{choice.name} has nothing to choose from. Give it some options.")
    yield from _check_rolled_skills(pack)
    for key in _in_circles({key: [step.to for step in unit.promotions] for key, unit in pack.units.items()}):
        message = f"The promotions of {key} lead back to it. Remove one, so that every career ends."
        yield Mistake(("units", key, "promotions"), message)
    for key in _in_circles({key: [asset.needs] for key, asset in pack.assets.items() if asset.needs}):
        yield Mistake(("assets", key, "needs"), f"{key} needs itself in the end, so it could never be built.")


def _check_unit(pack: Pack, unit: Unit) -> Iterator[Mistake]:
    place, stats = ("units", unit.id), pack.ruleset.stats
    lacking = [stat for stat in stats if stat not in unit.profile]
    unknown = [stat for stat in unit.profile if stat not in stats]
    for stat in unknown:
        message = f"{unit.id} has a stat '{stat[:60]}', which this book does not.{suggest(stat, lacking or stats)}"
        yield Mistake((*place, "profile", stat), message)
    if len(lacking) > len(unknown):
        message = f"{unit.id} needs a profile of {', '.join(stats)}. Add {listed(lacking)}, with null for a dash."
        yield Mistake((*place, "profile"), message)
    elif not unknown and tuple(unit.profile) != stats:
        yield Mistake((*place, "profile"), f"{unit.id} needs a profile of {', '.join(stats)}, in that order.")
    if unit.starting_xp is not None and unit.maximums is None:
        rows = listed(pack.tables.maximums, "or")
        yield Mistake((*place, "maximums"), f"{unit.id} gains XP, so it needs a row of maximums: {rows}.")


def _check_promotions(pack: Pack, unit: Unit) -> Iterator[Mistake]:
    for at, step in enumerate(unit.promotions):
        if (higher := pack.units.get(step.to)) is None:
            continue
        place = ("units", unit.id, "promotions", at)
        if unit.starting_xp is not None and higher.starting_xp is None:
            yield Mistake(place, f"{unit.id} gains XP and is promoted to {higher.id}, which needs a starting_xp too.")
        if unit.faction and higher.faction not in (None, unit.faction):
            yield Mistake(place, f"{unit.id} is promoted to {higher.id}, a unit of another faction.")


def _in_circles(leads_to: Mapping[str, Sequence[str]]) -> Iterator[str]:
    for start in leads_to:
        reached, frontier = set[str](), [start]
        while frontier and start not in reached:
            onward = set(leads_to.get(frontier.pop(), ())) - reached
            reached |= onward
            frontier += onward
        if start in reached:
            yield start


def _check_ways(pack: Pack) -> Iterator[Mistake]:
    """Bound the compulsory choices of a recruit, which multiply, by every rule that could reach it."""

    @cache
    def fitting(match: Match) -> Counter[str | None]:
        selected = (key for key, tags in pack.item_tags.items() if match.accepts(tags, *match.armoury[:1]))
        return Counter(pack.items[key].faction for key in selected)

    shared = {key: _requirements(pack, faction) for key, faction in pack.factions.items()}
    base = [e for asset in pack.assets.values() for e in asset.effects_of(effects.RequireItem)]
    for unit in (unit for unit in pack.units.values() if unit.role in pack.roles):
        picks = prod(sum(len(o.arguments) or 1 for o in choice.options) for choice in unit.options if choice.required)
        own, others = _requirements(pack, unit), (pack.units.keys() | pack.roles.keys()) - pack.unit_tags(unit)
        for faction in (key for key in shared if unit.faction in (None, key)):
            wanted = [e.items for e in (*own, *base, *shared[faction]) if not (e.who and others.issuperset(e.who))]
            choices = (max(1, fitting(match)[None] + fitting(match)[faction]) for match in wanted)
            if len(wanted) > MAX_REQUIREMENTS or picks * prod(choices) > MAX_WAYS:
                message = f"{unit.id}'s compulsory options and items combine in too many ways. Keep to {MAX_WAYS}."
                yield Mistake(("units", unit.id), message)
                break


def _requirements(pack: Pack, owner: Unit | Faction) -> list[effects.RequireItem]:
    found: list[Rule | None] = [pack.traits.get(rule) if isinstance(rule, str) else rule for rule in owner.rules]
    if isinstance(owner, Unit):
        found += map(pack.items.get, owner.fixed)
    else:
        found += (option for choice in owner.options for option in choice.options)
    held = [effect for rule in found if rule for effect in rule.effects]
    for kind, index, field in ((effects.IssueItem, pack.items, "item"), (effects.KnowSkill, pack.skills, "skill")):
        lent = [index.get(getattr(effect, field)) for effect in held if isinstance(effect, kind)]
        held += (effect for rule in lent if rule for effect in rule.effects)
    return [effect for effect in held if isinstance(effect, effects.RequireItem)]


def _check_rolled_skills(pack: Pack) -> Iterator[Mistake]:
    """A known skill is rolled again, so one that the die cannot reach would be rolled for without end."""
    rolled = {
        key: [skill for skill in pack.skills.values() if skill.list == key and not skill.banned]
        for key, heading in pack.skill_lists.items()
        if heading.random
    }
    for key, skills in rolled.items():
        rule = f"The {pack.skill_lists[key].name} list is rolled on a D6"
        for position, skill in enumerate(skills):
            place: Place = ("skills", skill.id, "list")
            if position >= FACES:
                yield Mistake(place, f"{rule}, and has no room for {skill.name}. Ban one of its six first.")
            elif skill.faction or skill.only_for or skill.free_text or skill.per_squad is not None:
                yield Mistake(place, f"{rule} by anyone, so {skill.name} cannot be limited, or named by its player.")
    emptied = set[str]()
    for place, holder in rules_in(pack):
        for at, effect in enumerate(holder.effects):
            if not isinstance(effect, effects.RandomSkills) or effect.list not in pack.skill_lists:
                continue
            opening = f"{holder.name} rolls on the {pack.skill_lists[effect.list].name} list"
            if effect.list not in rolled:
                others = f"Use {listed(rolled, 'or')}." if rolled else "This book has none that is rolled."
                yield Mistake((*place, "effects", at, "list"), f"{opening}, whose skills are chosen. {others}")
            elif not rolled[effect.list] and effect.list not in emptied:
                emptied.add(effect.list)
                yield Mistake(("banned", "skills"), f"{opening}, which has no skill left. Keep at least one.")
