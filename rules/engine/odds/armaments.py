"""The ways in which a model can attack."""

import re
from collections.abc import Iterator
from itertools import permutations

from msgspec.structs import replace

from rules.engine.odds.combat import Mode
from rules.engine.odds.hooks import Bearing, CombatRules, carried_by, personal_rules
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Item, Rule, WeaponProfile
from rules.engine.pack.pack import WEAPON
from rules.engine.record import Record
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.gear_checks import grip_of
from rules.engine.roster.prices import gear_name

_INCHES = re.compile(r"""(\d{1,3})\s*(?:"|”|″|''|in\w*)?""")


class Weapon(Record, frozen=True, kw_only=True):
    """One profile of an item in one model's hands, with the model's own rules."""

    name: str
    bearing: Bearing
    tags: frozenset[str] = frozenset()
    reach: int | None = None  # inches
    own_strength: bool = False  # otherwise it strikes with its bearer's
    strength: int | None = None
    ap: int | None = None  # 0: it has none. None: its Strength modifies the save.
    is_extra: bool = False
    is_alone: bool = False


class Armament(Record, frozen=True):
    """A weapon to shoot or fight with, and perhaps a second that adds one attack."""

    mode: Mode
    main: Weapon
    second: Weapon | None = None

    @property
    def name(self) -> str:
        return " and ".join(weapon.name for weapon in self.weapons)

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        return (self.main, self.second) if self.second else (self.main,)


def armaments_of(rules: CombatRules, fighter: Fighter) -> list[Armament]:
    stats, arsenal = rules.combat.stats, _Arsenal(rules, fighter)
    found: list[Armament] = []
    if fighter.profile.get(stats.shooting):
        found += (Armament("shooting", gun) for gun in arsenal.guns() if _can_wound(gun))
    if all(fighter.profile.get(stat) for stat in (stats.combat, stats.strength, stats.attacks)):
        found += arsenal.for_combat()
    return list(dict.fromkeys(found))


def _can_wound(gun: Weapon) -> bool:
    """A gun with a Strength that is no number is offered if one of its rules says what it wounds on."""
    return gun.strength is not None or any(change.wounds_on for hook in gun.bearing.hooks for change in hook.attack)


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() else None


class _Arsenal:
    def __init__(self, rules: CombatRules, fighter: Fighter) -> None:
        self.rules, self.fighter, self.pack = rules, fighter, fighter.pack
        carried = carried_by(fighter)
        self.held: list[tuple[str, Item, list[Rule]]] = []
        for place, item in enumerate(carried):
            gear = fighter.member.gear[place] if place < len(fighter.member.gear) else None
            make: list[Rule] = [self.pack.upgrades[gear.upgrade]] if gear and gear.upgrade else []
            if self._is_weapon(item):
                self.held.append((gear_name(self.pack, gear) if gear else item.name, item, [item, *make]))
        self.worn = [item for item in carried if not self._is_weapon(item)]

    def _is_weapon(self, item: Item) -> bool:
        hook = self.rules.hook_of(item)
        if hook and hook.wielded:
            return hook.wielded != "never"
        return bool(item.profiles) or WEAPON in self.pack.item_tags[item.id]

    def _bearing(self, mode: Mode, own: list[Rule], profile: WeaponProfile) -> Bearing:
        traits = self.rules.of_traits(self.pack, profile, "attack", mode)
        return traits + self.rules.of_rules([*own, *personal_rules(self.fighter), *self.worn], "attack", mode)

    def guns(self) -> Iterator[Weapon]:
        for name, item, own in self.held:
            for profile, loaded in self._profiles(item):
                if profile.range:
                    inches = _INCHES.fullmatch(profile.range)
                    yield Weapon(
                        name=f"{name} ({profile.mode})" if profile.mode else name,
                        bearing=self._bearing("shooting", [*own, *loaded], profile),
                        tags=self.pack.item_tags[item.id],
                        reach=int(inches[1]) if inches else None,
                        own_strength=True,
                        strength=_number(profile.strength),
                        ap=_number(profile.ap) or 0,
                    )

    def _profiles(self, item: Item) -> Iterator[tuple[WeaponProfile, list[Rule]]]:
        """Yield each with the ammunition that gives it, if any."""
        hook = self.rules.hook_of(item)
        for profile in (*item.profiles, *(hook.profiles if hook else ())):
            yield profile, []
            for _, load, _ in self.held:
                if hook and hook.fires in self.pack.item_tags[load.id]:
                    for shell in load.profiles:
                        traits = (*profile.traits, *(word for word in shell.traits if word not in hook.drops))
                        yield replace(shell, mode=load.name, range=profile.range, traits=traits), [load]

    def _hand_weapons(self) -> Iterator[Weapon]:
        for name, item, own in self.held:
            for profile in item.profiles or (WeaponProfile(),):
                bearing = self._bearing("combat", own, profile)
                use = {hook.wielded for hook in bearing.hooks}
                if profile.range and use.isdisjoint({"alone", "extra"}):
                    continue
                is_extra, grip = "extra" in use, grip_of(self.fighter, item)
                if profile.range and not is_extra:
                    # A gun that is swung keeps only what its rules say of close combat.
                    profile = WeaponProfile(mode=profile.mode)
                strength = _number(profile.strength)
                yield Weapon(
                    name=f"{name} ({profile.mode})" if profile.mode else name,
                    bearing=bearing + Bearing(uncounted=_unread(profile, is_extra)),
                    tags=self.pack.item_tags[item.id],
                    own_strength=is_extra or strength is not None,
                    strength=strength,
                    ap=_number(profile.ap) or (0 if is_extra else None),
                    is_extra=is_extra,
                    is_alone=not is_extra and (grip in ("two", "basic") or (grip == "none" and "alone" in use)),
                )

    def for_combat(self) -> Iterator[Armament]:
        """Yield each pair that it can hold, and each weapon that leads no pair."""
        weapons = list(self._hand_weapons())
        if all(weapon.is_extra for weapon in weapons):
            weapons.append(Weapon(name="No weapon", bearing=self._bearing("combat", [], WeaponProfile())))
        pairs = [
            Armament("combat", main, second)
            for main, second in permutations([weapon for weapon in weapons if not weapon.is_alone], 2)
            if self._free_hands() > 1 and not main.is_extra
        ]
        for main in (weapon for weapon in weapons if not weapon.is_extra):
            led = [pair for pair in pairs if pair.main == main]
            # Nobody gives most of their attacks to the free weapon when they hold a better one.
            is_spare = bool(self.fighter.free_item and self.fighter.free_item.id in main.tags)
            wanted = [p for p in led if p.second and (p.second.is_extra or p.second == main or not is_spare)]
            yield from wanted if led else [Armament("combat", main)]

    def _free_hands(self) -> int:
        hands = self.pack.ruleset.hands + sum(effect.by for effect in self.fighter.effects(effects.Hands))
        return hands - sum(grip_of(self.fighter, item) != "none" for item in self.worn)


def _unread(profile: WeaponProfile, is_extra: bool) -> tuple[str, ...]:
    """Name a hand weapon's Strength if it is written as anything but a number."""
    is_odd = profile.strength not in ("", "-") and _number(profile.strength) is None and not is_extra
    return (f"Strength {profile.strength}",) if is_odd else ()
