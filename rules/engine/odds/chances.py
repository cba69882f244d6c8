"""Adds up every way that the dice of an attack can fall."""

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from rules.engine.odds.combat import Charts, Critical
from rules.engine.odds.rolls import Exchange, Rolls

ONE, SIXTH = Fraction(1), Fraction(1, 6)
FACES = range(1, 7)
PLAIN = Critical(faces=6, wounds=1)


class Outcome(IntEnum):
    """Of several dice, the one that got furthest decides."""

    MISS = 0
    NO_WOUND = 1
    SAVED = 2
    WOUNDED = 3
    KNOCKED_DOWN = 4
    STUNNED = 5
    OUT_OF_ACTION = 6

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()


class _Harm(NamedTuple):
    worst: Outcome
    spare_wounds: int  # those that it can lose with no injury roll
    had_critical: bool


# The hits so far: for each weapon, those that rend and then the others.
_Hits = tuple[int, ...]
_Spread = dict[_Harm, Fraction]
_OUT = _Harm(Outcome.OUT_OF_ACTION, 0, had_critical=True)


def chances_of(charts: Charts, exchange: Exchange) -> dict[Outcome, Fraction]:
    """Return the chance of every outcome, in order. They add up to 1."""
    chances = dict.fromkeys(Outcome, Fraction(0))
    if exchange.doomed:
        return chances | {Outcome.OUT_OF_ACTION: ONE}
    wounding = _Wounding(charts, exchange)
    for hits, chance in _hits(exchange.rolls).items():
        for harm, share in wounding.after(hits).items():
            chances[harm.worst] += chance * share
    return chances


def _passes(need: int) -> Fraction:
    return Fraction(7 - need, 6)


def _hit_faces(rolls: Rolls) -> dict[int, Fraction]:
    """Return the chance that one die ends as a hit that shows each face."""
    first = {face: SIXTH * _passes(rolls.hit_again) for face in FACES if face >= rolls.hit}
    kept = SIXTH * min(rolls.kept_misses, rolls.hit - 1)
    rerolled = 1 - sum(first.values()) - kept if rolls.rerolls_hits else 0
    return {face: chance * (1 + rerolled) for face, chance in first.items()}


def _hits(weapons: tuple[Rolls, ...]) -> dict[_Hits, Fraction]:
    """Return the chance of each set of hits that is left after any parry."""
    has_parry = any(rolls.can_be_parried for rolls in weapons)
    # With the hits goes the die that a parry would face: its face, whether it can be parried, and minus its place.
    spread = {((0, 0) * len(weapons), (0, False, 0)): ONE}
    for index, rolls in enumerate(weapons):
        results: dict[tuple[int, tuple[int, bool, int]], Fraction] = defaultdict(Fraction)
        for face, chance in _hit_faces(rolls).items():
            place = 2 * index + (not (rolls.rends and face == 6))
            results[place, (face, rolls.can_be_parried, -place) if has_parry else (0, False, 0)] += chance
        missed = 1 - sum(results.values())
        for _ in range(rolls.dice):
            before, spread = spread, defaultdict(Fraction)
            for (hits, best), chance in before.items():
                spread[hits, best] += chance * missed
                for (place, die), share in results.items():
                    spread[_with(hits, place, 1), max(best, die)] += chance * share
    left: dict[_Hits, Fraction] = defaultdict(Fraction)
    for (hits, (face, can_be_parried, place)), chance in spread.items():
        parried = _passes(face + 1) if can_be_parried else 0
        left[hits] += chance * (1 - parried)
        if parried:
            left[_with(hits, -place, -1)] += chance * parried
    return left


def _with(hits: _Hits, place: int, more: int) -> _Hits:
    return (*hits[:place], hits[place] + more, *hits[place + 1 :])


