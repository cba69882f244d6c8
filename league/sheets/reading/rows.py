"""One row as a game."""

from collections.abc import Sequence

from league.battles.reports import MAX_SIDES
from league.sheets.reading import results
from league.sheets.reading.cells import Row
from league.sheets.reading.columns import VERSUS, Layout, Role, in_order_of_sides
from league.sheets.reading.results import Contender
from league.sheets.reading.spellings import is_blank, key_of
from rules.engine.record import Record
from rules.engine.squad import MAX_NAME, Result

_NO = frozenset({"no", "n", "false", "0"})


class GameSide(Record, frozen=True):
    name: str
    result: Result
    team: int | None = None


class RowReader:
    def __init__(self, layout: Layout, header: Row) -> None:
        self.columns = {role: in_order_of_sides(layout.columns(role), header) for role in Role}
        self.name_columns, self.header = self.columns[Role.SIDE] or layout.name_columns, header

    def text(self, row: Row, role: Role) -> str:
        """Return the first thing that the row says in a column of this role."""
        return next((text for column in self.columns[role] if not is_blank(text := row.at(column))), "")

    def names(self, row: Row) -> dict[int, str]:
        """Return who played, by their places among the sheet's sides."""
        texts = [row.at(column) for column in self.name_columns]
        if self.columns[Role.MATCH] and not self.columns[Role.SIDE]:
            texts = VERSUS.split(texts[0])
        return {place: text for place, text in enumerate(texts) if not is_blank(text)}

    def has_result(self, row: Row) -> bool:
        return any(self.text(row, role) for role in (Role.WINNER, Role.LOSER, Role.RESULT, Role.SCORE))

    def sides(self, row: Row) -> tuple[GameSide, ...]:
        """Raise ValueError, with a message, unless the row tells who played and how it ended."""
        names = self.names(row)
        _check_names(list(names.values()))
        if len(self.text(row, Role.SCENARIO)) > MAX_NAME:
            raise ValueError(f"A scenario's name has at most {MAX_NAME} characters.")
        ended = self._results(row, names)
        results.check_results(ended)
        teams = _teams(self._each(row, Role.TEAM, names), ended) if self.columns[Role.TEAM] else [None] * len(ended)
        return tuple(map(GameSide, names.values(), ended, teams))

    def _each(self, row: Row, role: Role, names: dict[int, str]) -> list[str]:
        columns = self.columns[role]
        return [row.at(columns[place]) if place < len(columns) else "" for place in names]

    def _results(self, row: Row, names: dict[int, str]) -> list[Result]:
        players, headings = self._each(row, Role.PLAYER, names), self._each(self.header, Role.SIDE, names)
        sides = list(map(Contender, names.values(), players, headings))
        drawn = self.text(row, Role.DRAWN)
        if drawn and drawn.lower() not in _NO:
            return ["draw"] * len(sides)
        if not self.columns[Role.SIDE] and not self.columns[Role.MATCH]:
            return self._as_headed(row, names)
        # A winner who is named outranks the score: a scenario can be won on fewer points.
        if winners := [text for column in self.columns[Role.WINNER] if not is_blank(text := row.at(column))]:
            return results.from_winner(" & ".join(dict.fromkeys(winners)), sides)
        if loser := self.text(row, Role.LOSER):
            return results.from_loser(loser, sides)
        for role in (Role.RESULT, Role.SCORE):
            if text := self.text(row, role):
                if len(self.columns[role]) > 1:
                    return results.from_each(self._each(row, role, names))
                if role == Role.RESULT or not text.isdecimal():
                    return results.from_result(text, sides)
        raise ValueError("It has no winner or result.")

    def _as_headed(self, row: Row, names: dict[int, str]) -> list[Result]:
        """The sides stand under "Winner" and "Loser", and only another cell can say that they drew."""
        if any(results.is_draw(name) for name in names.values()):
            raise ValueError("It does not name both of the sides that drew.")
        if results.is_draw(self.text(row, Role.RESULT)):
            return ["draw"] * len(names)
        return ["win" if self.name_columns[place] in self.columns[Role.WINNER] else "loss" for place in names]


def _check_names(names: Sequence[str]) -> None:
    if len(names) < 2:
        raise ValueError(f"It names only one side, {names[0]}." if names else "It does not say who played.")
    if len(names) > MAX_SIDES:
        raise ValueError(f"A battle has at most {MAX_SIDES} sides, and this has {len(names)}.")
    if max(map(len, names)) > MAX_NAME:
        raise ValueError(f"A name has at most {MAX_NAME} characters.")
    keys = [key_of(name) for name in names]
    if twice := [name for name, key in zip(names, keys, strict=True) if keys.count(key) > 1]:
        raise ValueError(f"{twice[0]} is on more than one side.")


def _teams(labels: Sequence[str], ended: Sequence[Result]) -> list[int | None]:
    numbers = {label: number for number, label in enumerate(dict.fromkeys(filter(None, labels)), 1)}
    if len({(label, result) for label, result in zip(labels, ended, strict=True) if label}) > len(numbers):
        raise ValueError("Allies share one result.")
    if len(numbers) == 1 and all(labels):
        raise ValueError("The sides cannot all be allies.")
    return [numbers.get(label) for label in labels]
