"""The chronicle: a passage for each game, and a few words to close each round."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

from league.chronicle.chapters import Chapter, chapters_of
from league.chronicle.models import Passage
from league.chronicle.prose import account_of, headline_of
from league.honours.progress import table_at
from league.honours.season import SeasonRecord
from league.standings.season import UnplayedFixture
from rules.engine.names import counted, listed

MOST_NAMED = 4
# Each leader that is named costs a whole table, so the rounds of a longer season go without.
MOST_ROUNDS_LED = 40


def passages_of(season: SeasonRecord) -> Iterator[Passage]:
    """Give unsaved rows, in the order that they are read."""
    chapters = chapters_of(season.games)
    starts = {chapter.round: chapter.games[0].battle.played_at for chapter in chapters if chapter.round}
    in_table = {game.round for game in season.table.games} if len(starts) <= MOST_ROUNDS_LED else set()
    unplayed: dict[int | None, list[UnplayedFixture]] = defaultdict(list)
    for pairing in season.table.pairings:
        unplayed[pairing.round].append(pairing)
    for number, chapter in enumerate(chapters):
        place = {"campaign": season.campaign, "chapter": number, "chapter_title": chapter.title}
        for game in chapter.games:
            yield Passage(
                **place,
                battle=game.battle,
                headline=headline_of(game),
                scenario=game.battle.scenario_name,
                day=game.day,
                paragraphs=account_of(game, season.campaign.words),
                story=game.report.story.strip(),
            )
        if chapter.round:
            closing = list(_unplayed(season, unplayed[chapter.round]))
            if chapter.round in in_table:
                closing += _lead(season, _end_of(chapter, starts.get(chapter.round + 1)))
            if closing:
                yield Passage(**place, paragraphs=closing)


def _end_of(chapter: Chapter, next_start: datetime | None) -> datetime:
    """A game that was put off until the next round had begun does not hold its own round open."""
    times = [game.battle.played_at for game in chapter.games]
    return max((time for time in times if next_start is None or time < next_start), default=times[0])


def _names(season: SeasonRecord, entries: list[int]) -> str:
    names = sorted(season.entries[pk].name for pk in entries)
    return listed(names) if len(names) <= MOST_NAMED else f"{len(names)} {season.campaign.words.squads}"


def _unplayed(season: SeasonRecord, pairings: list[UnplayedFixture]) -> Iterator[str]:
    if byes := [pairing.seats[0].entry for pairing in pairings if pairing.is_bye]:
        yield f"{_names(season, byes)} had a bye."
    if forfeiters := [seat.entry for p in pairings if p.is_forfeited for seat in p.seats if seat.forfeits]:
        yield f"{_names(season, forfeiters)} forfeited."
    if waiting := sum(not (pairing.is_bye or pairing.is_forfeited) for pairing in pairings):
        ending = "no result" if season.campaign.finished_at else "no result yet"
        yield f"{counted(waiting, 'game has', 'games have')} {ending}."


def _lead(season: SeasonRecord, moment: datetime) -> Iterator[str]:
    if leaders := [row for row in table_at(season, moment) if row.rank == 1]:
        names, points = _names(season, [row.entry_id for row in leaders]), counted(leaders[0].points, "point")
        yield f"{names} {'led the table' if len(leaders) == 1 else 'shared the lead'}, on {points}."
