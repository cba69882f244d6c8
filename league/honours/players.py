"""A season's skill ratings, by player."""

from collections import defaultdict

from league.honours.records import Rated
from league.honours.season import SeasonRecord
from league.honours.skill import Placing, rate
from rules.engine.names import listed


def skills_of(season: SeasonRecord) -> list[Rated]:
    """Rate everyone who has played, best first. A player keeps one rating across their entries and squads."""
    # A player goes by the first of their entries, and an entry with no player by itself.
    firsts: dict[int, int] = {}
    who = {pk: firsts.setdefault(e.player_id, pk) if e.player_id else pk for pk, e in sorted(season.entries.items())}
    squads: dict[int, dict[tuple[int, int | None], str]] = defaultdict(dict)
    for side in (part.side for game in season.games for part in game.parts):
        squads[who[side.entry_id]][side.entry_id, side.squad_id] = side.name
    reports = (game.report for game in season.games if game.report.is_between_players)
    skills = rate(
        [Placing(who[s.entry], s.result, s.team) for s in report.sides if not s.is_force] for report in reports
    )
    places: dict[int, int] = {}
    return [
        Rated(
            place=places.setdefault(skill.rating, place),
            name=str(entry.player or entry),
            player=entry.player_id,
            squads=listed(dict.fromkeys(squads[pk].values())) if entry.player else "no player",
            **skill._asdict(),
        )
        for place, (pk, skill) in enumerate(sorted(skills.items(), key=lambda pair: (-pair[1].rating, pair[0])), 1)
        for entry in [season.entries[pk]]
    ]
