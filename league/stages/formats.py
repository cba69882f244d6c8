"""The ways to play a stage. The draw page, the API and `simulate` offer whatever is in FORMATS."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from league.accounts.models import User
from league.stages import knockout
from league.stages.bracket import rounds_for
from league.stages.models import Stage
from league.stages.pairings import Pairing, round_robin_rounds, swiss_rounds


@dataclass(frozen=True)
class Format:
    label: str
    blurb: str
    usual_rounds: Callable[[int], int]  # for so many squads
    # The rounds that a draw adds now. Without it, the stage is never drawn again.
    rounds: Callable[[Stage], Iterator[list[Pairing]]] | None = None
    # Brings the fixtures into line with the results. Such a stage keeps the squads that it began with.
    advance: Callable[[Stage, User | None], None] | None = None
    legs: int = 0  # how often every pair must meet

    @property
    def draws_rounds(self) -> bool:
        return self.rounds is not None

    @property
    def has_bracket(self) -> bool:
        return self.advance is not None

    @property
    def is_open(self) -> bool:
        """Whether the players find their own games."""
        return not self.rounds and not self.advance


def _round_robin(label: str, blurb: str, legs: int) -> Format:
    rounds = partial(round_robin_rounds, legs=legs)
    return Format(label, blurb, lambda squads: legs * (squads - 1 + squads % 2), rounds=rounds, legs=legs)


ROUND_ROBIN = "round-robin"
FORMATS = {
    ROUND_ROBIN: _round_robin("Round-robin", "Everyone plays everyone else once.", legs=1),
    "double-round-robin": _round_robin("Double round-robin", "Everyone plays everyone else twice.", legs=2),
    "swiss": Format(
        "Swiss",
        "One round at a time, between players on similar points. It suits many players and few evenings.",
        rounds_for,
        rounds=swiss_rounds,
    ),
    "knockout": Format(
        "Knockout",
        "Winners go through, until one is left. Top seeds get any byes.",
        rounds_for,
        advance=knockout.advance,
    ),
    "open": Format("Open play", "Nothing is drawn. Players challenge each other when they like.", rounds_for),
}
