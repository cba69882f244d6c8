"""A campaign's scoring in words."""

from collections.abc import Iterator

from league.standings.scoring import LEADER_DOWN, OBJECTIVE, Scoring
from league.standings.tie_breaks import TIE_BREAKS
from rules.engine.names import listed

OUTCOMES = {
    "win": "a win",
    "draw": "a draw",
    "loss": "a loss",
    "bye": "a bye",
    "forfeit_received": "an opponent's forfeit",
    "forfeit_given": "forfeiting",
}


def describe(scoring: Scoring) -> Iterator[str]:
    """Yield a sentence for each part of the scoring that is in use."""
    yield f"Points: {listed(f'{scoring.points_for(outcome)} for {words}' for outcome, words in OUTCOMES.items())}."
    bonuses = [(LEADER_DOWN, scoring.leader_down), (OBJECTIVE, scoring.objective)]
    bonuses += [(bonus.name, bonus.points) for bonus in scoring.tickable]
    if paid := [f"{name} {points:+}" for name, points in bonuses if points]:
        yield f"Bonuses: {', '.join(paid)}."
    if scoring.best_of:
        best = "best result counts" if scoring.best_of == 1 else f"best {scoring.best_of} results count"
        yield f"Only a squad's {best}."
    if scoring.tie_breaks:
        yield f"Ties are broken by {', then '.join(TIE_BREAKS[name].name for name in scoring.tie_breaks)}."
    yield "Squads that are still level share a place."
