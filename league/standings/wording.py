"""A campaign's scoring in words."""

from collections.abc import Iterator

from django.utils.text import capfirst

from league.standings.scoring import OBJECTIVE, Scoring, leader_down_name
from league.standings.tie_breaks import tie_breaks_in
from rules.engine.names import listed
from rules.engine.pack.words import Words

OUTCOMES = {
    "win": "a win",
    "draw": "a draw",
    "loss": "a loss",
    "bye": "a bye",
    "forfeit_received": "an opponent's forfeit",
    "forfeit_given": "forfeiting",
}


def describe(scoring: Scoring, words: Words) -> Iterator[str]:
    """Yield a sentence for each part of the scoring that is in use."""
    yield f"Points: {listed(f'{scoring.points_for(outcome)} for {what}' for outcome, what in OUTCOMES.items())}."
    bonuses = [(leader_down_name(words), scoring.leader_down), (OBJECTIVE, scoring.objective)]
    bonuses += [(bonus.name, bonus.points) for bonus in scoring.tickable(words)]
    if paid := [f"{name} {points:+}" for name, points in bonuses if points]:
        yield f"Bonuses: {', '.join(paid)}."
    if scoring.best_of:
        best = "best result counts" if scoring.best_of == 1 else f"best {scoring.best_of} results count"
        yield f"Only {words.a_squad}'s {best}."
    if scoring.tie_breaks:
        yield f"Ties are broken by {', then '.join(tie_breaks_in(words)[name].name for name in scoring.tie_breaks)}."
    yield f"{capfirst(words.squads)} that are still level share a place."
