"""Bans, prices, profiles, additions, and whatever else differs among the things that a pack lists."""

from collections.abc import Iterator
from typing import Any

from rules.engine.pack.catalogue import Faction, Rule, Unit
from rules.engine.pack.differences.fields import Difference, capitalised, changed, stated, worded
from rules.engine.pack.pack import Pack

TOPICS = ("Bans", "Prices", "Profiles", "Additions", "Rewritten", "Dropped")
KINDS = {
    "factions": "faction",
    "units": "unit",
    "items": "item",
    "upgrades": "upgrade",
    "skills": "skill",
    "traits": "rule",
    "injuries": "injury",
    "assets": "part of a base",
    "scenarios": "scenario",
}


def catalogue_differences(old: Pack, new: Pack) -> list[Difference]:
    found: list[Difference] = []
    for kind, noun in (KINDS | {"factions": new.words.faction}).items():
        before, after = getattr(old, kind), getattr(new, kind)
        for key, entry in after.items():
            if key not in before:
                found.append(_addition(new, entry, noun, f"{kind}/{key}"))
            elif entry != before[key]:
                found += _changes(old, before[key], new, entry, f"{kind}/{key}")
        for key in (key for key in before if key not in after):
            text = f"{full_name(old, before[key])} is no longer in the rules."
            found.append(Difference("Dropped", text, place=f"{kind}/{key}"))
    return sorted(found, key=lambda difference: TOPICS.index(difference.topic))


def full_name(pack: Pack, entry: Any) -> str:
    """Several armouries may have an item of one name, so a faction's own says whose it is."""
    owner = pack.factions.get(getattr(entry, "faction", None) or "")
    return f"{entry.name} ({owner.name})" if owner else str(entry.name)


def _changes(old: Pack, was: Any, new: Pack, now: Any, place: str) -> Iterator[Difference]:
    name = full_name(new, now)
    if getattr(was, "banned", False) != getattr(now, "banned", False):
        yield Difference("Bans", f"{name} is {'' if now.banned else 'no longer '}banned.", place=f"banned/{place}")
    if getattr(was, "cost", None) != getattr(now, "cost", None):
        if now.cost is None:
            price = f"is no longer for sale. It cost {old.money(was.cost)}"
        elif was.cost is None:
            price = f"is for sale, at {new.money(now.cost)}"
        else:
            price = f"costs {new.money(now.cost)}, not {old.money(was.cost)}"
        yield Difference("Prices", f"{name} {price}.", place=f"prices/{place}")
    if isinstance(now, Unit) and was.profile != now.profile:
        stats = (stat for stat in was.profile | now.profile if was.profile.get(stat) != now.profile.get(stat))
        moves = "; ".join(f"{stat} {_stat(now, stat)}, not {_stat(was, stat)}" for stat in stats)
        yield Difference("Profiles", f"{name} has {moves}.", place=f"profiles/{now.id}")
    if rest := tuple(map(capitalised, changed(old, was, new, now, skip=("banned", "cost", "profile")))):
        yield Difference("Rewritten", f"{name} has changed.", rest, place)


def _stat(unit: Unit, stat: str) -> str:
    value = unit.profile.get(stat)
    return "-" if value is None else str(value)


def _addition(pack: Pack, entry: Any, noun: str, place: str) -> Difference:
    cost = getattr(entry, "cost", None)
    price = "" if cost is None else f", at {pack.money(cost)}"
    banned = " It is banned." if getattr(entry, "banned", False) else ""
    told = ("id", "name", "faction", "cost", "banned", "text", "rules", "rulings", "list")
    details = [entry.text] if getattr(entry, "text", "") else []
    if heading := getattr(entry, "list", ""):
        lists = pack.lists if noun == "item" else pack.skill_lists if noun == "skill" else pack.asset_lists
        details.append(f"List: {lists[heading].name}")
    details += (f"{capitalised(label)}: {value}" for label, value in stated(pack, entry, skip=told))
    if isinstance(entry, Unit | Faction):
        details += (_rule(pack, rule) for rule in pack.rules_of(entry))
    return Difference("Additions", f"{full_name(pack, entry)} is a new {noun}{price}.{banned}", tuple(details), place)


def _rule(pack: Pack, rule: Rule) -> str:
    effects = f"Enforced: {worded(pack, rule.effects)}." if rule.effects else ""
    return " ".join(filter(None, [f"{rule.name}.", rule.text, effects]))
