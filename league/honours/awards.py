"""The honours. Each is a function that gives everyone with a claim to it."""

from collections import Counter
from collections.abc import Callable, Iterator

from django.utils.text import capfirst
from msgspec.structs import replace

from league.honours.records import Holder, Honour
from league.honours.season import SeasonRecord
from rules.engine.names import counted, listed
from rules.engine.pack.pack import Pack
from rules.engine.roster.fighter import Fighter
from rules.engine.squad import Deeds

PLACES = 3
MOST_SHOWN = 5
SURVIVING = ("active", "captured", "retired")


def _member(season: SeasonRecord, squad: int, fighter: Fighter, score: int, feat: str) -> Holder:
    squad_name = season.careers[squad].roster.squad.name
    return Holder(name=fighter.name, squad=squad, squad_name=squad_name, score=score, feat=feat)


def _heroes_by(season: SeasonRecord, figure: Callable[[Deeds], int]) -> Iterator[tuple[int, Fighter, int]]:
    totals: Counter[tuple[int, str]] = Counter()
    heroes = {}
    for part in (part for game in season.games for part in game.parts):
        for fighter, deeds in part.deeds:
            if part.side.squad_id and fighter.role.hero and figure(deeds):
                heroes[part.side.squad_id, fighter.key] = fighter
                totals[part.side.squad_id, fighter.key] += figure(deeds)
    return ((squad, heroes[squad, key], total) for (squad, key), total in totals.items())


def deadliest(season: SeasonRecord) -> Iterator[Holder]:
    for squad, hero, kills in _heroes_by(season, lambda deeds: deeds.kills):
        fallen = ", and has since fallen" if hero.member.status == "dead" else ""
        yield _member(season, squad, hero, kills, f"{counted(kills, 'kill')}{fallen}")


def most_scarred(season: SeasonRecord) -> Iterator[Holder]:
    for squad, career in season.careers.items():
        for member in career.roster.squad.members:
            # Those that a veteran brought into the campaign, or that an organiser has struck out, do not count.
            taken = Counter(i.detail for i in career.incidents if i.kind == "injury" and i.fighter.key == member.key)
            scars = taken & Counter(career.roster.pack.injuries[injury].name for injury in member.injuries)
            if scars and member.status in SURVIVING:
                feat = listed(name if times == 1 else f"{name} ×{times}" for name, times in scars.items())
                yield _member(season, squad, career.roster.resolve(member), scars.total(), feat)


def hardest_to_kill(season: SeasonRecord) -> Iterator[Holder]:
    for squad, hero, times in _heroes_by(season, lambda deeds: min(deeds.out_of_action, 1)):
        if times > 1 and hero.member.status in SURVIVING:
            yield _member(season, squad, hero, times, f"{capfirst(season.campaign.words.fallen)} in {times} games")


def giant_killers(season: SeasonRecord) -> Iterator[Holder]:
    best = {}
    for game in sorted(season.games, key=lambda game: game.odds):
        for part in (part for part in game.who("win") if game.odds and not part.told.is_force):
            feat = f"Beat {game.opponents_of(part)} from {game.odds} behind"
            best[part.side.squad_id] = Holder(name=part.side.name, squad=part.side.squad_id, score=game.odds, feat=feat)
    yield from best.values()


def winning_runs(season: SeasonRecord) -> Iterator[Holder]:
    runs: Counter[tuple[int, int | None]] = Counter()
    best: dict[tuple[int, int | None], Holder] = {}
    for part in (part for game in season.games for part in game.parts if not part.told.is_force):
        side = part.side
        key = (side.entry_id, side.squad_id)
        run = runs[key] = runs[key] + 1 if part.told.result == "win" else 0
        if run > (best[key].score if key in best else 1):
            best[key] = Holder(name=side.name, squad=side.squad_id, score=run, feat=f"{run} wins in a row")
    yield from best.values()


def _honours(pack: Pack) -> list[tuple[str, str, Callable[[SeasonRecord], Iterator[Holder]]]]:
    words, run = pack.words, ("Longest winning run", "The most games won in a row, two at least.", winning_runs)
    if not pack.has_squads:
        return [run]
    return [
        (f"Deadliest {words.hero}", "The most enemies taken down.", deadliest),
        ("Most scarred survivor", "The most lasting injuries taken in this campaign, and still alive.", most_scarred),
        (
            "Hardest to kill",
            f"The {words.hero} who was {words.fallen} most often, twice at least, and lived.",
            hardest_to_kill,
        ),
        ("Giant-killer", f"The win across the widest gap in {words.squad} {words.rating}.", giant_killers),
        run,
    ]


def honours_of(season: SeasonRecord) -> list[Honour]:
    """Give each honour's first three places. Those who are level share one."""
    honours = []
    for title, rule, claims in _honours(season.campaign.pack):
        ranked = sorted(claims(season), key=lambda holder: (-holder.score, holder.name, holder.squad_name))
        places: dict[int, int] = {}
        placed = [replace(holder, place=places.setdefault(holder.score, n)) for n, holder in enumerate(ranked, 1)]
        podium = [holder for holder in placed if holder.place <= PLACES]
        honours.append(Honour(title, rule, tuple(podium[:MOST_SHOWN]), len(podium[MOST_SHOWN:])))
    return honours
