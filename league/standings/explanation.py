"""How an entry came by its points and its place."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from league.standings.scorecards import Score
from league.standings.season import Season
from league.standings.table import Place, Row, compute_places
from league.standings.tie_breaks import TieBreak, tie_breaks_in
from rules.engine.names import listed

HEADLINES = {
    "win": "Beat {}",
    "draw": "Drew against {}",
    "loss": "Lost against {}",
    "bye": "Bye",
    "forfeit_received": "{} forfeited",
    "forfeit_given": "Forfeited against {}",
}
# Of the squads that share a place. Before the first game, that is all of them.
MOST_NAMED = 5


@dataclass(frozen=True)
class Line:
    text: str
    score: Score
    value: float


@dataclass(frozen=True)
class Working:
    """The sum behind one tie-break's figure."""

    tie_break: TieBreak
    lines: list[Line]
    total: float
    rivals: int  # how many other entries were still level


@dataclass(frozen=True)
class Comparison:
    """Against a neighbour in the table, as far as the first measure on which the two differ."""

    name: str
    row: Row
    is_above: bool
    measures: list[tuple[str, float, float]]  # a name, the entry's own figure, and the neighbour's

    @property
    def decider(self) -> str:
        return self.measures[-1][0]


@dataclass(frozen=True)
class Explanation:
    row: Row
    lines: list[Line]
    workings: list[Working]
    neighbours: list[Comparison]
    shared_with: str


def explain(season: Season, entry_id: int, names: Mapping[int, str]) -> Explanation | None:
    """Return None for an entry that has no row. `names` are the entries', by id."""
    places = compute_places(season)
    own = next((place for place in places if place.row.entry_id == entry_id), None)
    if own is None:
        return None
    rows, rank = [place.row for place in places], own.row.rank
    neighbours = [row for row in rows if row.rank < rank][-1:] + [row for row in rows if row.rank > rank][:1]
    level = [names[row.entry_id] for row in rows if row.rank == rank and row is not own.row]
    if len(level) > MOST_NAMED:
        level[MOST_NAMED - 1 :] = [f"{len(level) - MOST_NAMED + 1} others"]
    tie_breaks = tie_breaks_in(season.words)
    return Explanation(
        row=own.row,
        lines=[_line(score, score.opponents, score.points, names) for score in own.card.scores],
        workings=[_working(own, name, tie_breaks[name], names) for name in own.ties],
        neighbours=[
            Comparison(names[r.entry_id], r, r.rank < rank, _measures(own.row, r, tie_breaks)) for r in neighbours
        ],
        shared_with=listed(level),
    )


def _line(score: Score, opponents: Iterable[int], value: float, names: Mapping[int, str]) -> Line:
    # Where every side forfeited, nobody is on the other end of it.
    others = listed(names[entry] for entry in opponents) or "a side that forfeited too"
    return Line(HEADLINES[score.outcome].format(others), score, value)


def _working(place: Place, name: str, tie_break: TieBreak, names: Mapping[int, str]) -> Working:
    tie = place.ties[name]
    lines = [_line(term.score, term.opponents, term.value, names) for term in tie_break.terms(place.card, tie)]
    return Working(tie_break, lines, place.row.tie_breaks[name], len(tie.level) - 1)


def _measures(own: Row, other: Row, tie_breaks: Mapping[str, TieBreak]) -> list[tuple[str, float, float]]:
    measures: list[tuple[str, float, float]] = [("points", own.points, other.points)]
    for name, figure in own.tie_breaks.items():
        if measures[-1][1] != measures[-1][2]:
            break
        measures.append((tie_breaks[name].name, figure, other.tie_breaks[name]))
    return measures
