"""Dice for the engine that never fall twice: a die that has been rolled is read back, and only a new one is made."""

from collections.abc import Sequence
from functools import cached_property

from django.contrib.auth.base_user import AbstractBaseUser

from rosters.dice.seeds import claim_seed, reveal
from rosters.models import DiceSeed, Die, Squad
from rules.engine.dice import DiceNeeded, Roll, SeededDice, is_lifelong
from rules.engine.problems import Refused


def period_of(purpose: str, seed_id: int) -> int:
    return 0 if is_lifelong(purpose) else seed_id


class RecordedDice:
    """The dice that a squad has rolled while one seed was its own. Any other raises DiceNeeded."""

    def __init__(self, squad: Squad, seed_id: int) -> None:
        self.squad = squad
        self.seed_id = seed_id

    @cached_property
    def faces(self) -> dict[tuple[str, int], int]:
        dice = self.squad.dice.filter(period__in=[0, self.seed_id]).values_list("purpose", "index", "face")
        return {(purpose, index): face for purpose, index, face in dice}

    def roll(self, roll: Roll, /) -> tuple[int, ...]:
        keys = [(roll.purpose, index) for index in range(roll.index, roll.index + roll.count)]
        if missing := [key for key in keys if key not in self.faces]:
            rest = Roll(roll.purpose, missing[0][1], len(missing), roll.label)
            self.faces.update(zip(missing, self.roll_new(rest), strict=True))
        return tuple(self.faces[key] for key in keys)

    def roll_new(self, roll: Roll) -> tuple[int, ...]:
        raise DiceNeeded(roll)


class ServerDice(RecordedDice):
    """Rolls what is new from the seed, and records it. Use it in the transaction that locks the squad.

    With `fresh`, or once the seed's secret is out, new dice come from the squad's waiting seed instead. That one
    rolls for nothing else, so it is revealed at once.
    """

    def __init__(self, squad: Squad, seed_id: int, *, fresh: bool = False) -> None:
        super().__init__(squad, seed_id)
        self.fresh = fresh

    @cached_property
    def source(self) -> DiceSeed:
        seed = DiceSeed.objects.get(pk=self.seed_id)
        if self.fresh or seed.revealed_at:
            seed = claim_seed(self.squad)
            reveal([seed.pk])
        return seed

    def roll(self, roll: Roll, /) -> tuple[int, ...]:
        if self.fresh and is_lifelong(roll.purpose):
            # A correction holds the dice of several periods at once, and another of them may have made this roll.
            self.__dict__.pop("faces", None)
        return super().roll(roll)

    def roll_new(self, roll: Roll) -> tuple[int, ...]:
        faces = SeededDice(self.source.secret, self.source.nonces).roll(roll)
        _record(self.squad, self.seed_id, roll, faces, seed=self.source)
        return faces


class StandInDice(RecordedDice):
    """For a preview, which may show no die before it is rolled: each new one counts as an uneventful 4."""

    # Past this many dice of one purpose a result is being rolled again and again, so the faces must vary.
    PATIENCE = 12

    def __init__(self, squad: Squad, seed_id: int, unrolled: list[str]) -> None:
        super().__init__(squad, seed_id)
        self.unrolled = unrolled

    def roll_new(self, roll: Roll) -> tuple[int, ...]:
        if roll.label not in self.unrolled:
            self.unrolled.append(roll.label)
        return (4,) * roll.count if roll.index < self.PATIENCE else SeededDice("stand-in").roll(roll)


def record_typed(
    squad: Squad, seed_id: int, roll: Roll, faces: Sequence[int], *, battle: str, by: AbstractBaseUser
) -> None:
    """Keep the faces of real dice, or raise Refused."""
    if len(faces) != roll.count or not all(1 <= face <= 6 for face in faces):
        raise Refused.because(f"This roll takes {roll.count} D6, each from 1 to 6.", "bad-input")
    _record(squad, seed_id, roll, faces, battle=battle, typed_by=by)


def _record(squad: Squad, seed_id: int, roll: Roll, faces: Sequence[int], **origin: object) -> None:
    period = period_of(roll.purpose, seed_id)
    Die.objects.bulk_create(
        Die(squad=squad, period=period, purpose=roll.purpose, index=index, face=face, **origin)
        for index, face in enumerate(faces, roll.index)
    )
