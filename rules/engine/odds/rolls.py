"""Reads the charts: what each die of an attack needs."""

from rules.engine.odds.combat import NEVER, Charts, Mode
from rules.engine.odds.figures import Attack, Blows, Defence
from rules.engine.record import Record

MOST_DICE = 24


class Rolls(Record, frozen=True, kw_only=True):
    """What one weapon's dice need. A need is from 1, which cannot fail, to NEVER."""

    dice: int
    is_second: bool = False
    hit: int
    hit_again: int = 1  # on a second die, after the first has passed
    hit_is_rolled: bool = True
    rerolls_hits: bool = False
    kept_misses: int = 0  # faces up to this are not re-rolled
    rends: bool = False
    can_be_parried: bool = False
    wound: int
    two_wound_dice: bool = False
    rerolls_wounds: bool = False
    armour: int
    special: int
    slays: bool = False  # an unsaved wound puts the target out of action
    injury: int = 0


class Exchange(Record, frozen=True, kw_only=True):
    """Everything that the outcome depends on."""

    rolls: tuple[Rolls, ...] = ()
    wounds: int = 1
    injury: int = 0  # the target's own modifier
    stays_up: bool = False
    doomed: bool = False
    cannot: str = ""  # why there is no attack


def exchange_of(charts: Charts, attack: Attack, defence: Defence) -> Exchange:
    if reason := next((blows.change.cannot for blows in attack.blows if blows.change.cannot), ""):
        return Exchange(cannot=reason)
    if sum(blows.dice for blows in attack.blows) > MOST_DICE:
        return Exchange(cannot=f"Odds are worked out for up to {MOST_DICE} dice.")
    if defence.change.doomed:
        return Exchange(doomed=True)
    return Exchange(
        rolls=tuple(_rolls(charts, attack.mode, blows, defence) for blows in attack.blows),
        wounds=defence.wounds,
        injury=defence.change.injury,
        stays_up=defence.change.stays_up,
    )


def to_hit_in_combat(charts: Charts, skill: int, target: int) -> int:
    if skill > target:
        return charts.combat.better
    return charts.combat.outclassed if target > 2 * skill else charts.combat.even


def to_wound(charts: Charts, strength: int, toughness: int) -> int:
    return charts.to_wound.get(max(toughness - strength, min(charts.to_wound)), NEVER)


def save_modifier(charts: Charts, strength: int | None, ap: int | None) -> int:
    if ap is not None:
        return charts.save_by_ap.get(ap, 0)
    return min((by for least, by in charts.save_by_strength.items() if (strength or 0) >= least), default=0)


def _rolls(charts: Charts, mode: Mode, blows: Blows, defence: Defence) -> Rolls:
    own, theirs = blows.change, defence.change
    is_rolled = not (theirs.helpless or own.hits_on == 1 or (mode == "combat" and defence.skill == 0))
    hit = _to_hit(charts, mode, blows, defence) if is_rolled else 1
    strength = None if blows.strength is None else max(blows.strength + theirs.strength, 1)
    is_immune = theirs.machine and own.wounds_machines_on == NEVER
    armour = (defence.armour or NEVER) - own.enemy_save - save_modifier(charts, blows.strength, blows.ap)
    specials = [theirs.special_save, None if own.ignores_invulnerable else defence.invulnerable]
    can_parry = theirs.powered_parry if own.powered else theirs.parries
    is_too_strong = (strength or 0) >= charts.too_strong_to_parry_at * defence.strength
    return Rolls(
        dice=blows.dice,
        is_second=blows.is_second,
        hit=6 if hit in charts.after_a_six else _need(hit),
        hit_again=charts.after_a_six.get(hit, 1),
        hit_is_rolled=is_rolled,
        rerolls_hits=own.rerolls_hits and hit > 1,
        kept_misses=min(blows.dice, 2) if own.overheats and own.rerolls_hits else 0,
        rends=own.rends and is_rolled and not is_immune,
        can_be_parried=can_parry and is_rolled and not is_too_strong,
        wound=_to_wound(charts, strength, blows, defence),
        two_wound_dice=blows.ap == charts.two_dice_at_ap,
        rerolls_wounds=own.rerolls_wounds,
        armour=NEVER if own.ignores_armour else _need(armour),
        special=min(filter(None, specials), default=NEVER),
        slays=theirs.helpless or (strength or 0) >= charts.slays_at * defence.toughness,
        injury=own.injury,
    )


def _to_hit(charts: Charts, mode: Mode, blows: Blows, defence: Defence) -> int:
    own, theirs = blows.change, defence.change
    if own.sixes_to_hit or theirs.sixes_to_hit:
        return 6
    if own.hits_on:
        return own.hits_on
    modifier = own.to_hit + theirs.to_hit + (0 if own.ignores_cover else theirs.cover)
    if mode == "shooting":
        return charts.shooting_from - blows.skill - modifier
    return to_hit_in_combat(charts, blows.skill, defence.skill) - modifier


def _to_wound(charts: Charts, strength: int | None, blows: Blows, defence: Defence) -> int:
    own = blows.change
    if fixed := (defence.change.machine and own.wounds_machines_on) or own.wounds_on:
        return _need(fixed)
    need = NEVER if strength is None else to_wound(charts, strength, defence.toughness)
    return min(need if need == NEVER else _need(need - own.to_wound), own.wounds_at_worst_on or NEVER)


def _need(roll: int) -> int:
    return min(max(roll, 1), NEVER)
