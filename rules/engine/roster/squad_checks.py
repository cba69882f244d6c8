"""Whether the members make a legal squad together."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from rules.engine.names import counted, listed
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Role, Unit
from rules.engine.problems import Problem
from rules.engine.roster.access import check_supply
from rules.engine.roster.base_checks import check_opened
from rules.engine.roster.crews import check_transport, crew_of
from rules.engine.roster.prices import squad_cost
from rules.engine.roster.ranks import check_quotas
from rules.engine.roster.roster import Roster


def has_minimums(roster: Roster) -> bool:
    return roster.pack.ruleset.minimums_last or roster.squad.is_founding


def check_size(roster: Roster) -> Iterator[Problem]:
    ruleset, most, squad = roster.pack.ruleset, roster.faction.max_models, roster.pack.words.squad
    models = sum(f.member.count for f in roster.fighters if not (f.role.hired or f.role.machine))
    crew = sum(map(crew_of, roster.fighters)) if ruleset.needs_transport and ruleset.crew_on_top else 0
    if models < (least := ruleset.min_models + crew) and has_minimums(roster):
        aside = f" ({ruleset.min_models} to fight and {crew} as crew)" if crew else ""
        outside = sorted({f.unit.name for f in roster.fighters if f.role.hired or f.role.machine})
        besides = f" besides {listed(outside)}" if outside else ""
        message = f"Hire {counted(least - models, 'more model')}. A {squad} needs at least {least}{aside}; "
        message += f"this one has {models}{besides}."
        yield Problem("squad-size", message, subject="least", excess=least - models, shortfall=True)
    if most is not None and roster.size > most:
        message = f"{roster.faction.name} may field at most {most} models; this {squad} counts {roster.size:g}."
        yield Problem("squad-size", message, subject="most", excess=roster.size - most)


def _choices_by_unit(roster: Roster, role: Role | None = None) -> dict[str, int]:
    """Count choices, not models: some units come two to a choice (W13)."""
    models = Counter[str]()
    for fighter in roster.fighters:
        if role in (None, fighter.role) and fighter.key not in roster.enlisted:
            models[fighter.unit.id] += fighter.member.count
    return {unit: ceil(count / roster.pack.units[unit].per_choice) for unit, count in models.items()}


def choices_in(roster: Roster, role: Role) -> int:
    enlisted = sum(effect.choices for effect in roster.enlisted.values() if effect.role == role.id)
    return enlisted + sum(_choices_by_unit(roster, role).values())


def most_of(roster: Roster, role: Role) -> int | None:
    """A new squad has one of the role that leads, however many it may come to have (C7)."""
    most = roster.faction.role_maximums.get(role.id, role.most)
    return 1 if most is None and role.leads and roster.squad.is_founding else most


def shortfall_in(roster: Roster, role: Role) -> int:
    """Return how many more models the role needs."""
    if (role.leads and roster.leader) or not has_minimums(roster):
        return 0
    models = sum(f.member.count for f in roster.fighters if f.role is role and f.unit.fills_minimum)
    return max(0, role.least - models)


def check_roles(roster: Roster) -> Iterator[Problem]:
    squad = roster.pack.words.squad
    for role in roster.pack.roles.values():
        if missing := shortfall_in(roster, role):
            outside = {f.unit.name for f in roster.fighters if f.role is role and not f.unit.fills_minimum}
            aside = f", as {listed(sorted(outside))} do not count" if outside else ""
            wanted = counted(role.least, role.name, role.plural)
            if role.group > 1 and role.least > 1:
                wanted = f"{role.least} {role.name} models, in one group or several"
            message = f"A {squad} needs {wanted}; this one has {role.least - missing}{aside}."
            yield Problem("role-limit", message, subject=f"{role.id}/least", excess=missing, shortfall=True)
        most = most_of(roster, role)
        if most is not None and (taken := choices_in(roster, role)) > most:
            message = f"At most {counted(most, f'{role.name} choice')}; this {squad} would fill {taken}."
            yield Problem("role-limit", message, subject=role.id, excess=taken - most)


def check_units(roster: Roster) -> Iterator[Problem]:
    squad = roster.pack.words.squad
    for key, taken in _choices_by_unit(roster).items():
        unit = roster.pack.units[key]
        if unit.limit is not None and taken > unit.limit:
            models = sum(f.member.count for f in roster.fighters if f.unit is unit and f.key not in roster.enlisted)
            message = f"At most {unit.limit * unit.per_choice} of {unit.name}; this {squad} would have {models}."
            yield Problem("unit-limit", message, subject=key, excess=taken - unit.limit)
    bars = roster.rules(effects.BarUnits)
    for fighter in roster.fighters:
        unit, count = fighter.unit, fighter.member.count
        if count > fighter.role.group:
            rule = f"A group has at most {fighter.role.group} models"
            if fighter.role.group == 1:
                rule = f"Each {unit.name} is a member of its own"
            message = f"{rule}; {fighter.name} would have {count}."
            yield Problem("unit-limit", message, fighter.key, excess=count - fighter.role.group)
        if unit.banned:
            yield Problem("not-allowed", f"A house rule bans {unit.name}.", fighter.key, unit.id)
        elif not (unit.for_hire or fighter.member.hired_as):
            yield Problem("not-allowed", f"{unit.name} is reached by promotion, and never hired.", fighter.key, unit.id)
        elif not (will_serve(unit, roster.faction.id) and will_serve(fighter.first_unit, roster.faction.id)):
            yield Problem("not-allowed", f"{roster.faction.name} cannot hire {unit.name}.", fighter.key, unit.id)
        elif barring := next((rule for rule, bar in bars if bar.units.accepts(fighter.tags)), None):
            message = f"{barring.name} bars this {squad} from hiring {unit.name}."
            yield Problem("not-allowed", message, fighter.key, unit.id)
        if unit.follows and all(other.unit.id != unit.follows for other in roster.fighters):
            message = f"{unit.name} serves only beside a {roster.pack.name_of(unit.follows)}."
            yield Problem("not-yet", message, fighter.key, unit.follows)


def will_serve(unit: Unit, faction: str) -> bool:
    """Whether the unit's own entry lets it join the faction."""
    if unit.faction:
        return unit.faction == faction
    return faction not in unit.refuses and (not unit.hired_by or faction in unit.hired_by)


