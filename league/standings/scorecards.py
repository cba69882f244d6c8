"""Each entry's results, and what they scored."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Literal

from league.standings.bonuses import bonuses_of, inflicted_by
from league.standings.scoring import Bonus, Scoring
from league.standings.season import Game, Season, UnplayedFixture
from rules.engine.pack.words import Words
from rules.engine.squad import Result

Outcome = Result | Literal["bye", "forfeit_received", "forfeit_given"]


@dataclass(frozen=True, kw_only=True)
class Score:
    """One game, bye or forfeit, as one entry had it."""

    outcome: Outcome
    at: datetime
    undated: bool = False  # `at` only keeps it in its place
    round: int | None
    battle_id: int | None = None
    fixture_id: int | None = None  # only if there is no battle
    opponents: tuple[int, ...] = ()  # never allies
    results: Mapping[int, Result] = field(default_factory=dict)  # each opponent's, if the game was played
    base: int
    bonuses: tuple[Bonus, ...] = ()
    inflicted: int = 0
    suffered: int = 0
    rating: int | None = None
    dropped: bool = False  # it is not among the entry's best

    @property
    def points(self) -> int:
        return self.base + sum(bonus.points for bonus in self.bonuses)


@dataclass(frozen=True)
class Scorecard:
    entry: int
    scores: tuple[Score, ...]  # earliest first
    adjustment: int

    @cached_property
    def points(self) -> int:
        return sum(score.points for score in self.scores if not score.dropped) + self.adjustment

    @cached_property
    def games(self) -> list[Score]:
        return [score for score in self.scores if score.battle_id is not None]

    def count(self, outcome: Outcome) -> int:
        return sum(score.outcome == outcome for score in self.scores)


def scorecards_of(season: Season) -> dict[int, Scorecard]:
    scoring = season.scoring
    scores: dict[int, list[Score]] = defaultdict(list, {entry: [] for entry in season.entries})
    for game in season.games:
        for entry, score in _played(game, scoring, season.words):
            scores[entry].append(score)
    for pairing in season.pairings:
        for entry, score in _forfeited(pairing, scoring):
            scores[entry].append(score)
    adjustments: dict[int, int] = defaultdict(int)
    for given in season.adjustments:
        adjustments[given.entry] += given.points
        scores.setdefault(given.entry, [])
    for entry, score in _byes(season):
        # An entry that has left keeps its points, and has no row if it never played or scored.
        if entry in scores or score.points:
            scores[entry].append(score)
    return {entry: Scorecard(entry, _keep_best(own, scoring), adjustments[entry]) for entry, own in scores.items()}


def _played(game: Game, scoring: Scoring, words: Words) -> Iterator[tuple[int, Score]]:
    """A non-player force has no score, and is nobody's opponent in a tie-break."""
    for side in (side for side in game.report.sides if not side.is_force):
        results = {other.entry: other.result for other in game.report.opponents_of(side) if not other.is_force}
        score = Score(
            outcome=side.result,
            at=game.at,
            undated=game.report.undated,
            round=game.round,
            battle_id=game.battle_id,
            opponents=tuple(results),
            results=results,
            base=scoring.points_for(side.result),
            bonuses=bonuses_of(side, game.report, game.leaders, scoring, words),
            inflicted=inflicted_by(side, game.report),
            suffered=side.casualties,
            rating=game.ratings.get(side.entry),
        )
        yield side.entry, score


def _forfeited(pairing: UnplayedFixture, scoring: Scoring) -> Iterator[tuple[int, Score]]:
    """A side that was only let down by its ally neither gives the forfeit nor receives it."""
    for seat in pairing.seats if pairing.is_forfeited else ():
        across = tuple(
            other.entry for other in pairing.seats if seat.opposes(other) and other.forfeits != seat.forfeits
        )
        if seat.forfeits or across:
            outcome: Outcome = "forfeit_given" if seat.forfeits else "forfeit_received"
            yield seat.entry, _unplayed(outcome, pairing, pairing.at, scoring, across)


def _byes(season: Season) -> Iterator[tuple[int, Score]]:
    """A bye scores with the first game of its round, or once forfeits have left the round no game to play."""
    to_play = {pairing.round for pairing in season.pairings if not (pairing.is_bye or pairing.is_forfeited)}
    forfeits = [pairing for pairing in season.pairings if pairing.is_forfeited and pairing.round not in to_play]
    begun = {pairing.round: pairing.at for pairing in sorted(forfeits, key=lambda pairing: pairing.at)}
    begun |= {game.round: game.at for game in sorted(season.games, key=lambda game: game.at, reverse=True)}
    for pairing in season.pairings:
        if pairing.is_bye and pairing.round is not None and pairing.round in begun:
            yield pairing.seats[0].entry, _unplayed("bye", pairing, begun[pairing.round], season.scoring)


def scored_byes(season: Season) -> list[int]:
    """Return the ids of their fixtures."""
    return [score.fixture_id for _, score in _byes(season) if score.fixture_id]


def _unplayed(
    outcome: Outcome, pairing: UnplayedFixture, at: datetime, scoring: Scoring, opponents: tuple[int, ...] = ()
) -> Score:
    base = scoring.points_for(outcome)
    return Score(
        outcome=outcome, at=at, round=pairing.round, fixture_id=pairing.fixture_id, opponents=opponents, base=base
    )


def _keep_best(scores: list[Score], scoring: Scoring) -> tuple[Score, ...]:
    """Put the scores in order of time. Of two that are worth the same, it is the later that is dropped."""
    scores = sorted(scores, key=lambda score: (score.at, score.battle_id or 0, score.fixture_id or 0))
    if scoring.best_of:
        best_first = sorted(range(len(scores)), key=lambda index: (-scores[index].points, -scores[index].base))
        for index in best_first[scoring.best_of :]:
            scores[index] = replace(scores[index], dropped=True)
    return tuple(scores)
