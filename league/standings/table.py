"""The table, as a pure function of a season."""

from collections import defaultdict
from dataclasses import dataclass

from league.standings.scorecards import Scorecard, scorecards_of
from league.standings.season import Season
from league.standings.tie_breaks import TIE_BREAKS, Tie


@dataclass(frozen=True)
class Row:
    """`played`, `won`, `drawn` and `lost` count games, and never byes or forfeits."""

    entry_id: int
    rank: int
    played: int
    won: int
    drawn: int
    lost: int
    byes: int
    forfeits_received: int
    forfeits_given: int
    dropped: int
    bonus: int
    adjustment: int
    points: int
    inflicted: int
    suffered: int
    tie_breaks: dict[str, float]


@dataclass(frozen=True)
class Place:
    """A row, with its working."""

    row: Row
    card: Scorecard
    ties: dict[str, Tie]  # what each tie-break was given


def compute_table(season: Season) -> list[Row]:
    """Rank by points, then by each tie-break in turn. Entries level on all share a rank."""
    return [place.row for place in compute_places(season)]


def compute_places(season: Season) -> list[Place]:
    cards, names = scorecards_of(season), season.scoring.tie_breaks
    merits: dict[int, tuple[float, ...]] = {entry: (card.points,) for entry, card in cards.items()}
    ties: dict[int, dict[str, Tie]] = defaultdict(dict)
    for name in names:
        groups = defaultdict(set)
        for entry, merit in merits.items():
            groups[merit].add(entry)
        for level in groups.values():
            tie = Tie(level, cards)
            for entry in level:
                merits[entry] += (sum(term.value for term in TIE_BREAKS[name].terms(cards[entry], tie)),)
                ties[entry][name] = tie

    ranks: dict[tuple[float, ...], int] = {}
    places = []
    for number, entry in enumerate(sorted(sorted(cards), key=merits.__getitem__, reverse=True), 1):
        figures = dict(zip(names, merits[entry][1:], strict=True))
        row = _row(cards[entry], ranks.setdefault(merits[entry], number), figures)
        places.append(Place(row, cards[entry], ties[entry]))
    return places


def _row(card: Scorecard, rank: int, figures: dict[str, float]) -> Row:
    return Row(
        entry_id=card.entry,
        rank=rank,
        played=len(card.games),
        won=card.count("win"),
        drawn=card.count("draw"),
        lost=card.count("loss"),
        byes=card.count("bye"),
        forfeits_received=card.count("forfeit_received"),
        forfeits_given=card.count("forfeit_given"),
        dropped=sum(score.dropped for score in card.scores),
        bonus=sum(score.points - score.base for score in card.scores if not score.dropped),
        adjustment=card.adjustment,
        points=card.points,
        inflicted=sum(game.inflicted for game in card.games),
        suffered=sum(game.suffered for game in card.games),
        tie_breaks=figures,
    )
