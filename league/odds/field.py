"""Who can attack whom in a fixture."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from league.fixtures.briefing import Contender
from rules.engine.odds.armaments import armaments_of
from rules.engine.odds.combat import Mode
from rules.engine.odds.figures import Attacker, Target, can_be_attacked
from rules.engine.odds.hooks import CombatRules
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster
from rules.files.combat import combat_rules

MODES: dict[Mode, str] = {"shooting": "Shooting", "combat": "Close combat"}


@dataclass(frozen=True)
class Force:
    entry_id: int
    name: str
    roster: Roster
    enemies: frozenset[int]  # entries


class Combatant:
    def __init__(self, rules: CombatRules, force: Force, fighter: Fighter) -> None:
        self.rules, self.force, self.fighter = rules, force, fighter
        self.key = f"{force.entry_id}-{fighter.key}"
        self.name = fighter.name

    @cached_property
    def weapons(self) -> dict[str, Attacker]:
        """By a key that models with the same weapon share, so that a choice outlasts a change of attacker."""
        armaments = armaments_of(self.rules, self.fighter)
        return {f"{each.mode}:{each.name}": Attacker(self.rules, self.fighter, each) for each in armaments}

    @cached_property
    def as_target(self) -> dict[Mode, Target]:
        return {mode: Target(self.rules, self.fighter, mode) for mode in MODES}


class Field:
    def __init__(self, rules: CombatRules, forces: Sequence[Force]) -> None:
        self.rules = rules
        self.combatants = [Combatant(rules, force, fighter) for force in forces for fighter in force.roster.team]

    @cached_property
    def attackers(self) -> list[Combatant]:
        return [one for one in self.combatants if one.weapons and self.targets_of(one.force)]

    def targets_of(self, force: Force) -> list[Combatant]:
        enemies = (one for one in self.combatants if one.force.entry_id in force.enemies)
        return [one for one in enemies if can_be_attacked(self.rules, one.fighter)]


def field_of(ruleset: str, contenders: Sequence[Contender]) -> Field | None:
    """Return None if the book offers no odds, or nobody has anyone to attack."""
    forces = tuple(
        Force(c.side.entry_id, c.lineup.name, c.lineup.roster, frozenset(other.entry.pk for other in c.opponents))
        for c in contenders
        if c.lineup.roster
    )
    rules = combat_rules(ruleset)
    field = _field(rules, forces) if rules else None
    return field if field and field.attackers else None


@lru_cache(maxsize=32)
def _field(rules: CombatRules, forces: tuple[Force, ...]) -> Field:
    return Field(rules, forces)
