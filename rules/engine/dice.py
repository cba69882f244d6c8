"""Where dice come from. The engine asks for them by purpose, and never makes any."""

import hashlib
import hmac
from collections.abc import Sequence
from typing import Protocol

from rules.engine.record import Record

# The largest multiple of six that fits in a byte, so that every face is equally likely.
_UNBIASED = 252


class Roll(Record, frozen=True):
    """A request for `count` D6: those numbered `index` onwards among the dice of this purpose."""

    purpose: str
    index: int
    count: int
    label: str

    @property
    def key(self) -> str:
        """Tells it from every other roll of the same command."""
        return f"{self.purpose}:{self.index}"


def is_lifelong(purpose: str) -> bool:
    """Whether a member or a squad makes this roll once in its life, whichever battle a correction moves it to."""
    return purpose.startswith(("advance/", "power-advance/", "powers/", "captive-sale/", "surgery/"))


class Dice(Protocol):
    def roll(self, roll: Roll, /) -> tuple[int, ...]: ...


class SeededDice:
    """Dice that anyone can recompute from the secret and the nonces."""

    def __init__(self, secret: str, nonces: Sequence[str] = ()) -> None:
        self._secret = secret.encode()
        self._nonces = ",".join(nonces)

    def face(self, purpose: str, index: int) -> int:
        digest = hmac.digest(self._secret, f"{self._nonces}|{purpose}|{index}".encode(), "sha256")
        return next(byte for byte in digest if byte < _UNBIASED) % 6 + 1

    def roll(self, roll: Roll, /) -> tuple[int, ...]:
        return tuple(self.face(roll.purpose, roll.index + offset) for offset in range(roll.count))


class DiceNeeded(Exception):
    """The command can go no further without these rolls, none of which depends on how another falls."""

    def __init__(self, *rolls: Roll) -> None:
        super().__init__(rolls[0].label)
        self.rolls = rolls
        self.so_far: Sequence[object] = ()  # the events that led up to it


class NoDice:
    """For trying a command out: it stops at the first roll, so nothing can be foreseen."""

    def roll(self, roll: Roll, /) -> tuple[int, ...]:
        raise DiceNeeded(roll)


def commitment_to(secret: str) -> str:
    """Return what is shown of a secret before it is used."""
    return hashlib.sha256(secret.encode()).hexdigest()
