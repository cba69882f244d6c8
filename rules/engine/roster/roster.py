"""A squad with its rules resolved."""

from functools import cached_property, lru_cache
from typing import Any, TypeVar

from rules.engine.pack import effects
from rules.engine.pack.catalogue import Rule, Unit
from rules.engine.pack.effects import BaseEffect
from rules.engine.pack.pack import Pack
from rules.engine.problems import Refused
from rules.engine.roster.fighter import Fighter, fighter_of
from rules.engine.squad import Member, Squad

E = TypeVar("E", bound=BaseEffect)


class Roster:
    def __init__(self, pack: Pack, squad: Squad) -> None:
        self.pack = pack
        self.squad = squad
        self.faction = pack.factions[squad.faction]
        self.squad_rules: tuple[Rule, ...] = (
            *pack.rules_of(self.faction),
            *(pack.options[pick.id] for pick in squad.options),
            *(asset for key in dict.fromkeys(squad.assets) if (asset := pack.assets[key]).effects),
        )
        self._rules: dict[type, list[tuple[Rule, Any]]] = {}

    @cached_property
    def enlisted(self) -> dict[str, effects.Enlist]:
        """The members, by key, that fill a role other than their unit's."""
        found = {}
        for effect in (e for rule in self.squad_rules for e in rule.effects_of(effects.Enlist)):
            if first := next((m for m in self.squad.members if m.on_roster and m.unit == effect.unit), None):
                found[first.key] = effect
        return found

    @cached_property
    def fighters(self) -> list[Fighter]:
        """Everyone on the roster, captives included."""
        return [self.resolve(member) for member in self.squad.members if member.on_roster]

    @cached_property
    def present(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.member.status == "active"]

    @cached_property
    def leader(self) -> Fighter | None:
        return next((fighter for fighter in self.fighters if fighter.member.leader), None)

    @property
    def models(self) -> int:
        return sum(fighter.member.count for fighter in self.fighters if not fighter.role.machine)

    @property
    def team(self) -> list[Fighter]:
        """Those who will take the field in the next game."""
        return [fighter for fighter in self.fighters if fighter.can_fight and not fighter.member.benched]

    @property
    def size(self) -> float:
        """What counts against the faction's maximum."""
        return sum(f.member.count * f.unit.size for f in self.fighters if not (f.role.hired or f.role.machine))

    def resolve(self, member: Member) -> Fighter:
        """Return any member as a fighter of this squad, whether on the roster or not."""
        enlisted = self.enlisted.get(member.key)
        role = enlisted.role if enlisted else self.pack.units[member.unit].role
        return fighter_of(self.pack, self.squad.faction, self.squad_rules, member, role)

    def recruit(self, unit: Unit) -> Fighter:
        """Return a bare model of the unit, as it would be if hired."""
        leads = self.pack.roles[unit.role].leads
        return self.resolve(Member(key="", unit=unit.id, name=unit.name, xp=unit.starting_xp or 0, leader=leads))

    def fighter(self, key: str) -> Fighter:
        """Return a member that is on the roster, or raise Refused."""
        if key not in self._by_key:
            raise Refused.because(f"{self.squad.member(key).name} is no longer on the roster.", "stale")
        return self._by_key[key]

    @cached_property
    def _by_key(self) -> dict[str, Fighter]:
        return {fighter.key: fighter for fighter in self.fighters}

    def rules(self, kind: type[E]) -> list[tuple[Rule, E]]:
        """Return the effects of one kind that the squad or any of its members has, each once."""
        if kind not in self._rules:
            own = [(rule, e) for rule in self.squad_rules for e in rule.effects_of(kind)]
            theirs = [pair for fighter in self.fighters for pair in fighter.rules(kind)]
            self._rules[kind] = list(dict.fromkeys([*own, *theirs]))
        return self._rules[kind]


@lru_cache(maxsize=256)
def roster_of(pack: Pack, squad: Squad) -> Roster:
    return Roster(pack, squad)
