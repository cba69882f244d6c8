"""Which unit a member has risen to, and how many of a rank a squad may have."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine.names import counted
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Promotion, Quota, Unit
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.rating import squad_rating
from rules.engine.roster.roster import Roster
from rules.engine.squad import Member


def _is_due(step: Promotion, member: Member) -> bool:
    is_carried = any(gear.item == step.item for gear in member.gear)
    return member.xp >= step.from_xp and (is_carried if step.item else step.how == "automatic")


def risen(pack: Pack, member: Member) -> Member:
    """Return the member after every promotion that needs no choice (C19)."""
    # No career is longer than the list of units, whatever circles a club's pack draws.
    for _ in pack.units:
        step = next((step for step in pack.units[member.unit].promotions if _is_due(step, member)), None)
        if step is None:
            break
        member = replace(member, unit=step.to, hired_as=member.hired_as or member.unit)
    return member


def on_offer(fighter: Fighter) -> list[Promotion]:
    """Return the promotions that the member has reached and must choose between."""
    return [step for step in fighter.unit.promotions if step.how == "offered" and fighter.member.xp >= step.from_xp]


def _careers(pack: Pack, member: Member, first: str) -> set[str]:
    """Return every unit that one hired as `first` could be, with the member's XP and gear."""
    reached, frontier = {first}, [first]
    while frontier:
        for step in pack.units[frontier.pop()].promotions:
            has_item = not step.item or any(gear.item == step.item for gear in member.gear)
            if step.to not in reached and member.xp >= step.from_xp and has_item:
                reached.add(step.to)
                frontier.append(step.to)
    return reached


def check_career(fighter: Fighter) -> Iterator[Problem]:
    first, member = fighter.first_unit, fighter.member
    if tombs := fighter.effects(effects.Sarcophagus):
        fits = not fighter.pack.roles[first.role].machine and tombs[0].takes.accepts(fighter.pack.unit_tags(first))
        is_possible = fits or not member.hired_as
    else:
        is_possible = member.unit in _careers(fighter.pack, member, first.id)
    if not is_possible:
        xp = f"{member.xp} {fighter.pack.words.xp}"
        message = f"{fighter.name} cannot have gone from {first.name} to {fighter.unit.name} with {xp} and this gear."
        yield Problem("not-allowed", message, fighter.key, "career")


def allowed_by(roster: Roster, quota: Quota) -> tuple[int, str]:
    """Return how many the quota allows, and what that follows from."""
    figure = roster.models if quota.of == "models" else squad_rating(roster).total
    steps = -(-figure // quota.every) if quota.round_up else figure // quota.every
    noun = "models" if quota.of == "models" else roster.pack.words.rating
    rule = f"each {quota.every} allows {'one more' if quota.plus else 'one'}"
    return max(1, quota.plus + steps), f"{figure} {noun}, and {rule}"


def check_quotas(
    roster: Roster, when: str, unit: Unit | None = None, before: Roster | None = None
) -> Iterator[Problem]:
    """`roster` has the new `unit` already; without one, every quota is checked. `before` sets the limit, if given."""
    pack = roster.pack
    for quota in pack.ruleset.quotas:
        if quota.when != when or (unit and not quota.units.accepts(pack.unit_tags(unit))):
            continue
        taken = sum(f.member.count for f in roster.fighters if quota.units.accepts(pack.unit_tags(f.unit)))
        most, why = allowed_by(before or roster, quota)
        if taken > most:
            message = f"{quota.name}: at most {counted(most, 'model')}, not {taken}. The {pack.words.squad} has {why}."
            yield Problem("unit-limit", message, subject=f"quota/{quota.id}", excess=taken - most)
