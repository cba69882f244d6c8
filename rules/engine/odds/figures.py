"""Boils a model and its situation down to the figures that the dice need. Neither side's depend on the other's."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from rules.engine.odds.armaments import Armament, Weapon
from rules.engine.odds.combat import AttackChange, Change, Condition, DefenceChange, Hook, Mode, combined
from rules.engine.odds.hooks import Bearing, CombatRules, carried_by, personal_rules
from rules.engine.record import Record
from rules.engine.roster.fighter import Fighter

C = TypeVar("C", bound=Change)
ANY_DISTANCE = 999


class Situation(Record, frozen=True, kw_only=True):
    ticked: frozenset[str] = frozenset()
    distance: int = 0  # inches
    wounds: int | None = None  # those that the target has left. None: all of them.


class Blows(Record, frozen=True, kw_only=True):
    """The shots or attacks of one weapon."""

    dice: int
    is_second: bool
    skill: int
    strength: int | None
    ap: int | None
    change: AttackChange


class Attack(Record, frozen=True):
    mode: Mode
    blows: tuple[Blows, ...]  # in the order rolled


class Defence(Record, frozen=True, kw_only=True):
    skill: int
    strength: int
    toughness: int
    wounds: int
    armour: int | None
    invulnerable: int | None
    change: DefenceChange


# No figure matters to a doomed model, so all of them share these.
DOOMED = Defence(
    skill=0, strength=0, toughness=0, wounds=0, armour=None, invulnerable=None, change=DefenceChange(doomed=True)
)


class _Changes(Generic[C]):
    """The changes that a model and weapon can come under, whatever the situation."""

    def __init__(self, named: Iterable[tuple[Hook, Sequence[C]]], mode: Mode, tags: frozenset[str]) -> None:
        pairs = list(named)
        names = tags.union(*(hook.names for hook, _ in pairs))
        self.all = [
            change
            for _, changes in pairs
            for change in changes
            if change.when.mode in (None, mode)
            and (not change.when.has or not names.isdisjoint(change.when.has))
            and names.isdisjoint(change.when.lacks)
        ]

    @property
    def toggles(self) -> set[str]:
        return {toggle for change in self.all for toggle in (change.when.ticked, change.when.unticked) if toggle}

    def under(self, situation: Situation, reach: int | None = None) -> Iterable[C]:
        return (change for change in self.all if _holds(change.when, situation, reach))


def _long_range_from(when: Condition, reach: int | None) -> int | None:
    return reach // 2 if reach and when.long_range_over is not None and reach > when.long_range_over else None


def _holds(when: Condition, situation: Situation, reach: int | None) -> bool:
    distance = min(situation.distance, reach or ANY_DISTANCE)
    return (
        (when.ticked is None or when.ticked in situation.ticked)
        and when.unticked not in situation.ticked
        and (when.within is None or distance <= when.within)
        and (when.beyond is None or distance > when.beyond)
        and (when.long_range_over is None or distance > (_long_range_from(when, reach) or ANY_DISTANCE))
    )


class Attacker:
    """A model with the armament that it has picked."""

    def __init__(self, rules: CombatRules, fighter: Fighter, armament: Armament) -> None:
        self.fighter, self.armament, self.mode = fighter, armament, armament.mode
        self._stats = rules.combat.stats
        self._changes = [
            _Changes(((hook, hook.attack) for hook in (rules.combat.always, *w.bearing.hooks)), self.mode, w.tags)
            for w in armament.weapons
        ]
        self.toggles = set().union(*(changes.toggles for changes in self._changes))
        self.uncounted = sum((weapon.bearing for weapon in armament.weapons), Bearing()).uncounted

    @property
    def bands(self) -> list[int]:
        """The far end of each stretch of its range over which nothing changes."""
        reach = self.armament.main.reach
        conditions = [change.when for change in self._changes[0].all]
        ends = {end for when in conditions for end in (when.within, when.beyond, _long_range_from(when, reach)) if end}
        return [*sorted(end for end in ends if end < (reach or ANY_DISTANCE)), reach or ANY_DISTANCE]

    def attack(self, situation: Situation) -> Attack:
        weapons = self.armament.weapons
        blows = [
            self._blows(weapon, combined(AttackChange(), changes.under(situation, weapon.reach)), is_second=place > 0)
            for place, (weapon, changes) in enumerate(zip(weapons, self._changes, strict=True))
        ]
        # A weapon that only ever adds an attack strikes first.
        return Attack(self.mode, tuple(reversed(blows) if weapons[-1].is_extra else blows))

    def _blows(self, weapon: Weapon, change: AttackChange, *, is_second: bool) -> Blows:
        if self.mode == "shooting":
            skill, dice = self._stat(self._stats.shooting), change.shots or 1
        else:
            skill = self._stat(self._stats.combat) + change.skill
            dice = self._stat(self._stats.attacks) * (change.attacks_times or 1)
        strength = weapon.strength if weapon.own_strength else self._stat(self._stats.strength)
        return Blows(
            dice=1 if is_second else max(dice + change.extra_dice, 1),
            is_second=is_second,
            skill=skill,
            strength=None if strength is None else max(strength * (change.strength_times or 1) + change.strength, 1),
            ap=weapon.ap and weapon.ap + change.ap,
            change=change,
        )

    def _stat(self, name: str) -> int:
        return self.fighter.profile.get(name) or 0


def can_be_attacked(rules: CombatRules, fighter: Fighter) -> bool:
    return bool(fighter.profile.get(rules.combat.stats.toughness))


class Target:
    """A model that is being shot at, or fought."""

    def __init__(self, rules: CombatRules, fighter: Fighter, mode: Mode) -> None:
        self.fighter, self.mode = fighter, mode
        self._stats = rules.combat.stats
        carried = carried_by(fighter)
        bearing = rules.of_rules([*personal_rules(fighter), *carried], "defence", mode)
        self._changes = [_Changes(((h, h.defence) for h in (rules.combat.always, *bearing.hooks)), mode, frozenset())]
        # Each weapon apart, since a condition may ask that one weapon have two traits.
        for profile in (profile for item in carried for profile in item.profiles if mode == "combat"):
            traits = rules.of_traits(fighter.pack, profile, "defence", mode)
            self._changes.append(_Changes(((hook, hook.defence) for hook in traits.hooks), mode, frozenset()))
            bearing += traits
        self.toggles = set().union(*(changes.toggles for changes in self._changes))
        self.uncounted = bearing.uncounted
        self.wounds = max(self._stat(self._stats.wounds), 1)

    def defence(self, situation: Situation) -> Defence:
        change = combined(DefenceChange(), (change for each in self._changes for change in each.under(situation)))
        if change.doomed:
            return DOOMED
        is_combat = self.mode == "combat"
        return Defence(
            skill=self._stat(self._stats.combat) if is_combat else 0,
            strength=self._stat(self._stats.strength) if is_combat else 0,
            toughness=self._stat(self._stats.toughness),
            wounds=max(min(self.wounds, self.wounds if situation.wounds is None else situation.wounds), 1),
            armour=self.fighter.armour_save,
            invulnerable=self.fighter.invulnerable_save,
            change=change,
        )

    def _stat(self, name: str) -> int:
        return self.fighter.profile.get(name) or 0
