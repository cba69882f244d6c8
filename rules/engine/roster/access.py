"""Which items a member may take at all, and how rare they are for it."""

from collections.abc import Iterator

from rules.engine.names import listed
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Item
from rules.engine.pack.pack import LEADER, armoury_of
from rules.engine.problems import Problem
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster
from rules.engine.squad import Gear


def _problem(fighter: Fighter, item: Item, message: str, code: str = "not-allowed") -> Problem:
    return Problem(code, message, fighter.key, item.id)


def _openings(fighter: Fighter, item: Item) -> list[effects.OpenItems]:
    return [effect for effect in fighter.effects(effects.OpenItems) if fighter.matches(effect.items, item)]


def _trade_routes(fighter: Fighter, item: Item) -> list[effects.OpenArmouries]:
    if item.list not in fighter.lists:
        return []
    return [effect for effect in fighter.effects(effects.OpenArmouries) if fighter.matches(effect.items, item)]


def is_within_reach(fighter: Fighter, item: Item) -> bool:
    """Whether the item's armoury is one that the member can draw on."""
    return armoury_of(item, fighter.faction) != "foreign" or bool(
        _openings(fighter, item) or _trade_routes(fighter, item)
    )


def check_access(fighter: Fighter, gear: Gear) -> Iterator[Problem]:
    """Yield the first reason why the member may not use this gear, whatever else it carries."""
    item = fighter.pack.items[gear.item]
    reasons = (*_check_bars(fighter, item), *_check_list(fighter, item), *_check_marks(fighter, item, gear))
    yield from sorted(reasons, key=lambda problem: problem.code == "not-yet")[:1]


def _check_bars(fighter: Fighter, item: Item) -> Iterator[Problem]:
    if item.banned:
        yield _problem(fighter, item, f"A house rule bans {item.name}.")
    for rule, bar in fighter.bars:
        if not fighter.matches(bar.items, item):
            continue
        if bar.below_xp:
            message = (
                f"{item.name} needs {bar.below_xp} {fighter.pack.words.xp}; {fighter.name} has {fighter.member.xp}."
            )
            yield _problem(fighter, item, message, "not-yet")
        else:
            yield _problem(fighter, item, f"{rule.name} bars {fighter.name} from taking {item.name}.")


def _check_list(fighter: Fighter, item: Item) -> Iterator[Problem]:
    pack = fighter.pack
    if _openings(fighter, item):
        return
    heading = pack.lists[item.list]
    if item.cost is None:
        yield _problem(fighter, item, f"{item.name} is not for sale: these rules give it no price.")
    elif not is_within_reach(fighter, item):
        owner = pack.factions[item.faction or ""].name
        yield _problem(fighter, item, f"{item.name} is from the {owner} armoury, which is closed to {fighter.name}.")
    elif item.list in fighter.lists or any(e.list == item.list for e in fighter.effects(effects.Allowance)):
        return
    elif later := [(r, e) for r, e in fighter.rules(effects.OpenList, any_xp=True) if e.list == item.list]:
        rule, effect = later[0]
        message = (
            f"{item.name} is on the {heading.name} list, which {rule.name} opens at {effect.from_xp} {pack.words.xp}; "
            f"{fighter.name} has {fighter.member.xp}."
        )
        yield _problem(fighter, item, message, "not-yet")
    elif heading.heroes_only and not fighter.role.hero:
        message = f"{heading.name} are for {pack.words.heroes} only, so {fighter.name} cannot take {item.name}."
        yield _problem(fighter, item, message)
    else:
        yield _problem(fighter, item, f"{item.name} is on the {heading.name} list, which is closed to {fighter.name}.")


def _check_marks(fighter: Fighter, item: Item, gear: Gear) -> Iterator[Problem]:
    pack, leader = fighter.pack, fighter.pack.words.leader
    privileged = LEADER in fighter.tags or any(
        fighter.matches(effect.items, item) for effect in fighter.effects(effects.LeaderGear)
    )
    if item.leader_only and not privileged:
        yield _problem(fighter, item, f"{item.name} is for the {leader} only, and {fighter.name} does not lead.")
    if item.only_for and fighter.tags.isdisjoint(item.only_for):
        yield _problem(fighter, item, f"{item.name} is only for: {listed(map(pack.name_of, item.only_for), 'or')}.")
    if gear.upgrade:
        upgrade = pack.upgrades[gear.upgrade]
        if not fighter.matches(upgrade.items, item):
            yield _problem(fighter, item, f"{item.name} cannot be {upgrade.prefix}.")
        elif upgrade.leader_only and not privileged:
            message = f"A {upgrade.name} is for the {leader} only, and {fighter.name} does not lead."
            yield _problem(fighter, item, message)


def check_supply(roster: Roster, fighter: Fighter, item: Item) -> Iterator[Problem]:
    """Yield why an item that the member may use cannot be bought for it. These apply only when buying."""
    pack, rivals = roster.pack, roster.squad.rivals
    if item.needs_member and all(other.unit.id != item.needs_member for other in roster.present):
        message = f"{item.name} needs a {pack.name_of(item.needs_member)} in the {pack.words.squad}."
        yield _problem(fighter, item, message, "not-yet")
    if roster.squad.is_founding and not pack.ruleset.founds_with_rare and (rare := rarity_for(roster, fighter, item)):
        message = f"{item.name} is Rare {rare}, and a new {pack.words.squad} buys only common items."
        yield _problem(fighter, item, message, "not-yet")
    if armoury_of(item, fighter.faction) != "foreign" or any(effect.buy for effect in _openings(fighter, item)):
        return
    routes = _trade_routes(fighter, item)
    if not routes and _openings(fighter, item):
        yield _problem(fighter, item, f"{fighter.name} may use a captured {item.name}, but cannot buy one.")
    elif routes and rivals is not None and item.faction not in rivals and all(r.rivals_only for r in routes):
        owner = pack.factions[item.faction or ""].name
        yield _problem(fighter, item, f"{item.name} comes from {owner}, who have no squad in this campaign.")


def rarity_for(roster: Roster, fighter: Fighter, item: Item) -> int | None:
    """Return what a search must roll to find the item for this member, or None if it is common."""
    if any(fighter.matches(effect.items, item) for _, effect in roster.rules(effects.MakeCommon)):
        return None
    if armoury_of(item, fighter.faction) != "foreign":
        return item.rarity
    for rule in roster.pack.rules_of(roster.pack.factions[item.faction or ""]):
        if for_outsiders := rule.effects_of(effects.OutsiderRarity):
            return for_outsiders[0].rarity
    rarities = [
        (item.rarity or route.common_as or 0) + route.rarity_plus for route in _trade_routes(fighter, item)
    ] or [item.rarity or 0]
    return min(rarities) or None
