"""Finds what a rule does to an attack, or that it is not counted."""

import re
from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from rules.engine.names import fold
from rules.engine.odds.combat import Combat, Hook, Mode
from rules.engine.pack.catalogue import Item, Rule, WeaponProfile
from rules.engine.pack.glossary import trait_rule
from rules.engine.pack.pack import Pack
from rules.engine.record import Record
from rules.engine.roster.fighter import Fighter

Side = Literal["attack", "defence"]
_FIGURE = re.compile(r"[+-]?\d{1,4}")
_DISTANCE = re.compile(r"\d")


class Bearing(Record, frozen=True):
    """What some rules have to do with one side of an attack."""

    hooks: tuple[Hook, ...] = ()
    uncounted: tuple[str, ...] = ()

    def __add__(self, other: "Bearing") -> "Bearing":
        return Bearing(
            tuple(dict.fromkeys(self.hooks + other.hooks)), tuple(dict.fromkeys(self.uncounted + other.uncounted))
        )


def carried_by(fighter: Fighter) -> list[Item]:
    return [*fighter.items, *fighter.fixed, *filter(None, [fighter.free_item])]


def personal_rules(fighter: Fighter) -> list[Rule]:
    """Return every rule that the model is under, but for its items."""
    return [rule for rule in fighter.all_rules if not isinstance(rule, Item)]


def trait_key(word: str) -> str:
    return fold(_FIGURE.sub("N", word))


class CombatRules:
    """A book's combat data, beside the wording that it was written for.

    A rule that a club has written or reworded is never taken for the book's, whatever it is called.
    """

    def __init__(self, combat: Combat, book: Pack) -> None:
        self.combat = combat
        self.charts = combat.charts
        self._printed = {(rule.name, rule.text) for rule in book.every_rule()}
        self._rules = {fold(name): hook for hook in combat.rules for name in hook.names}
        self._traits = {fold(name): hook for hook in combat.traits for name in hook.names}

    def hook_of(self, rule: Rule) -> Hook | None:
        return self._rules.get(fold(rule.name)) if self._is_printed(rule) else None

    def of_rules(self, rules: Iterable[Rule], side: Side, mode: Mode) -> Bearing:
        left_out = self.combat.attackers_left_out if side == "attack" else self.combat.targets_left_out
        known = {fold(name) for name in (*getattr(left_out, mode), *left_out.either)}
        total = Bearing()
        for rule in rules:
            if hook := self.hook_of(rule):
                total += _bearing(hook, rule.name, side, mode)
            if fold(rule.name) in known if self._is_printed(rule) else _says_more_than_its_figures(rule):
                total += Bearing(uncounted=(rule.name,))
        return total

    def of_traits(self, pack: Pack, profile: WeaponProfile, side: Side, mode: Mode) -> Bearing:
        shape = [profile.range] if profile.range and not _DISTANCE.search(profile.range) else []
        total = Bearing()
        for word in (*shape, *profile.traits):
            if hook := self._trait_hook(pack, word):
                total += _bearing(hook, word, side, mode)
            elif side == "attack" or not profile.range:
                total += Bearing(uncounted=(word,))
        return total

    def _trait_hook(self, pack: Pack, word: str) -> Hook | None:
        hook, rule = self._traits.get(trait_key(word)), trait_rule(pack, word)
        if hook is None or (rule and not self._is_printed(rule)):
            return None
        if hook.figure and (figure := _FIGURE.search(word)):
            first, *rest = hook.attack
            return replace(hook, attack=(replace(first, **{hook.figure: int(figure[0])}), *rest))
        return hook

    def _is_printed(self, rule: Rule) -> bool:
        return (rule.name, rule.text) in self._printed


def _says_more_than_its_figures(rule: Rule) -> bool:
    return bool(rule.text) or not (rule.effects or (isinstance(rule, Item) and rule.profiles))


def _bearing(hook: Hook, name: str, side: Side, mode: Mode) -> Bearing:
    changes = (*hook.attack, *hook.defence)
    own = getattr(hook, side) if changes else ()
    applies = any(change.when.mode in (None, mode) for change in own) if changes else side == "attack"
    return Bearing((hook,), (f"{name} ({hook.but})",) if hook.but and applies else ())
