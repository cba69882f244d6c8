"""Every answer of a fixture, worked out ahead, so that a phone with no signal only has to look one up.

An attack's figures do not depend on its target, nor a defence's on its attacker. So each pick leads to one of a few
distinct attacks or defences, and `cells[attack][defence]` is their answer. static/odds.js reads it.
"""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import Any, Generic, TypeVar

from league.odds.answers import Answer, Share, answer_to, named_bands
from league.odds.field import MODES, Combatant, Field
from rules.engine.odds.combat import Mode
from rules.engine.odds.figures import Attack, Attacker, Defence, Situation, Target
from rules.engine.odds.rolls import exchange_of

# Well over what two squads of 15 all-different Heroes need. Past it the work would hold up the page.
MOST_CELLS = 16_000
T = TypeVar("T", bound=Hashable)


class _Pool(Generic[T]):
    """Numbers each distinct value."""

    def __init__(self) -> None:
        self.values: dict[T, int] = {}

    def __call__(self, value: T) -> int:
        return self.values.setdefault(value, len(self.values))


class _Table:
    def __init__(self, field: Field) -> None:
        self.field = field
        self.attacks: _Pool[Attack] = _Pool()
        self.defences: _Pool[Defence] = _Pool()
        self.pairs: set[tuple[int, int]] = set()
        self._attacks_by: dict[tuple[int, Mode], set[int]] = {}
        self._defences_by: dict[tuple[int, Mode], set[int]] = {}
        self.models = [self._model(one) for one in field.combatants]
        for force in {one.force for one in field.attackers}:
            for mode in MODES:
                theirs = set[int]().union(*(self._defences_by.get((enemy, mode), ()) for enemy in force.enemies))
                self.pairs |= {(a, d) for a in self._attacks_by.get((force.entry_id, mode), ()) for d in theirs}

    def _model(self, one: Combatant) -> dict[str, Any]:
        entry, attacks = one.force.entry_id, one in self.field.attackers
        is_target = any(one in self.field.targets_of(other.force) for other in self.field.attackers)
        return {
            "key": one.key,
            "name": one.name,
            "force": one.force.name,
            "targets": [target.key for target in self.field.targets_of(one.force)],
            "weapons": [self._weapon(entry, key, weapon) for key, weapon in one.weapons.items() if attacks],
            "defences": {mode: self._target(entry, target) for mode, target in one.as_target.items() if is_target},
        }

    def _in_order(self, toggles: set[str]) -> list[str]:
        return [toggle.id for toggle in self.field.rules.combat.toggles if toggle.id in toggles]

    def _weapon(self, entry: int, key: str, weapon: Attacker) -> dict[str, Any]:
        toggles = self._in_order(weapon.toggles)
        figures = {
            " ".join((str(end), *ticked)): self.attacks(
                weapon.attack(Situation(ticked=frozenset(ticked), distance=end))
            )
            for end in weapon.bands
            for ticked in _subsets(toggles)
        }
        self._attacks_by.setdefault((entry, weapon.mode), set()).update(figures.values())
        return {
            "key": key,
            "name": weapon.armament.name,
            "mode": weapon.mode,
            "bands": named_bands(weapon.bands),
            "toggles": toggles,
            "figures": figures,
            "uncounted": weapon.uncounted,
        }

    def _target(self, entry: int, target: Target) -> dict[str, Any]:
        toggles = self._in_order(target.toggles)
        figures = {
            " ".join((str(lost), *ticked)): self.defences(
                target.defence(Situation(ticked=frozenset(ticked), wounds=target.wounds - lost))
            )
            for lost in range(target.wounds)
            for ticked in _subsets(toggles)
        }
        self._defences_by.setdefault((entry, target.mode), set()).update(figures.values())
        return {"wounds": target.wounds, "toggles": toggles, "figures": figures, "uncounted": target.uncounted}

    def as_data(self) -> dict[str, Any]:
        rules, attacks, defences = self.field.rules, list(self.attacks.values), list(self.defences.values)
        answers, shares, lines = _Pool[Answer](), _Pool[Share](), _Pool[str]()
        cells: list[dict[int, int]] = [{} for _ in attacks]
        for attack, defence in sorted(self.pairs):
            exchange = exchange_of(rules.charts, attacks[attack], defences[defence])
            cells[attack][defence] = answers(answer_to(rules, exchange))
        return {
            "modes": MODES,
            "models": self.models,
            "cells": cells,
            "answers": [[[*map(shares, each.shares)], [*map(lines, each.working)]] for each in answers.values],
            "shares": list(shares.values),
            "lines": list(lines.values),
        }


def _subsets(toggles: list[str]) -> Iterator[tuple[str, ...]]:
    for size in range(len(toggles) + 1):
        yield from combinations(toggles, size)


@lru_cache(maxsize=32)
def table_of(field: Field) -> dict[str, Any] | None:
    """Return None if the game is too large for one."""
    table = _Table(field)
    return table.as_data() if len(table.pairs) <= MOST_CELLS else None
