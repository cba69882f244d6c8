"""What a visitor has picked to see the odds of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from league.odds.answers import Answer, Share, answer_to, named_bands
from league.odds.field import MODES, Combatant, Field
from rules.engine.odds.chances import Outcome
from rules.engine.odds.combat import Toggle
from rules.engine.odds.figures import Situation
from rules.engine.odds.rolls import Exchange, exchange_of

T = TypeVar("T")


def _picked(options: Mapping[str, T], key: str | None) -> tuple[str, T]:
    return (key, options[key]) if key is not None and key in options else next(iter(options.items()))


def _by_key(combatants: Sequence[Combatant]) -> dict[str, Combatant]:
    return {combatant.key: combatant for combatant in combatants}


@dataclass(frozen=True, kw_only=True)
class Picks:
    attacker: str | None = None
    weapon: str | None = None
    target: str | None = None
    distance: int = 0
    lost: int = 0
    ticked: Sequence[str] = ()


class Question:
    """Each pick narrows the next. One that no longer fits gives way to the first that does, and the form shows it."""

    def __init__(self, field: Field, picks: Picks, own_entry_id: int | None) -> None:
        self.field = field
        self.attackers = sorted(field.attackers, key=lambda one: one.force.entry_id != own_entry_id)
        _, self.attacker = _picked(_by_key(self.attackers), picks.attacker)
        self.weapon_key, self.weapon = _picked(self.attacker.weapons, picks.weapon)
        self.targets = field.targets_of(self.attacker.force)
        _, self.target = _picked(_by_key(self.targets), picks.target)
        self.defender = self.target.as_target[self.weapon.mode]

        ends = self.weapon.bands
        self.bands = named_bands(ends)
        # Wounds lost, so that a fresh target is at full strength whatever the last one had.
        self.lost = min(picks.lost, self.defender.wounds - 1)
        self.situation = Situation(
            ticked=frozenset(picks.ticked),
            distance=next((end for end in ends if end >= picks.distance), ends[-1]),
            wounds=self.defender.wounds - self.lost,
        )

    @property
    def weapons(self) -> list[tuple[str, str, str]]:
        return [(MODES[each.mode], key, each.armament.name) for key, each in self.attacker.weapons.items()]

    @property
    def wounds(self) -> list[tuple[int, int]]:
        """Each number that the target may have lost, and how many that leaves."""
        return [(lost, self.defender.wounds - lost) for lost in range(self.defender.wounds)]

    @property
    def toggles(self) -> list[Toggle]:
        """Only those that a rule of this attack asks about."""
        return [t for t in self.field.rules.combat.toggles if t.id in self.weapon.toggles | self.defender.toggles]

    @property
    def exchange(self) -> Exchange:
        charts, situation = self.field.rules.charts, self.situation
        return exchange_of(charts, self.weapon.attack(situation), self.defender.defence(situation))

    @property
    def answer(self) -> Answer:
        return answer_to(self.field.rules, self.exchange)

    @property
    def rows(self) -> list[tuple[Outcome, Share]]:
        return list(zip(Outcome, self.answer.shares, strict=False))
