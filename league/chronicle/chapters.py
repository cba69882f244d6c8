"""Sorting a season's games into chapters."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.utils.dateformat import format as format_date

from league.honours.season import RecordedGame
from league.stages.bracket import round_name


@dataclass(frozen=True)
class Chapter:
    title: str
    games: list[RecordedGame]
    round: int | None = None


def chapters_of(games: Sequence[RecordedGame]) -> list[Chapter]:
    """A round keeps its games, however late they were played. Any other game follows the last round to have begun.

    A season with no rounds goes by weeks. `games` are in the order played, and so is each chapter's.
    """
    begun: dict[int, datetime] = {}
    for game in games:
        if game.round is not None:
            begun.setdefault(game.round, game.battle.played_at)
    if not begun:
        return _by_week(games)
    places: dict[tuple[int, bool], list[RecordedGame]] = defaultdict(list)
    for game in games:
        if game.round is None:
            latest = max((number for number, start in begun.items() if start <= game.battle.played_at), default=0)
            places[latest, True].append(game)
        else:
            places[game.round, False].append(game)
    return [
        Chapter(_interlude(number, sorted(begun)), played) if is_after else Chapter(_title(played[0]), played, number)
        for (number, is_after), played in sorted(places.items())
    ]


def _title(game: RecordedGame) -> str:
    return round_name(game.slot) if game.slot else f"Round {game.round}"


def _interlude(after: int, rounds: list[int]) -> str:
    following = next((number for number in rounds if number > after), None)
    if not after:
        return f"Before round {following}"
    return f"Between rounds {after} and {following}" if following else f"After round {after}"


def _by_week(games: Sequence[RecordedGame]) -> list[Chapter]:
    weeks: dict[date | None, list[RecordedGame]] = defaultdict(list)
    for game in games:
        weeks[game.day and game.day - timedelta(days=game.day.weekday())].append(game)
    return [
        Chapter(f"Week of {format_date(monday, 'j F Y')}" if monday else "Games with no date", played)
        for monday, played in weeks.items()
    ]
