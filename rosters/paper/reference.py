"""The rules that one squad uses, and no others."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from django.utils.text import capfirst

from rosters.sheets.cards import Card, as_named
from rules.engine.pack.catalogue import Rule
from rules.engine.pack.pack import Pack
from rules.engine.roster.roster import Roster


def rules_reference(roster: Roster, book: Pack) -> list[dict[str, Any]]:
    """Return the rules in sections, each rule once. One that `book` does not have as it stands is a house rule."""
    pack = roster.pack
    shared = [
        *as_named(pack, roster.squad_rules, roster.squad.options),
        *map(pack.assets.__getitem__, roster.squad.assets),
    ]
    carried = sorted((rule for fighter in roster.fighters for rule in Card(fighter).rules), key=lambda r: r.name)
    own = _explained(shared)
    theirs = {key: rule for key, rule in _explained(carried).items() if key not in own}
    sections = {f"{pack.words.squad} rules": own, "Members’ rules, from A to Z": theirs}
    return [
        {"title": capfirst(title), "rules": [_printed(rule, pack, book) for rule in rules.values()]}
        for title, rules in sections.items()
        if rules
    ]


def _explained(rules: Iterable[Rule]) -> dict[tuple[str, str], Rule]:
    """Several armouries may have the same item, which is printed once."""
    return {(rule.name, rule.text): rule for rule in rules if rule.text}


def _printed(rule: Rule, pack: Pack, book: Pack) -> dict[str, Any]:
    return {"name": rule.name, "text": rule.text, "house": pack is not book and _gist(rule) not in _gists_in(book)}


def _gist(rule: Rule) -> tuple[object, ...]:
    """What it does at the table. Its price does not count, nor its name, which an option's argument changes."""
    return rule.text, rule.effects


@lru_cache(maxsize=8)
def _gists_in(book: Pack) -> frozenset[tuple[object, ...]]:
    return frozenset(map(_gist, book.every_rule()))
