"""All that a table is worked out from, as plain values."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Self

from league.battles.reports import BattleReport
from league.battles.teams import are_allies
from league.standings.scoring import Scoring
from rules.engine.pack.words import Words


@dataclass(frozen=True)
class Game:
    """A confirmed battle. `leaders` and `ratings` are by entry, as pinned for it; a side with no squad has neither."""

    battle_id: int
    report: BattleReport
    at: datetime
    round: int | None = None
    leaders: Mapping[int, str] = field(default_factory=dict)
    ratings: Mapping[int, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Seat:
    entry: int
    team: int | None = None
    forfeits: bool = False

    def opposes(self, other: "Seat") -> bool:
        return other.entry != self.entry and not are_allies(self.team, other.team)


@dataclass(frozen=True)
class UnplayedFixture:
    """A fixture with no confirmed battle: a bye, a forfeit, or a game still to come."""

    fixture_id: int
    seats: tuple[Seat, ...]
    at: datetime  # when it was forfeited, if it was
    round: int | None = None

    @property
    def is_bye(self) -> bool:
        return len(self.seats) == 1

    @property
    def is_forfeited(self) -> bool:
        return not self.is_bye and any(seat.forfeits for seat in self.seats)


@dataclass(frozen=True)
class Adjustment:
    """Points that an organiser gave or took."""

    entry: int
    points: int
    at: datetime


@dataclass(frozen=True)
class Season:
    """`entries` have a row whatever they have done. Any other has one only for a game, a forfeit or an adjustment."""

    scoring: Scoring
    entries: tuple[int, ...]
    games: tuple[Game, ...] = ()
    pairings: tuple[UnplayedFixture, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    words: Words = field(default_factory=Words)

    def until(self, moment: datetime) -> Self:
        """Leave out all that happened later. The scoring and the entries stay as they are."""
        return replace(
            self,
            games=tuple(game for game in self.games if game.at <= moment),
            pairings=tuple(_undecided(p) if p.is_forfeited and p.at > moment else p for p in self.pairings),
            adjustments=tuple(adjustment for adjustment in self.adjustments if adjustment.at <= moment),
        )


def _undecided(pairing: UnplayedFixture) -> UnplayedFixture:
    return replace(pairing, seats=tuple(replace(seat, forfeits=False) for seat in pairing.seats))