@lru_cache(maxsize=64)
def _wound_chances(need: int, two_dice: bool, rerolls: bool) -> tuple[Fraction, Fraction]:
    """Return the chance to wound, and the part of it that is a critical 6."""
    dice = 2 if two_dice else 1
    fails, six = (1 - _passes(need)) ** dice, 1 - Fraction(5, 6) ** dice
    tries = 1 + fails if rerolls else ONE
    return (1 - fails) * tries, six * tries if need < 6 else Fraction(0)


class _Wounding:
    """Takes hits one by one through wounding, saves and injury."""

    def __init__(self, charts: Charts, exchange: Exchange) -> None:
        self.charts, self.exchange = charts, exchange
        self.after = cache(self._after)
        self._step = cache(self._one_hit)

    def _after(self, hits: _Hits) -> _Spread:
        if not any(hits):
            return {_Harm(Outcome.MISS, self.exchange.wounds - 1, had_critical=False): ONE}
        last = max(place for place, count in enumerate(hits) if count)
        spread: _Spread = defaultdict(Fraction)
        for harm, chance in self.after(_with(hits, last, -1)).items():
            for result, share in self._step(harm, last).items():
                spread[result] += chance * share
        return spread

    def _one_hit(self, harm: _Harm, place: int) -> _Spread:
        if harm.worst == Outcome.OUT_OF_ACTION:
            return {_OUT: ONE}
        rolls = self.exchange.rolls[place // 2]
        spread: _Spread = defaultdict(Fraction)
        wounds = list(self._wounds(rolls, harm, rends=place % 2 == 0))
        spread[_at_least(harm, Outcome.NO_WOUND)] += 1 - sum(chance for _, _, chance in wounds)
        for before, wound, chance in wounds:
            unsaved = (1 - _passes(rolls.special)) * (1 if wound.ignores_armour else 1 - _passes(rolls.armour))
            spread[_at_least(before, Outcome.SAVED)] += chance * (1 - unsaved)
            for result, share in self._unsaved(rolls, before, wound):
                spread[_OUT if result.worst == Outcome.OUT_OF_ACTION else result] += chance * unsaved * share
        return {result: chance for result, chance in spread.items() if chance}

    def _wounds(self, rolls: Rolls, harm: _Harm, *, rends: bool) -> Iterator[tuple[_Harm, Critical, Fraction]]:
        if rends:
            yield harm, Critical(faces=6, wounds=1, ignores_armour=True), ONE
            return
        wounds, critical = _wound_chances(rolls.wound, rolls.two_wound_dice, rolls.rerolls_wounds)
        if harm.had_critical or not critical:
            yield harm, PLAIN, wounds
            return
        yield harm, PLAIN, wounds - critical
        for row in self.charts.criticals:
            yield harm._replace(had_critical=True), row, critical * row.faces * SIXTH

    def _unsaved(self, rolls: Rolls, harm: _Harm, wound: Critical) -> Iterator[tuple[_Harm, Fraction]]:
        if rolls.slays:
            yield _OUT, ONE
            return
        dice = wound.wounds - harm.spare_wounds
        harm = _at_least(harm, Outcome.WOUNDED)._replace(spare_wounds=max(-dice, 0))
        if dice <= 0:
            yield harm, ONE
            return
        for face in FACES:
            is_highest = Fraction(face**dice - (face - 1) ** dice, 6**dice)
            yield _at_least(harm, self._injury(face + wound.injury + rolls.injury)), is_highest

    def _injury(self, roll: int) -> Outcome:
        lessened = roll + self.exchange.injury
        if lessened >= self.charts.out_of_action_on:
            return Outcome.OUT_OF_ACTION
        if lessened >= self.charts.stunned_on:
            return Outcome.STUNNED
        return Outcome.WOUNDED if self.exchange.stays_up and roll < self.charts.stunned_on else Outcome.KNOCKED_DOWN


def _at_least(harm: _Harm, outcome: Outcome) -> _Harm:
    return harm if harm.worst >= outcome else _Harm(outcome, harm.spare_wounds, harm.had_critical)
