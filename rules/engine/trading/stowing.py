"""Taking gear off a member, with whatever depends on it."""

from collections.abc import Callable

from rules.engine.decision import Decision
from rules.engine.events import GearAdded, GearRemoved
from rules.engine.problems import worsened
from rules.engine.roster.access import check_access
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.gear_checks import check_hands, grip_of, lacks_companion
from rules.engine.roster.prices import gear_name
from rules.engine.squad import Gear


def loose_gear(fighter: Fighter) -> list[Gear]:
    """Return what can be sold, handed on or stolen."""
    return [gear for gear in fighter.member.gear if not fighter.is_bound(gear)]


def orphans(fighter: Fighter) -> list[Gear]:
    """Return the ammunition and modifications whose weapon has gone."""
    return [gear for gear in fighter.member.gear if lacks_companion(fighter, fighter.pack.items[gear.item])]


def stow(decision: Decision, key: str, gear: Gear) -> None:
    count = decision.squad.member(key).count
    decision.emit(GearRemoved(key, gear), *[GearAdded(None, gear)] * count)


def strip(decision: Decision, key: str, takes: Callable[[Gear], bool] = lambda gear: True) -> list[Gear]:
    """Remove and return a member's loose gear, and what was fitted to it."""
    taken = [gear for gear in loose_gear(decision.fighter(key)) if takes(gear)]
    decision.emit(*(GearRemoved(key, gear) for gear in taken))
    fitted = orphans(decision.fighter(key))
    decision.emit(*(GearRemoved(key, gear) for gear in fitted))
    return taken + fitted


def _unusable(fighter: Fighter, before: Fighter) -> Gear | None:
    loose = loose_gear(fighter)
    unusable = [gear for gear in loose if any(check_access(fighter, gear)) and not any(check_access(before, gear))]
    unusable += orphans(fighter)
    if not unusable and worsened(check_hands(before), check_hands(fighter)):
        grips = {gear: grip_of(fighter, fighter.pack.items[gear.item]) for gear in reversed(loose)}
        unusable = sorted((gear for gear in grips if grips[gear] != "none"), key=lambda gear: grips[gear] == "one")
    return unusable[0] if unusable else None


def stow_unusable(decision: Decision, before: Fighter) -> None:
    """Move to the stash what a member could carry `before` an injury or a skill, and now cannot.

    What broke the rules already was an organiser's gift, and stays.
    """
    while gear := _unusable(fighter := decision.fighter(before.key), before):
        stow(decision, fighter.key, gear)
        decision.tell(f"{fighter.name} can no longer use {gear_name(decision.pack, gear)}, which went to the stash.")
