"""Where each die came from, in a form that is safe to show: a secret gets here only once it is revealed."""

from collections.abc import Iterable
from dataclasses import dataclass

from rosters.dice.ledger import period_of
from rosters.models import DiceSeed, Die
from rules.engine.events import Rolled
from rules.engine.names import listed


@dataclass(frozen=True)
class PublicSeed:
    commitment: str
    nonces: tuple[str, ...]
    secret: str | None

    @classmethod
    def of(cls, seed: DiceSeed) -> "PublicSeed":
        return cls(seed.commitment, tuple(seed.nonces), seed.public_secret)

    @property
    def name(self) -> str:
        return self.commitment[:8]


@dataclass(frozen=True)
class Origin:
    """A die from a seed or, without one, from the table."""

    seed: PublicSeed | None = None
    typed_by: str = ""
    countersigned_by: str = ""

    @classmethod
    def of(cls, die: Die) -> "Origin":
        seed = PublicSeed.of(die.seed) if die.seed else None
        return cls(seed, str(die.typed_by or ""), str(die.countersigned_by or ""))


@dataclass(frozen=True)
class TracedDie:
    index: int
    face: int
    origin: Origin


@dataclass(frozen=True)
class TracedRoll:
    roll: Rolled
    dice: tuple[TracedDie, ...]

    @classmethod
    def of(cls, roll: Rolled, origins: Iterable[Origin]) -> "TracedRoll":
        numbered = enumerate(zip(roll.dice, origins, strict=True), roll.index)
        return cls(roll, tuple(TracedDie(index, face, origin) for index, (face, origin) in numbered))

    @property
    def seeds(self) -> list[PublicSeed]:
        """More than one if a correction added dice to the roll."""
        return list(dict.fromkeys(die.origin.seed for die in self.dice if die.origin.seed))

    @property
    def typed(self) -> list[Origin]:
        return [die.origin for die in self.dice if die.origin.seed is None]

    @property
    def typists(self) -> str:
        return listed(dict.fromkeys(origin.typed_by for origin in self.typed if origin.typed_by))

    @property
    def witnesses(self) -> str:
        """Empty until every typed die is countersigned."""
        names = dict.fromkeys(origin.countersigned_by for origin in self.typed)
        return listed(names) if all(names) else ""


class Origins:
    """Those of some squads' dice, read in one query. `seed_ids` are the seeds that their journal entries name."""

    def __init__(self, squad_ids: Iterable[int], seed_ids: Iterable[int]) -> None:
        dice = Die.objects.filter(squad__in=set(squad_ids), period__in={0, *seed_ids}).order_by("pk")
        self.dice = {
            (die.squad_id, die.period, die.purpose, die.index): die
            for die in dice.select_related("seed", "typed_by", "countersigned_by")
        }

    def dice_of(self, roll: Rolled, squad_id: int, seed_id: int) -> list[Die]:
        period, indexes = period_of(roll.purpose, seed_id), range(roll.index, roll.index + len(roll.dice))
        return [self.dice[squad_id, period, roll.purpose, index] for index in indexes]

    def trace(self, roll: Rolled, squad_id: int, seed_id: int) -> TracedRoll:
        return TracedRoll.of(roll, map(Origin.of, self.dice_of(roll, squad_id, seed_id)))

    def typed_for(self, squad_id: int, battle: str) -> list[Die]:
        return [die for die in self.dice.values() if (die.squad_id, die.battle) == (squad_id, battle)]
