"""A few lines about an imagined game, as a player might write them."""

from collections.abc import Sequence
from random import Random

from league.battles.lineups import Lineup
from league.battles.reports import BattleReport

OPENINGS = (
    "The two squads met among the cooling towers, an hour before the ash storm.",
    "It began with one shot from the pump house, and nobody admits to firing it.",
    "Both sides wanted the old tram depot, and both thought that they had got there first.",
    "Three turns of careful creeping through the ruins ended in one very crowded stairwell.",
    "Fog lay so thick on the slag fields that the first charge was an accident.",
)
FEATS = (
    "{hero} held the gantry alone, and will not let anyone forget it.",
    "{hero} crossed twelve inches of open ground without a scratch, and made it count.",
    "{hero} missed everything for four turns, then could not miss.",
)
VICTORIES = (
    "{loser} fell back in fair order, leaving {winner} to pick over the field.",
    "{loser} failed the first rout test of the night. {winner} claim that this was the plan.",
    "{winner} had the ground by dusk, and {loser} have asked for a rematch.",
)
STALEMATE = "When the light went, neither side had anything left to give."


def tell_story(report: BattleReport, lineups: Sequence[Lineup], rng: Random) -> str:
    by_entry = {lineup.entry.pk: lineup for lineup in lineups}
    names = {side.result: by_entry[side.entry].name for side in report.sides}
    killers = [
        fighter.name
        for side in report.sides
        for fighter in by_entry[side.entry].fighters
        if fighter.role.hero and any(deeds.member == fighter.key and deeds.kills for deeds in side.deeds)
    ]
    lines = [rng.choice(OPENINGS)]
    if killers:
        lines.append(rng.choice(FEATS).format(hero=rng.choice(killers)))
    lines.append(
        rng.choice(VICTORIES).format(winner=names["win"], loser=names["loss"]) if "win" in names else STALEMATE
    )
    return " ".join(lines)
