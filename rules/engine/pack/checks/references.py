"""Repeated ids, and ids and tags that name nothing."""

from collections import Counter
from collections.abc import Collection, Iterator

from rules.engine.pack import effects
from rules.engine.pack.checks.mistakes import ADDED, Mistake, Place, dangling, option_sets_in, rules_in
from rules.engine.pack.match import Match
from rules.engine.pack.pack import LEADER, Pack

# By field: what it names, and all that there are of those.
Indexes = dict[str, tuple[str, Collection[str]]]


def check_references(pack: Pack) -> Iterator[Mistake]:
    yield from _check_ids(pack)
    if pack.has_squads:
        yield from dangling(("ruleset", "free_item"), pack.ruleset.id, "item", pack.ruleset.free_item, pack.items)
    tags = known_tags(pack)
    for kind, indexes in _indexes(pack, tags).items():
        for key, entry in getattr(pack, kind).items():
            yield from _check_fields((kind, key), key, entry, indexes)
    for key, faction in pack.factions.items():
        for role in faction.role_maximums:
            yield from dangling(("factions", key, "role_maximums", role), key, "role", role, pack.roles)
    for key, unit in pack.units.items():
        for at, step in enumerate(unit.promotions):
            indexes = {"to": ("unit", pack.units), "item": ("item", pack.items)}
            yield from _check_fields(("units", key, "promotions", at), key, step, indexes)
    for key, injury in pack.injuries.items():
        for at, row in enumerate(injury.implants):
            yield from dangling(("injuries", key, "implants", at, "injury"), key, "injury", row.injury, pack.injuries)
    for place, rule in rules_in(pack):
        yield from dangling((*place, "rulings"), rule.name, "ruling", rule.rulings, pack.rulings)
        for at, effect in enumerate(rule.effects):
            yield from _check_effect(pack, (*place, "effects", at), rule.name, effect, tags)


def known_tags(pack: Pack) -> set[str]:
    tags = {LEADER, *pack.skills, *pack.lists, *pack.roles, *pack.units, *pack.items}
    tags.update(*pack.item_tags.values())
    for index in (pack.units, pack.items, pack.roles):
        tags.update(*(entry.tags for entry in index.values()))
    tags.update(e.tag for _, rule in rules_in(pack) for e in rule.effects_of(effects.GiveTag))
    return tags


def _check_ids(pack: Pack) -> Iterator[Mistake]:
    for kind in (*ADDED, "upgrades"):
        for key, uses in Counter(entry.id for entry in getattr(pack.compiled, kind)).items():
            if uses > 1:
                yield Mistake((kind, key, "id"), f"The id '{key}' is used {uses} times. Give each its own.")
    options = {
        (*place, "options", at, "id"): option.id
        for place, choice in option_sets_in(pack)
        for at, option in enumerate(choice.options)
    }
    used = Counter(options.values())
    for place, key in options.items():
        if used[key] > 1:
            yield Mistake(place, f"The id '{key}' is used {used[key]} times among options. Give each its own.")


def _indexes(pack: Pack, tags: set[str]) -> dict[str, Indexes]:
    faction, unit, asset = ("faction", pack.factions), ("unit", pack.units), ("asset", pack.assets)
    trait, tag, tables = ("trait", pack.traits), ("tag", tags), pack.tables
    return {
        "factions": {"rules": trait},
        "units": {
            "rules": trait,
            "role": ("role", pack.roles),
            "faction": faction,
            "hired_by": faction,
            "refuses": faction,
            "maximums": ("row of maximums", tables.maximums),
            "lists": ("list", pack.lists),
            "skills": ("skill list", pack.skill_lists),
            "fixed": ("item", pack.items),
            "follows": unit,
            "needs_asset": asset,
            "rulings": ("ruling", pack.rulings),
        },
        "items": {
            "list": ("list", pack.lists),
            "faction": faction,
            "needs_member": unit,
            "only_for": tag,
            "needs_item": tag,
        },
        "injuries": {"fatal_after": ("injury", pack.injuries), "brings": ("injury", pack.injuries)},
        "assets": {"list": ("asset list", pack.asset_lists), "needs": asset},
        "skills": {"list": ("skill list", pack.skill_lists), "faction": faction, "only_for": tag},
        "roles": {
            "track": ("XP track", tables.tracks),
            "advances": ("advance table", tables.advances),
            "injuries": ("injury table", tables.injuries),
            "injuries_without_xp": ("injury table", tables.injuries),
        },
    }


def _check_fields(place: Place, owner: str, record: object, indexes: Indexes) -> Iterator[Mistake]:
    for field, (what, known) in indexes.items():
        if (wanted := getattr(record, field, None)) not in (None, ()):
            yield from dangling((*place, field), owner, what, wanted, known)


def _check_effect(pack: Pack, place: Place, owner: str, effect: effects.Effect, tags: set[str]) -> Iterator[Mistake]:
    of_skills = isinstance(effect, effects.CloseSkills | effects.RandomSkills)
    indexes: Indexes = {
        "who": ("tag", tags),
        "unless": ("tag", tags),
        "list": ("skill list", pack.skill_lists) if of_skills else ("list", pack.lists),
        "stat": ("stat", pack.ruleset.stats),
        "skill": ("skill", pack.skills),
        "item": ("item", pack.items),
        "unit": ("unit", pack.units),
        "role": ("role", pack.roles),
        "injury": ("injury", pack.injuries),
    }
    yield from _check_fields(place, owner, effect, indexes)
    for field in effect.__struct_fields__:
        if isinstance(match := getattr(effect, field), Match):
            yield from _check_fields((*place, field), owner, match, {"tags": ("tag", tags), "unless": ("tag", tags)})
