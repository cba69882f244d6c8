"""How a game ended, from a winner's name, a score, or a letter. What cannot be read raises ValueError."""

import re
from collections.abc import Sequence

from league.sheets.reading.dates import readings
from league.sheets.reading.spellings import key_of, loosely, words_in
from rules.engine.names import listed
from rules.engine.record import Record
from rules.engine.squad import Result

_SAID: dict[Result, str] = {
    "win": "w win won wins winner victory victorious sieg victoire",
    "loss": "l loss lost lose loses loser defeat defeated niederlage defaite",
    "draw": "d t = draw drawn drew tie tied stalemate even drawgame unentschieden remis nul matchnul egalite empate",
}
_RESULTS = {word: result for result, words in _SAID.items() for word in words.split()}
_ALL_LOST = frozenset({"bothlost", "alllost", "bothlose", "doubleloss"})
_NUMBER = r"1/2(?!\d)|\d{1,6}(?:[.,]\d+)?½?|½"
_SCORE = re.compile(rf"(?:{_NUMBER})(?:\s*(?:[-–—−:/]|to|v)\s*(?:{_NUMBER}))+")
_ASIDE = re.compile(rf"\s*(?:\(.*\)|[,:]?\s{_SCORE.pattern}|[.!*]+)$")
_DEGREE = re.compile(r"^(?:a|major|minor|crushing|narrow)\s+", re.IGNORECASE)
_VICTORY = re.compile(r"^(?:won by|win for|win to|winner:?)\s+|\s+(?:won|wins?|victory)$", re.IGNORECASE)
_AND = re.compile(r"\s*(?:[,;/&+]|\band\b)\s*", re.IGNORECASE)


class Contender(Record, frozen=True):
    """A side, with all else that its row may call it."""

    name: str
    player: str = ""
    heading: str = ""


def _word(text: str) -> Result | None:
    return _RESULTS.get(loosely(_DEGREE.sub("", _ASIDE.sub("", text))))


def is_draw(text: str) -> bool:
    return _word(text) == "draw"


def is_plain_result(text: str) -> bool:
    """Whether it reads as a result without knowing who played."""
    return bool(_word(text) or (_SCORE.fullmatch(text) and not readings(text)))


def _marks(heading: str) -> set[str]:
    """Return how people refer to a column: 'Player 1' as that, '1' or 'P1', and 'Home' as that or 'H'."""
    words = words_in(heading)
    if not words:
        return set()
    initial = words[0][0] if words[0] in ("home", "away") else words[0][0] + words[-1]
    return {"".join(words), words[0], words[-1], initial}


def _side_called(text: str, sides: Sequence[Contender]) -> int | None:
    key, loose = key_of(text), loosely(text)
    for tests in (
        (key_of(side.name) == key for side in sides),
        (loose in (loosely(side.name), loosely(side.player)) for side in sides),
        (loose in _marks(side.heading) for side in sides),
    ):
        if (matches := list(tests)).count(True) == 1:
            return matches.index(True)
    return None


def _sides_called(text: str, sides: Sequence[Contender]) -> set[int]:
    for said in (text, _VICTORY.sub("", _ASIDE.sub("", text))):
        if said and (side := _side_called(said, sides)) is not None:
            return {side}
    several = [_side_called(part, sides) for part in _AND.split(text) if part]
    return set() if None in several else {side for side in several if side is not None}


def _shared(text: str, sides: Sequence[Contender]) -> list[Result] | None:
    if is_draw(text):
        return ["draw"] * len(sides)
    return ["loss"] * len(sides) if loosely(text) in _ALL_LOST else None


def _stranger(what: str, text: str, sides: Sequence[Contender]) -> ValueError:
    return ValueError(f"The {what}, '{text}', is not {listed([*(side.name for side in sides), 'a draw'], 'or')}.")


def from_winner(text: str, sides: Sequence[Contender]) -> list[Result]:
    if winners := _sides_called(text, sides):
        return ["win" if side in winners else "loss" for side in range(len(sides))]
    if shared := _shared(text, sides):
        return shared
    raise _stranger("winner", text, sides)


def from_loser(text: str, sides: Sequence[Contender]) -> list[Result]:
    if losers := _sides_called(text, sides):
        return ["loss" if side in losers else "win" for side in range(len(sides))]
    if shared := _shared(text, sides):
        return shared
    raise _stranger("loser", text, sides)


def from_result(text: str, sides: Sequence[Contender]) -> list[Result]:
    """Read one cell for the whole game. A win or a loss is the first side's."""
    if _sides_called(text, sides) or _shared(text, sides):
        return from_winner(text, sides)
    if (word := _word(text)) == "win":
        return ["loss" if side else "win" for side in range(len(sides))]
    if word == "loss":
        if len(sides) > 2:
            raise ValueError(f"'{text}' does not say which of the other sides won.")
        return ["loss", "win"]
    score = re.sub(r"\s*\(.*\)$", "", text)
    if _SCORE.fullmatch(score) and len(scores := re.findall(_NUMBER, score)) == len(sides) and len(scores[0]) < 4:
        return from_scores(scores)
    if len(words := re.split(r"\s*[-–/]\s*", text)) == len(sides) and all(map(_word, words)):
        return from_each(words)
    if readings(text):
        raise ValueError(f"The result, '{text}', is a date. Spreadsheets do that to scores: format the column as text.")
    raise ValueError(f"The result, '{text}', is not a winner's name, a score for each side such as 3-1, or W, L or D.")


def from_each(texts: Sequence[str]) -> list[Result]:
    """Read one cell for each side: all words, or all scores."""
    words = [word for text in texts if (word := _word(text))]
    return words if len(words) == len(texts) else from_scores(texts)


def from_scores(texts: Sequence[str]) -> list[Result]:
    """The highest score wins. Sides that share it draw."""
    scores = [_number(text) for text in texts]
    top: Result = "win" if scores.count(max(scores)) == 1 else "draw"
    return [top if score == max(scores) else "loss" for score in scores]


def _number(text: str) -> float:
    found = re.fullmatch(rf"([-−+]?)({_NUMBER})\s*(?:vps?|pts?|points)?", text, re.IGNORECASE)
    if not found:
        raise ValueError(f"'{text}' is not a score, or W, L or D." if text else "A side has no score or result.")
    digits = re.sub(r",(?=\d{3}$)", "", found[2]).replace("1/2", "½").replace(",", ".")
    size = float(digits.removesuffix("½") or 0) + 0.5 * digits.endswith("½")
    return -size if found[1] in ("-", "−") else size


def check_results(results: Sequence[Result]) -> None:
    if ("win" in results and ("draw" in results or "loss" not in results)) or results.count("draw") == 1:
        raise ValueError(f"The results do not fit together: {listed(results)}.")
