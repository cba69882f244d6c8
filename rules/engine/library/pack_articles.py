"""Articles made from a campaign pack's rules, units and rulings. Rules that share a name share an article.

They give no prices, which the builder shows and clubs often change.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.engine.library.entries import Article, Book
from rules.engine.library.shelf import Entry
from rules.engine.names import counted, fold, listed
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Faction, Item, Rule, Scenario, Unit, WeaponProfile
from rules.engine.pack.glossary import trait_rule
from rules.engine.pack.pack import Pack


class Source(NamedTuple):
    """One place where a pack says something under a name."""

    subject: Rule | Unit | Faction
    section: str
    text: str
    owners: tuple[str, ...] = ()  # none: anybody may have it
    see: tuple[str, ...] = ()


def article_id(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", re.sub("['’]", "", name.lower())))


def pack_entries(book: Book, pack: Pack) -> list[Entry]:
    namesakes = defaultdict(list)
    for source in sources_in(pack):
        namesakes[article_id(source.subject.name) + "-unit" * isinstance(source.subject, Unit)].append(source)
    order = list(dict.fromkeys(sources[0].section for sources in namesakes.values()))
    entries = (_entry(book, pack, key, sources) for key, sources in namesakes.items())
    return sorted(entries, key=lambda entry: (order.index(entry.article.section), fold(entry.article.title)))


def ruling_entries(book: Book, pack: Pack, titles: Mapping[str, str]) -> Iterator[Entry]:
    for key, text in pack.rulings.items():
        title = f"{titles[key]} ({key})" if key in titles else f"Ruling {key}"
        yield Entry(
            book=book, article=Article(id=key.lower(), title=title, section="Our rulings", text=text), ours=True
        )


def sources_in(pack: Pack) -> Iterator[Source]:
    """Leave out whatever has only a name."""
    for source in _every_source(pack):
        if source.text or (not isinstance(source.subject, Faction) and source.subject.rulings):
            yield source


def _every_source(pack: Pack) -> Iterator[Source]:
    owners: list[Faction | Unit] = [*pack.factions.values(), *pack.units.values()]
    carried = {rule for owner in owners for rule in owner.rules if isinstance(rule, str)}
    of_weapons = {article for item in pack.items.values() for article in _explaining(pack, item)}
    for trait in pack.traits.values():
        if trait.id in carried:
            yield Source(trait, "Special rules", trait.text)
        else:
            is_of_weapons = article_id(trait.name) in of_weapons
            yield Source(trait, "Weapon traits" if is_of_weapons else "General rules", trait.text)
    yield from (Source(rule, "General rules", rule.text) for rule in pack.ruleset.rules)
    for item in pack.items.values():
        text = " ".join(filter(None, [*map(_profile, item.profiles), item.text]))
        section = "Weapons" if item.profiles else "Equipment"
        yield Source(item, section, text, _owners_of(pack, item), _explaining(pack, item))
    yield from (Source(upgrade, "Equipment", upgrade.text) for upgrade in pack.upgrades.values())
    for skill in pack.skills.values():
        yield Source(skill, "Skills", skill.text, _name_of(pack, skill.faction))
    for owner in owners:
        yield from (
            Source(rule, "Special rules", rule.text, (owner.name,)) for rule in owner.rules if isinstance(rule, Rule)
        )
        for choice in owner.options:
            yield from (Source(option, "Options", option.text, (owner.name,)) for option in choice.options)
    yield from (Source(injury, "Injuries", injury.text) for injury in pack.injuries.values())
    yield from (Source(asset, "The base", asset.text) for asset in pack.assets.values())
    for kind in pack.asset_lists.values():
        yield Source(Rule(name=kind.name, rulings=kind.rulings), "The base", kind.text)
    yield from (Source(scenario, "Scenarios", _scenario(pack, scenario)) for scenario in pack.scenarios.values())
    for faction in pack.factions.values():
        yield Source(faction, pack.words.factions.capitalize(), faction.text, see=_rules_of(pack, faction))
    for unit in pack.units.values():
        yield Source(unit, "Units", _unit(pack, unit), _name_of(pack, unit.faction), _rules_of(pack, unit))


def _entry(book: Book, pack: Pack, key: str, sources: list[Source]) -> Entry:
    owners: dict[str, list[str]] = defaultdict(list)
    for source in sources:
        owners[source.text] += source.owners or [""]
    # A wording that anybody may have needs no list of who has it.
    lines = (f"{listed(dict.fromkeys(who))}: {text}" if all(who) else text for text, who in owners.items() if text)
    subjects = [source.subject for source in sources]
    rulings = tuple(dict.fromkeys(ruling for subject in subjects for ruling in getattr(subject, "rulings", ())))
    article = Article(
        id=key,
        title=subjects[0].name,
        section=sources[0].section,
        text="\n".join(lines) or "\n".join(f"Our ruling {ruling}: {pack.rulings[ruling]}" for ruling in rulings),
        aliases=tuple(dict.fromkeys(alias for subject in subjects for alias in getattr(subject, "aliases", ()))),
        rulings=rulings,
    )
    return Entry(book=book, article=article, see=tuple(dict.fromkeys(key for source in sources for key in source.see)))


def _name_of(pack: Pack, faction: str | None) -> tuple[str, ...]:
    return (pack.factions[faction].name,) if faction else ()


def _owners_of(pack: Pack, item: Item) -> tuple[str, ...]:
    if item.faction or item.cost is not None:
        return _name_of(pack, item.faction)
    return tuple(unit.name for unit in pack.units.values() if item.id in unit.fixed)


def _explaining(pack: Pack, item: Item) -> tuple[str, ...]:
    words = (word for profile in item.profiles for word in (profile.range, *profile.traits))
    return tuple(article_id(trait.name) for word in words if (trait := trait_rule(pack, word)))


def _rules_of(pack: Pack, owner: Faction | Unit) -> tuple[str, ...]:
    options = (option for choice in owner.options for option in choice.options)
    fixed = (pack.items[key] for key in getattr(owner, "fixed", ()))
    return tuple(article_id(rule.name) for rule in (*pack.rules_of(owner), *options, *fixed))


def _profile(profile: WeaponProfile) -> str:
    figures = [profile.range, profile.strength and f"S {profile.strength}", profile.ap and f"AP {profile.ap}"]
    line = ", ".join(filter(None, [*figures, *profile.traits]))
    return f"{profile.mode}: {line}." if profile.mode else f"{line}."


def _scenario(pack: Pack, scenario: Scenario) -> str:
    objective = f"\nObjective {pack.words.xp} for a {pack.words.hero}: {scenario.objective}."
    return scenario.text + objective * bool(scenario.objective)


def _unit(pack: Pack, unit: Unit) -> str:
    figures = {stat: f"{stat} {value}" for stat, value in unit.profile.items() if value is not None}
    wounds = pack.ruleset.wounds_stat
    if wounds in figures and any(rule.effects_of(effects.Hull) for rule in pack.rules_of(unit)):
        figures[wounds] = counted(unit.profile[wounds] or 0, "hull point")
    stats = ", ".join(figures.values())
    return " ".join(f"{part}." for part in (pack.roles[unit.role].name, stats) if part)
