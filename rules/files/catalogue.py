"""A pack as plain data, for other tools."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import asdict

from rules.engine.pack import effects
from rules.engine.pack.catalogue import Entry, Faction, Item, OptionSet, Rule, Skill, Unit, Upgrade
from rules.engine.pack.pack import Pack
from rules.engine.roster.squad_checks import will_serve


def catalogue_of(pack: Pack) -> dict[str, Any]:
    ruleset, items, skills = pack.ruleset, pack.items.values(), pack.skills.values()
    return {
        "id": ruleset.id,
        "name": ruleset.name,
        "credit": ruleset.credit,
        "currency": ruleset.currency,
        "words": asdict(pack.words),
        "starting_funds": ruleset.starting_funds,
        "factions": [_faction(pack, faction) for faction in pack.factions.values()],
        "units": [_unit(pack, unit) for unit in pack.units.values()],
        "items": [
            *(_item(pack, item) for item in items if not pack.lists[item.list].fixed),
            *(_upgrade(upgrade) for upgrade in pack.upgrades.values()),
        ],
        "fixed_items": [_item(pack, item) for item in items if pack.lists[item.list].fixed],
        "skills": [_skill(pack, skill) for skill in skills if not pack.skill_lists[skill.list].random],
        "powers": [_skill(pack, skill) for skill in skills if pack.skill_lists[skill.list].random],
        "injuries": [_entry(injury) for injury in pack.injuries.values()],
        "assets": [{**_entry(asset), "list": asset.list, "cost": asset.cost} for asset in pack.assets.values()],
        "scenarios": [{**_entry(scenario), "objective": scenario.objective} for scenario in pack.scenarios.values()],
        "rulings": dict(pack.rulings),
    }


def _names(entry: Entry | Faction | Unit) -> dict[str, Any]:
    return {"id": entry.id, "name": entry.name, "aliases": list(entry.aliases)}


def _entry(entry: Entry) -> dict[str, Any]:
    return {**_names(entry), "text": entry.text, "rulings": list(entry.rulings)}


def _rules(rules: Iterable[Rule]) -> list[dict[str, Any]]:
    return [{"name": rule.name, "text": rule.text, "rulings": list(rule.rulings)} for rule in rules]


def _options(sets: Iterable[OptionSet]) -> list[dict[str, Any]]:
    return [
        {
            "name": choice.name,
            "required": choice.required,
            "options": [{**_entry(option), "arguments": list(option.arguments)} for option in choice.options],
        }
        for choice in sets
    ]


def _faction_name(pack: Pack, faction: str | None) -> str | None:
    return pack.factions[faction].name if faction else None


def _faction(pack: Pack, faction: Faction) -> dict[str, Any]:
    return {
        **_names(faction),
        "text": faction.text,
        "max_models": faction.max_models,
        "options": _options(faction.options),
        "rules": _rules(pack.rules_of(faction)),
    }


def _unit(pack: Pack, unit: Unit) -> dict[str, Any]:
    employers = [faction.name for faction in pack.factions.values() if _may_hire(pack, faction, unit)]
    return {
        **_names(unit),
        "faction": _faction_name(pack, unit.faction),
        "role": unit.role,
        "cost": unit.cost if unit.for_hire else None,
        "upkeep": unit.upkeep,
        "profile": dict(unit.profile),
        "starting_xp": unit.starting_xp,
        "hired_by": employers if pack.is_mercenary(unit) else None,
        "limit": unit.limit,
        "per_choice": unit.per_choice,
        "restricted": unit.restricted,
        "lists": list(unit.lists),
        "skill_lists": list(unit.skills),
        "fixed": list(unit.fixed),
        "options": _options(unit.options),
        "rules": _rules(pack.rules_of(unit)),
    }


def _may_hire(pack: Pack, faction: Faction, unit: Unit) -> bool:
    """Both the unit and the faction must allow it (H1)."""
    bars = (e for rule in pack.rules_of(faction) for e in rule.effects_of(effects.BarUnits))
    return will_serve(unit, faction.id) and not any(bar.units.accepts(pack.unit_tags(unit)) for bar in bars)


def _item(pack: Pack, item: Item) -> dict[str, Any]:
    return {
        **_entry(item),
        "faction": _faction_name(pack, item.faction),
        "list": item.list,
        "cost": item.cost,
        "rarity": item.rarity,
        "leader_only": item.leader_only,
        "profiles": [{**asdict(profile), "traits": list(profile.traits)} for profile in item.profiles],
    }


def _skill(pack: Pack, skill: Skill) -> dict[str, Any]:
    return {**_entry(skill), "faction": _faction_name(pack, skill.faction), "list": skill.list}


def _upgrade(upgrade: Upgrade) -> dict[str, Any]:
    return {
        **_entry(upgrade),
        "faction": None,
        "list": "upgrade",
        "cost": None,
        "rarity": None,
        "leader_only": upgrade.leader_only,
        "profiles": [],
        "percent": upgrade.percent,
    }
