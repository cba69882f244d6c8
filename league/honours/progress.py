"""Each entry's place and rating as the season went on."""

from collections import defaultdict
from dataclasses import replace
from datetime import date, datetime, time

from league.honours.records import Course, Progress
from league.honours.season import SeasonRecord
from league.standings.table import Row, compute_table

MOST_DAYS = 12


def table_at(season: SeasonRecord, moment: datetime) -> list[Row]:
    """Give the table as it stood, without those who had yet to join."""
    # Games may be dated before the campaign was set up, and whoever was in it by the first report is no late joiner.
    opened = min(game.battle.confirmed_at or moment for game in season.games)
    joined = tuple(pk for pk in season.table.entries if season.entries[pk].created_at <= max(moment, opened))
    return compute_table(replace(season.table.until(moment), entries=joined))


def progress_of(season: SeasonRecord) -> Progress:
    """The last day's figures are today's, so that the charts end where the table stands."""
    days = _spread(sorted({game.day for game in season.games if game.day}))
    if not days:
        return Progress()
    ends = [datetime.combine(day, time.max, season.campaign.zone) for day in days[:-1]]
    tables = [*(table_at(season, end) for end in ends), compute_table(season.table)]
    places = [{row.entry_id: row.rank for row in table} for table in tables]
    # A season that is all knockout has no table to chart.
    ranks = places if season.table.games else [{} for _ in places]
    fielded: dict[int, list[tuple[datetime, int]]] = defaultdict(list)
    for game in season.games:
        for side in (part.side for part in game.parts):
            if side.rating is not None:
                fielded[side.entry_id].append((game.battle.played_at, side.rating))

    def ratings(pk: int) -> tuple[int | None, ...]:
        """A squad comes out of one game as it goes into the next."""
        squad = season.entries[pk].squad
        now = squad.rating if squad else None
        after = [next((rating for at, rating in fielded[pk] if at > end), now) for end in ends]
        figures = [fielded[pk][0][1] if fielded[pk] else now, *after, now]
        is_in = [pk in table for table in places]
        # The figure before an entry's first day is the one that it joined with.
        return tuple(f if shown else None for f, shown in zip(figures, [*is_in, True], strict=True))

    courses = (
        Course(entry=pk, name=season.entries[pk].name, ranks=tuple(r.get(pk) for r in ranks), ratings=ratings(pk))
        for pk in places[-1]
    )
    return Progress(tuple(days), tuple(courses))


def _spread(days: list[date]) -> list[date]:
    if len(days) <= MOST_DAYS:
        return days
    return [days[round(n * (len(days) - 1) / (MOST_DAYS - 1))] for n in range(MOST_DAYS)]
