"""The tie-breaks that a campaign can choose. Each yields the terms of a sum, and the higher sum ranks first.

They read every result, even those that a limit to the best few drops.
"""

from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Self

from league.standings.scorecards import Score, Scorecard
from rules.engine.pack.pack import Pack
from rules.engine.pack.words import Words

MERIT = {"win": 2, "draw": 1, "loss": 0}


@dataclass(frozen=True)
class Tie:
    """`level` are the entries that points and the earlier tie-breaks have not told apart."""

    level: Set[int]
    cards: Mapping[int, Scorecard]


class Term(NamedTuple):
    value: float
    score: Score  # the result that it comes from
    opponents: tuple[int, ...]


def head_to_head(card: Scorecard, tie: Tie) -> Iterator[Term]:
    for score in card.scores:
        if rivals := tuple(entry for entry in score.opponents if entry in tie.level):
            yield Term(score.base, score, rivals)


def buchholz(card: Scorecard, tie: Tie) -> Iterator[Term]:
    for game in card.games:
        for opponent in game.opponents:
            yield Term(tie.cards[opponent].points, game, (opponent,))


def sonneborn_berger(card: Scorecard, tie: Tie) -> Iterator[Term]:
    for game in card.games:
        for opponent, theirs in game.results.items():
            if MERIT[game.outcome] > MERIT[theirs]:
                yield Term(tie.cards[opponent].points, game, (opponent,))
            elif game.outcome == theirs == "draw":
                yield Term(tie.cards[opponent].points / 2, game, (opponent,))


def wins(card: Scorecard, tie: Tie) -> Iterator[Term]:
    return (Term(1, game, game.opponents) for game in card.games if game.outcome == "win")


def casualty_difference(card: Scorecard, tie: Tie) -> Iterator[Term]:
    return (Term(game.inflicted - game.suffered, game, game.opponents) for game in card.games)


def rating(card: Scorecard, tie: Tie) -> Iterator[Term]:
    if rated := [game for game in card.games if game.rating is not None]:
        latest = max(rated, key=lambda game: (game.at, game.rating))
        yield Term(latest.rating or 0, latest, latest.opponents)


@dataclass(frozen=True)
class TieBreak:
    """Its texts may use a book's words, as in "{words.squad}"."""

    terms: Callable[[Scorecard, Tie], Iterator[Term]]
    name: str  # as it reads inside a sentence
    meaning: str
    heading: str = ""  # of a column of its own, if the table does not show the figure anyway
    needs_squads: bool = False

    def in_words(self, words: Words) -> Self:
        texts = {name: getattr(self, name).format(words=words) for name in ("name", "meaning", "heading")}
        return replace(self, **texts)


TIE_BREAKS = {
    "head-to-head": TieBreak(
        head_to_head,
        "head-to-head",
        "Points from games and forfeits against the {words.squads} that are still level, without bonuses.",
        "H2H",
    ),
    "buchholz": TieBreak(buchholz, "Buchholz", "The points of every opponent played, added up.", "Bh"),
    "sonneborn-berger": TieBreak(
        sonneborn_berger,
        "Sonneborn-Berger",
        "The points of every opponent beaten, and half the points of every one drawn with.",
        "SB",
    ),
    "wins": TieBreak(wins, "wins", "Games won, leaving out byes and forfeits."),
    "casualty-difference": TieBreak(
        casualty_difference, "casualty difference", "Casualties inflicted less those suffered.", needs_squads=True
    ),
    "rating": TieBreak(
        rating,
        "{words.rating}",
        "The {words.rating} that the {words.squad} took into its latest game.",
        "Last {words.rating}",
        needs_squads=True,
    ),
}


@lru_cache(maxsize=16)
def tie_breaks_in(words: Words) -> Mapping[str, TieBreak]:
    return {key: each.in_words(words) for key, each in TIE_BREAKS.items()}


def tie_breaks_on_offer(pack: Pack) -> dict[str, TieBreak]:
    return {key: each for key, each in tie_breaks_in(pack.words).items() if pack.has_squads or not each.needs_squads}
