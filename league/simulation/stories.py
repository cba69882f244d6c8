"""A few lines about an imagined game, as a player might write them."""

from collections.abc import Sequence
from random import Random

from league.battles.lineups import Lineup
from league.battles.reports import BattleReport
from league.simulation.flavour import Stories


def tell_story(stories: Stories, report: BattleReport, lineups: Sequence[Lineup], rng: Random) -> str:
    by_entry = {lineup.entry.pk: lineup for lineup in lineups}
    names = {side.result: by_entry[side.entry].name for side in report.sides}
    killers = [
        fighter.name
        for side in report.sides
        for fighter in by_entry[side.entry].fighters
        if fighter.role.hero and any(deeds.member == fighter.key and deeds.kills for deeds in side.deeds)
    ]
    lines = [rng.choice(stories.openings)]
    if killers:
        lines.append(rng.choice(stories.feats).format(hero=rng.choice(killers)))
    if "win" in names:
        lines.append(rng.choice(stories.victories).format(winner=names["win"], loser=names["loss"]))
    else:
        lines.append(stories.stalemate)
    return " ".join(lines)
