"""Finding a sheet's header, and what each column holds."""

import re
from collections import defaultdict
from collections.abc import Callable
from enum import StrEnum

from league.sheets.reading.cells import Row, Worksheet
from league.sheets.reading.dates import readings
from league.sheets.reading.spellings import words_in
from rules.engine.record import Record

HEADER_WITHIN = 50  # rows that hold anything


class Role(StrEnum):
    """Where there are several scores, results, teams or players, the first is the first side's, and so on."""

    IGNORED = ""
    DATE = "date"
    SCENARIO = "scenario"
    SIDE = "side"
    MATCH = "match"  # every side in one cell: "A v B"
    PLAYER = "player"  # another name for a side, which the winner's column may use
    WINNER = "winner"
    LOSER = "loser"
    RESULT = "result"
    SCORE = "score"
    DRAWN = "drawn"
    TEAM = "team"


class Layout(Record, frozen=True):
    header: int  # its row's number; 0 if there is none
    roles: tuple[Role, ...]  # one for each column

    def columns(self, role: Role) -> list[int]:
        return [column for column, held in enumerate(self.roles) if held == role]

    @property
    def name_columns(self) -> list[int]:
        """Those that say who played."""
        named = self.columns(Role.SIDE) or self.columns(Role.MATCH)
        return named or sorted(self.columns(Role.WINNER) + self.columns(Role.LOSER))

    @property
    def lack(self) -> str:
        """What must still be said before games can be read, if anything."""
        roles = set(self.roles)
        has_sides = roles & {Role.SIDE, Role.MATCH} or {Role.WINNER, Role.LOSER} <= roles
        if not has_sides or self.roles.count(Role.SIDE) == 1:
            return "a column for each side, such as 'Player 1' and 'Player 2'"
        if not roles & {Role.WINNER, Role.LOSER, Role.RESULT, Role.SCORE}:
            return "a column for the winner, the result or the score"
        return ""


# A heading is of the first kind that it has a word of, so "Home score" is a score and "Winning squad" the winner.
_KINDS = {
    "other": "note notes comment comments rating rank id no number casualties kills xp credits time table venue",
    "date": "date dates day when datum fecha data dato",
    "scenario": "scenario mission battleplan map szenario escenario missione",
    "result": "result results outcome wld wdl wl ergebnis resultat resultado risultato uitslag",
    "score": "score scores vp vps points pts goals punkte",
    "winner": "winner winners victor victors winning won victory sieger gewinner vainqueur gagnant ganador winnaar",
    "loser": "loser losers losing lost defeated vanquished verlierer perdant perdedor verliezer",
    "drawn": "draw drawn tie tied",
    "allies": "alliance allies",
    "army": "army faction race force list",
    "squad": "squad warband gang team crew company band roster",
    "player": "player p name commander general coach captain participant spieler joueur jugador giocatore speler",
    "place": "home away attacker defender challenger challenged side host visitor visitors guest red blue heim gast",
    "opponent": "opponent opponents opposition enemy against versus vs v rival gegner adversaire",
    "match": "match matchup game fixture pairing battle players squads sides teams warbands",
}
_WORDS = {kind: frozenset(words.split()) for kind, words in _KINDS.items()}
_ROLES = {role.value: role for role in (Role.RESULT, Role.SCORE, Role.WINNER, Role.LOSER, Role.DRAWN)}
_ROLES["allies"] = Role.TEAM
_ORDINALS = ("a one first", "b two second away defender visitor guest gast opponent against", "c three third", "d four")
_PLACES = {word: place for place, words in enumerate(_ORDINALS, 1) for word in words.split()}
_DATE_LIKE = re.compile(r"\d{4}|\d\D+\d")
_NOT_A_NAME = re.compile(r"^(?:[\d.,]+|vs?\.?|-)$", re.IGNORECASE)
VERSUS = re.compile(r"\s+(?:vs?\.?|versus)\s+", re.IGNORECASE)


