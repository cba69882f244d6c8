"""What a ban or a price does beyond the entry itself, which an organiser might not expect."""

from collections.abc import Iterator

from league.house_rules.editors.catalogue.listings import Listing, Ware, faction_of
from league.house_rules.viability import founding_warnings
from rules.engine.names import listed
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Asset, Item, Rule, Skill, Unit
from rules.engine.pack.pack import Pack

MOST_NAMED = 6


def consequences_of(listing: Listing) -> Iterator[str]:
    pack, ware = listing.pack, listing.ware
    if ware.banned:
        yield from _what_outlives_a_ban(pack, ware)
    if ware.banned or listing.is_repriced:
        yield from founding_warnings(pack, (key for key in pack.factions if _may_be_needed(pack, ware, key)))


def _may_be_needed(pack: Pack, ware: Ware, faction: str) -> bool:
    """Whether the entry could be part of what every squad of the faction must have."""
    if faction_of(ware) not in (None, faction):
        return False
    if isinstance(ware, Unit):
        return not pack.is_mercenary(ware)
    if isinstance(ware, Item):
        return any(_requires(pack, unit, ware) for unit in pack.own_units(faction))
    return False


def _rules_of(pack: Pack, unit: Unit) -> list[Rule]:
    return [*pack.rules_of(unit), *(option for choice in unit.options for option in choice.options)]


def _requires(pack: Pack, unit: Unit, item: Item) -> bool:
    return any(
        not pack.item_tags[item.id].isdisjoint(effect.items.tags)
        for rule in _rules_of(pack, unit)
        for effect in rule.effects_of(effects.RequireItem)
    )


def _comes_with(pack: Pack, unit: Unit, ware: Item | Skill) -> bool:
    given = [effect for rule in _rules_of(pack, unit) for effect in rule.effects]
    if isinstance(ware, Skill):
        return any(isinstance(effect, effects.KnowSkill) and effect.skill == ware.id for effect in given)
    return ware.id in unit.fixed or any(isinstance(e, effects.IssueItem) and e.item == ware.id for e in given)


def _what_outlives_a_ban(pack: Pack, ware: Ware) -> Iterator[str]:
    units, squad = [unit for unit in pack.units.values() if not unit.banned], pack.words.squad
    if isinstance(ware, Item | Skill) and (names := [unit.name for unit in units if _comes_with(pack, unit, ware)]):
        yield f"{ware.name} still comes with {_some(names)}. To keep it off the table, ban them too."
    if isinstance(ware, Item):
        if ware.id == pack.ruleset.free_item:
            yield f"Models still get their free {ware.name}."
        if names := [unit.name for unit in units if _requires(pack, unit, ware)]:
            yield f"{ware.name} is compulsory equipment, or one choice of it, for {_some(names)}."
    if isinstance(ware, Unit):
        rising = [u.name for u in units if any(s.to == ware.id and s.how == "automatic" for s in u.promotions)]
        if rising:
            yield f"{_some(rising)} will still be promoted to {ware.name}, which makes the {squad} illegal."
        if names := [unit.name for unit in units if unit.follows == ware.id]:
            yield f"Without {ware.name}, nobody can hire {_some(names)}."
    if isinstance(ware, Asset):
        names = [unit.name for unit in units if unit.needs_asset == ware.id]
        names += [asset.name for asset in pack.assets.values() if asset.needs == ware.id]
        if names:
            yield f"Without {ware.name}, nobody can buy {_some(names)}."


def _some(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    if len(names) > MOST_NAMED + 1:
        names = [*names[:MOST_NAMED], f"{len(names) - MOST_NAMED} more"]
    return listed(names)
