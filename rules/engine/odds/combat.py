"""A book's `combat.yaml`: its charts, and what each of its rules does to an attack."""

from collections.abc import Iterable
from typing import Literal, TypeVar

from msgspec.structs import replace

from rules.engine.pack.catalogue import WeaponProfile
from rules.engine.record import Record

Mode = Literal["shooting", "combat"]
NEVER = 7  # a roll that no D6 makes


class Condition(Record, frozen=True, kw_only=True):
    """All of it must hold. `has` and `lacks` name the model's rules, and the weapon's traits and tags."""

    mode: Mode | None = None
    has: tuple[str, ...] = ()  # any of these
    lacks: tuple[str, ...] = ()
    ticked: str | None = None  # a toggle
    unticked: str | None = None
    within: int | None = None  # inches
    beyond: int | None = None
    long_range_over: int | None = None  # beyond half the range of a weapon that reaches further than this


class Change(Record, frozen=True, kw_only=True):
    """Numbers add up, and flags hold if any change sets them. Of those that may be None, the lowest is used."""

    when: Condition = Condition()


class AttackChange(Change, frozen=True, kw_only=True):
    cannot: str = ""  # why there is no attack
    shots: int | None = None  # None: one
    extra_dice: int = 0  # shots or attacks
    attacks_times: int | None = None  # before the extra dice

    skill: int = 0  # in close combat
    to_hit: int = 0
    hits_on: int | None = None  # whatever the skill and modifiers; 1 needs no roll
    sixes_to_hit: bool = False
    ignores_cover: bool = False
    rerolls_hits: bool = False
    overheats: bool = False  # a 1 is never re-rolled, nor a 2 when firing more than once
    rends: bool = False  # a 6 to hit wounds with no armour save
    powered: bool = False  # only a powered parry stops it

    strength: int = 0
    strength_times: int | None = None  # before the additions
    to_wound: int = 0
    wounds_on: int | None = None  # whatever the Strength and modifiers
    wounds_at_worst_on: int | None = None
    wounds_machines_on: int | None = None
    rerolls_wounds: bool = False

    ap: int = 0  # steps along the chart
    enemy_save: int = 0
    ignores_armour: bool = False
    ignores_invulnerable: bool = False
    injury: int = 0


class DefenceChange(Change, frozen=True, kw_only=True):
    to_hit: int = 0
    cover: int = 0  # to hit, unless the attack ignores cover
    sixes_to_hit: bool = False
    parries: bool = False
    powered_parry: bool = False
    strength: int = 0  # of hits on it, but not for the armour save
    machine: bool = False
    special_save: int | None = None
    injury: int = 0
    stays_up: bool = False  # ignores being knocked down, unless its own `injury` lessened the result to that
    helpless: bool = False  # hit without a roll or a parry, and out of action at the first unsaved wound
    doomed: bool = False  # out of action without a roll


C = TypeVar("C", bound=Change)


def combined(nothing: C, changes: Iterable[C]) -> C:
    """Return the one change that does what all of these do."""
    total: dict[str, int | str] = {}
    for change in changes:
        for name in change.__struct_fields__:
            value, default = getattr(change, name), getattr(nothing, name)
            if name == "when" or value == default:
                continue
            if name not in total or isinstance(default, bool | str):
                total[name] = value
            else:
                total[name] = min(total[name], value) if default is None else total[name] + value
    return replace(nothing, **total)


class Hook(Record, frozen=True, kw_only=True):
    """What the rules with any of these names do. It applies once, however many of them a model has."""

    names: tuple[str, ...] = ()
    attack: tuple[AttackChange, ...] = ()
    defence: tuple[DefenceChange, ...] = ()
    figure: str | None = None  # the field of the first attack change that takes the N of a trait's name
    but: str = ""  # the part of it that is not counted
    # How its item fights in close combat. `extra` is one attack beside another weapon, with the item's own profile.
    wielded: Literal["alone", "extra", "never"] | None = None
    profiles: tuple[WeaponProfile, ...] = ()  # that only its item's text gives
    fires: str | None = None  # the tag of the items whose profiles its item shoots
    drops: tuple[str, ...] = ()  # the traits that those lose


class LeftOut(Record, frozen=True, kw_only=True):
    """Rules that could matter and are not counted, by when they could."""

    shooting: tuple[str, ...] = ()
    combat: tuple[str, ...] = ()
    either: tuple[str, ...] = ()


class Toggle(Record, frozen=True, kw_only=True):
    """Game mode ticks one by itself when the target is in the state that has the same id."""

    id: str
    name: str


class Stats(Record, frozen=True, kw_only=True):
    """Which column of a profile is which."""

    shooting: str
    combat: str
    strength: str
    toughness: str
    wounds: str
    attacks: str


class CombatToHit(Record, frozen=True, kw_only=True):
    better: int
    even: int
    outclassed: int  # the target has more than twice the skill


class Critical(Record, frozen=True, kw_only=True):
    faces: int  # how many of a D6's
    wounds: int
    ignores_armour: bool = False
    injury: int = 0


class Charts(Record, frozen=True, kw_only=True):
    shooting_from: int  # less the shooter's skill
    after_a_six: dict[int, int]  # the second roll, for a first that needs more than 6
    combat: CombatToHit
    to_wound: dict[int, int]  # by Toughness less Strength; below the first as the first, and past the last never
    save_by_strength: dict[int, int]  # from that Strength up
    save_by_ap: dict[int, int]
    two_dice_at_ap: int  # to wound, keeping the higher
    criticals: tuple[Critical, ...]
    stunned_on: int
    out_of_action_on: int
    slays_at: int  # Strength of this many times the Toughness
    too_strong_to_parry_at: int  # Strength of this many times the target's own


class Combat(Record, frozen=True, kw_only=True):
    format: Literal[1]
    stats: Stats
    charts: Charts
    toggles: tuple[Toggle, ...]
    always: Hook
    traits: tuple[Hook, ...]  # by the words of a profile, with N for a number
    rules: tuple[Hook, ...]
    attackers_left_out: LeftOut
    targets_left_out: LeftOut
