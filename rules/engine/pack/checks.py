"""Finds what a schema cannot: repeated ids, and references to things that a pack does not have."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator

from rules.engine.pack import effects
from rules.engine.pack.catalogue import Faction, Rule, Unit
from rules.engine.pack.pack import LEADER, Identified, Pack
from rules.engine.pack.tables import InjuryRow


def check_pack(pack: Pack) -> Iterator[str]:
    """Yield a sentence for each mistake in the pack."""
    yield from _check_ids(pack)
    tags = _known_tags(pack)
    yield from _check_units(pack)
    yield from _check_items_and_skills(pack, tags)
    yield from _check_tables(pack)
    for rule in _all_rules(pack):
        yield from _dangling(rule.name, "ruling", rule.rulings, pack.rulings)
        for effect in rule.effects:
            yield from _check_effect(pack, rule.name, effect, tags)


def _dangling(owner: str, what: str, wanted: Iterable[str | None], known: Container[str]) -> Iterator[str]:
    for name in wanted:
        if name is not None and name not in known:
            yield f"{owner} names the {what} '{name}', which the pack does not have."


def _owners(pack: Pack) -> list[Faction | Unit]:
    return [*pack.compiled.factions, *pack.compiled.units]


def _all_rules(pack: Pack) -> list[Rule]:
    stored = pack.compiled
    return [
        *stored.ruleset.rules,
        *stored.items,
        *stored.upgrades,
        *stored.skills,
        *stored.traits,
        *stored.injuries,
        *stored.assets,
        *stored.scenarios,
        *pack.options.values(),
        *(rule for owner in _owners(pack) for rule in owner.rules if not isinstance(rule, str)),
    ]


def _check_ids(pack: Pack) -> Iterator[str]:
    stored = pack.compiled
    options = [option for owner in _owners(pack) for choice in owner.options for option in choice.options]
    kinds: list[Iterable[Identified]] = [stored.factions, stored.units, stored.items, stored.skills, stored.traits]
    for entries in (*kinds, stored.upgrades, stored.injuries, stored.assets, stored.scenarios, options):
        for name, uses in Counter(entry.id for entry in entries).items():
            if uses > 1:
                yield f"The id '{name}' is used {uses} times."


def _known_tags(pack: Pack) -> set[str]:
    tags = {LEADER, *pack.skills, *pack.lists, *pack.roles, *pack.units}
    tags.update(*pack.item_tags.values(), *(unit.tags for unit in pack.units.values()))
    tags.update(*(role.tags for role in pack.roles.values()))
    tags.update(e.tag for rule in _all_rules(pack) for e in rule.effects if isinstance(e, effects.GiveTag))
    return tags


def _check_units(pack: Pack) -> Iterator[str]:
    for owner in _owners(pack):
        yield from _dangling(owner.id, "trait", (rule for rule in owner.rules if isinstance(rule, str)), pack.traits)
    for faction in pack.factions.values():
        yield from _dangling(faction.id, "role", faction.role_maximums, pack.roles)
    for unit in pack.units.values():
        yield from _dangling(unit.id, "role", [unit.role], pack.roles)
        yield from _dangling(unit.id, "faction", [unit.faction, *unit.hired_by, *unit.refuses], pack.factions)
        yield from _dangling(unit.id, "row of maximums", [unit.maximums], pack.tables.maximums)
        yield from _dangling(unit.id, "list", unit.lists, pack.lists)
        yield from _dangling(unit.id, "skill list", unit.skills, pack.skill_lists)
        yield from _dangling(unit.id, "item", unit.fixed, pack.items)
        yield from _dangling(unit.id, "unit", [unit.follows, *(step.to for step in unit.promotions)], pack.units)
        yield from _dangling(unit.id, "item", (step.item for step in unit.promotions), pack.items)
        yield from _dangling(unit.id, "asset", [unit.needs_asset], pack.assets)
        yield from _dangling(unit.id, "ruling", unit.rulings, pack.rulings)
        if tuple(unit.profile) != pack.ruleset.stats:
            yield f"{unit.id} needs a profile of {', '.join(pack.ruleset.stats)}, in that order."
        if unit.starting_xp is not None and unit.maximums is None:
            yield f"{unit.id} gains XP, so it needs a row of maximums."


def _check_items_and_skills(pack: Pack, tags: set[str]) -> Iterator[str]:
    yield from _dangling(pack.ruleset.id, "item", [pack.ruleset.free_item], pack.items)
    for item in pack.items.values():
        yield from _dangling(item.id, "list", [item.list], pack.lists)
        yield from _dangling(item.id, "faction", [item.faction], pack.factions)
        yield from _dangling(item.id, "unit", [item.needs_member], pack.units)
        yield from _dangling(item.id, "tag", [*item.only_for, *item.needs_item], tags)
    for asset in pack.assets.values():
        yield from _dangling(asset.id, "asset list", [asset.list], pack.asset_lists)
        yield from _dangling(asset.id, "asset", [asset.needs], pack.assets)
    for skill in pack.skills.values():
        yield from _dangling(skill.id, "skill list", [skill.list], pack.skill_lists)
        yield from _dangling(skill.id, "faction", [skill.faction], pack.factions)
        yield from _dangling(skill.id, "tag", skill.only_for, tags)


def _check_tables(pack: Pack) -> Iterator[str]:
    def injuries(rows: Iterable[InjuryRow]) -> Iterator[str | None]:
        for row in rows:
            yield from (row.injury, *row.also)
            yield from injuries(row.then)

    tables = pack.tables
    for role in pack.roles.values():
        yield from _dangling(role.id, "XP track", [role.track], tables.tracks)
        yield from _dangling(role.id, "advance table", [role.advances], tables.advances)
        yield from _dangling(role.id, "injury table", [role.injuries, role.injuries_without_xp], tables.injuries)
    for name, table in tables.injuries.items():
        yield from _dangling(f"The {name} injury table", "injury", injuries(table.rows), pack.injuries)
    for injury in pack.injuries.values():
        yield from _dangling(injury.id, "injury", (row.injury for row in injury.implants), pack.injuries)
        yield from _dangling(injury.id, "injury", [injury.brings, *injury.fatal_after], pack.injuries)
    for name, advances in tables.advances.items():
        stats = (stat for row in advances.rows for stat in row.stats)
        yield from _dangling(f"The {name} advance table", "stat", stats, pack.ruleset.stats)
        yield from _dangling(f"The {name} advance table", "advance table", [advances.instead], tables.advances)


def _check_effect(pack: Pack, owner: str, effect: effects.Effect, tags: set[str]) -> Iterator[str]:
    yield from _dangling(owner, "tag", [*effect.who, *effect.unless], tags)
    of_skills = isinstance(effect, effects.CloseSkills | effects.RandomSkills)
    indexes: dict[str, Container[str]] = {
        "list": pack.skill_lists if of_skills else pack.lists,
        "stat": pack.ruleset.stats,
        "skill": pack.skills,
        "item": pack.items,
        "unit": pack.units,
        "role": pack.roles,
        "injury": pack.injuries,
    }
    for field in effect.__struct_fields__:
        value = getattr(effect, field)
        if isinstance(value, effects.Match):
            yield from _dangling(owner, "tag", [*value.tags, *value.unless], tags)
        elif field in indexes:
            yield from _dangling(owner, field, [value], indexes[field])