def _kind_of(heading: str) -> str:
    words = [word for word in words_in(re.sub(r"\(.*\)", "", heading) or heading) if word.isalpha()]
    known = {*words, "".join(words), "".join(words)[:-1] if len(words) == 1 and words[0][-1] in "ab" else ""}
    if len(words) > 4:
        return ""
    kind = next((kind for kind, listed in _WORDS.items() if listed & known), "")
    if kind == "other" and "time" in known and known & _WORDS["date"]:
        return "date"
    if kind in ("winner", "loser") and known & _WORDS["army"]:
        return "other"
    return "opponent" if kind in ("player", "place") and known & _WORDS["opponent"] else kind


def layout_under(header: Row, worksheet: Worksheet) -> Layout:
    """Read one row as the header. The rows below it settle what its words leave open."""
    below = [row for row in worksheet.rows[: 2 * HEADER_WITHIN] if row.number > header.number]
    kinds = defaultdict(list)
    for column, heading in enumerate(header.cells):
        kinds[_kind_of(heading)].append(column)

    def share(column: int, test: Callable[[str], object]) -> float:
        texts = [text for row in below if (text := row.at(column))]
        return sum(bool(test(text)) for text in texts) / len(texts) if texts else 0

    roles = dict.fromkeys(kinds["scenario"][:1], Role.SCENARIO)
    roles |= {column: role for kind, role in _ROLES.items() for column in kinds[kind]}
    # "Day" may head the weekday, and dates may stand under any word.
    dates = [c for c in kinds["date"] if share(c, _DATE_LIKE.search) or "date" in header.at(c).lower()]
    unheaded = [c for c in range(worksheet.width) if c in kinds[""] + kinds["match"] or c >= len(header.cells)]
    if dates := dates or [c for c in unheaded if share(c, readings) >= 0.5]:
        roles[max(dates, key=lambda column: share(column, readings) > 0.5)] = Role.DATE
    named = {kind: [c for c in kinds[kind] if share(c, _NOT_A_NAME.search) < 0.5] for kind in _KINDS}
    sides = _side_columns(named) or _side_columns(kinds)
    if {Role.WINNER, Role.LOSER} <= set(roles.values()) and not _names_a_side(kinds["winner"][0], sides, below):
        sides = []
    roles |= dict.fromkeys(sides, Role.SIDE)
    for kind in ("player", "place"):
        if len(players := [c for c in named[kind] if c not in sides]) == len(sides):
            roles |= dict.fromkeys(players, Role.PLAYER)
            break
    if not sides:
        roles |= dict.fromkeys([c for c in kinds["match"] if share(c, VERSUS.search) > 0.5][:1], Role.MATCH)
    return Layout(header.number, tuple(roles.get(column, Role.IGNORED) for column in range(worksheet.width)))


def _side_columns(kinds: dict[str, list[int]]) -> list[int]:
    """A table is of squads, so their names come before their players', and those before their armies'."""
    for kind in ("squad", "place", "player"):
        if len(kinds[kind]) > 1:
            return kinds[kind]
    own = kinds["player"][:1] or kinds["squad"][:1] or kinds["place"][:1]
    for columns in ([*own, *kinds["opponent"]], kinds["place"] + own, kinds["army"]):
        if len(set(columns)) > 1:
            return sorted(set(columns))
    return []


def _names_a_side(winner: int, sides: list[int], rows: list[Row]) -> bool:
    return any(row.at(winner).casefold() in {row.at(side).casefold() for side in sides} - {""} for row in rows)


def in_order_of_sides(columns: list[int], header: Row) -> list[int]:
    """Put "Player 1" before "Player 2", and "Home" before "Away", wherever their columns are."""

    def place(column: int) -> int:
        words = reversed(words_in(header.at(column)))
        return next((int(w) if w.isdecimal() else _PLACES[w] for w in words if w.isdecimal() or w in _PLACES), 1)

    return sorted(columns, key=place) if len(set(map(place, columns))) == len(columns) else columns


def find_layout(worksheet: Worksheet) -> Layout | None:
    """Return the layout under the first row whose words head all that a game needs."""
    outcomes = {"winner", "loser", "result", "score"}
    headers = (row for row in worksheet.rows[:HEADER_WITHIN] if outcomes.intersection(map(_kind_of, row.cells)))
    return next((layout for row in headers if not (layout := layout_under(row, worksheet)).lack), None)
