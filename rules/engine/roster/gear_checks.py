"""Whether one model can carry all that it has been given."""

from collections import Counter
from collections.abc import Iterator

from rules.engine.names import counted, listed
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Grip, Item
from rules.engine.pack.pack import WEAPON
from rules.engine.problems import Problem
from rules.engine.roster.access import check_access
from rules.engine.roster.fighter import Fighter


def check_gear(fighter: Fighter) -> Iterator[Problem]:
    for gear in dict.fromkeys(fighter.member.gear):
        yield from check_access(fighter, gear)
    yield from check_hands(fighter)
    yield from check_copies(fighter)
    yield from check_limits(fighter)
    yield from check_allowances(fighter)
    yield from check_companions(fighter)
    yield from check_requirements(fighter)


def grip_of(fighter: Fighter, item: Item) -> Grip:
    grip = item.hands or fighter.pack.lists[item.list].hands
    if grip != "none" and any(fighter.matches(e.items, item) for e in fighter.effects(effects.OneHanded)):
        return "one"
    return grip


def is_weapon(fighter: Fighter, item: Item) -> bool:
    return grip_of(fighter, item) != "none" or WEAPON in fighter.pack.item_tags[item.id]


def check_hands(fighter: Fighter) -> Iterator[Problem]:
    """One two-handed weapon, two one-handed, or one one-handed and one Basic (W20)."""
    held = [(item, grip) for item in fighter.items if (grip := grip_of(fighter, item)) != "none"]
    if fighter.pack.ruleset.free_item_hand and fighter.free_item and all(grip != "two" for _, grip in held):
        held.append((fighter.free_item, "one"))
    room = fighter.pack.ruleset.hands + sum(effect.by for effect in fighter.effects(effects.Hands))
    needed = sum(2 if grip == "two" else 1 for _, grip in held)
    large = sum(grip != "one" for _, grip in held)
    excess = max(needed - room, large - (1 if room >= 2 else 0))
    if excess > 0:
        if room >= 2:
            spare = f", and {room - 2} more one-handed" if room > 2 else ""
            rule = f"one two-handed weapon, two one-handed, or one one-handed and one Basic{spare}"
        else:
            rule = counted(max(room, 0), "one-handed weapon")
        names = listed(item.name for item, _ in held)
        yield Problem("hands", f"{fighter.name} cannot hold {names}: the limit is {rule}.", fighter.key, excess=excess)


def check_copies(fighter: Fighter) -> Iterator[Problem]:
    # Fixed equipment counts by name, since a unit may come with another armoury's row of the same item.
    issued = Counter(item.name.casefold() for item in fighter.fixed)
    if fighter.free_item and not fighter.free_item.cost:
        issued[fighter.free_item.name.casefold()] += 1
    for item, bought in Counter(fighter.items).items():
        most = item.per_model or fighter.pack.lists[item.list].per_model
        copies = bought + issued[item.name.casefold()]
        if most is not None and copies > most:
            message = f"A model may have {most} of {item.name}; {fighter.name} would have {copies}."
            yield Problem("item-limit", message, fighter.key, item.id, copies - most)


def check_limits(fighter: Fighter, *, when_buying: bool = False) -> Iterator[Problem]:
    for rule, limit in (pair for pair in fighter.rules(effects.LimitItems) if pair[1].when_buying == when_buying):
        chosen = [item.name for item in (*fighter.fixed, *fighter.items) if fighter.matches(limit.items, item)]
        # A purchase is judged against what was carried before it, so that swapping fixed equipment adds nothing.
        if len(chosen) > limit.most and (when_buying or any(fighter.matches(limit.items, i) for i in fighter.items)):
            allowed = f"may have only {limit.most} of" if limit.most else "has no use for"
            message = f"{fighter.name} {allowed} {listed(chosen)} ({rule.name})."
            yield Problem("item-limit", message, fighter.key, repr(limit.items), len(chosen) - limit.most)


def check_allowances(fighter: Fighter) -> Iterator[Problem]:
    for heading, allowed in Counter(effect.list for effect in fighter.effects(effects.Allowance)).items():
        taken = sum(item.list == heading for item in fighter.items)
        if taken > allowed and heading not in fighter.lists:
            name = fighter.pack.lists[heading].name
            message = f"{fighter.name} may take {allowed} from the {name} list, not {taken}."
            yield Problem("item-limit", message, fighter.key, heading, taken - allowed)


def lacks_companion(fighter: Fighter, item: Item) -> bool:
    carried = (fighter.pack.item_tags[other.id] for other in (*fighter.fixed, *fighter.items))
    return bool(item.needs_item) and all(tags.isdisjoint(item.needs_item) for tags in carried)


def check_companions(fighter: Fighter) -> Iterator[Problem]:
    for item in dict.fromkeys(fighter.items):
        if lacks_companion(fighter, item):
            wanted = listed(dict.fromkeys(map(fighter.pack.name_of, item.needs_item)), "or")
            message = f"{item.name} is of no use to {fighter.name} without: {wanted}."
            yield Problem("not-allowed", message, fighter.key, f"{item.id}/companion")


def check_requirements(fighter: Fighter) -> Iterator[Problem]:
    for rule, required in fighter.rules(effects.RequireItem):
        if not any(fighter.matches(required.items, item) for item in (*fighter.fixed, *fighter.items)):
            wanted = listed((_describe(fighter, tag) for tag in required.items.tags), "or")
            message = f"{fighter.name} must take {wanted} ({rule.name})."
            yield Problem("missing-choice", message, fighter.key, rule.name, shortfall=True)


def _describe(fighter: Fighter, tag: str) -> str:
    name = fighter.pack.name_of(tag)
    return f"one item from the {name} list" if tag in fighter.pack.lists else name