def check_squad_limits(roster: Roster) -> Iterator[Problem]:
    pack = roster.pack
    held = Counter(gear.item for gear in roster.squad.stash)
    for fighter in roster.fighters:
        for gear in fighter.member.gear:
            held[gear.item] += fighter.member.count
    for key, copies in held.items():
        if (most := pack.items[key].per_squad) is not None and copies > most:
            message = f"A {pack.words.squad} may have {most} of {pack.items[key].name}; this one would have {copies}."
            yield Problem("item-limit", message, subject=key, excess=copies - most)
    for skill, holders in Counter(skill for fighter in roster.fighters for skill in fighter.learned).items():
        if skill.per_squad is not None and holders > skill.per_squad:
            few = counted(skill.per_squad, "member")
            message = f"Only {few} of a {pack.words.squad} may learn {skill.name}, not {holders}."
            yield Problem("advance-limit", message, subject=skill.id, excess=holders - skill.per_squad)


def check_restricted(roster: Roster) -> Iterator[Problem]:
    for fighter in roster.fighters:
        if fighter.unit.restricted and not roster.squad.battles:
            message = f"{fighter.unit.name} is Restricted: the {roster.pack.words.squad} must fight one battle first."
            yield Problem("not-yet", message, fighter.key, "restricted")


def check_founding(roster: Roster) -> Iterator[Problem]:
    """What applies only to a squad that is being bought from nothing."""
    squad, money, words = roster.squad, roster.pack.money, roster.pack.words
    if (cost := squad_cost(roster).total) > squad.budget:
        # Also said of a purchase that has not been made, so it must be true of both.
        message = f"{money(cost - squad.budget)} short: that is {money(cost)} in all, "
        message += f"and the budget is {money(squad.budget)}."
        yield Problem("over-budget", message, excess=cost - squad.budget)
    if squad.shards:
        yield Problem("not-yet", f"A {words.squad} finds shards only after a battle.", subject="shards")
    if squad.ruins:
        yield Problem("not-yet", f"A new {words.squad} has no ruins.", subject="ruins")
    yield from check_transport(roster)
    yield from check_quotas(roster, "hiring")
    for key in dict.fromkeys(squad.assets):
        yield from check_opened(roster, roster.pack.assets[key])
    for fighter in roster.fighters:
        member = fighter.member
        yield from check_opened(roster, fighter.unit, fighter.key)
        for item in dict.fromkeys(fighter.items):
            yield from check_supply(roster, fighter, item)
        chosen = any(not roster.pack.skill_lists[skill.list].random for skill in fighter.learned)
        hurt = member.injuries or member.wounds_lost or member.broken or member.misses or member.status != "active"
        if member.xp > (fighter.unit.starting_xp or 0) or chosen or hurt or member.hired_as:
            message = f"{fighter.name} has {words.xp}, skills or injuries that only fighting battles can give."
            yield Problem("not-yet", message, fighter.key, "veteran")
