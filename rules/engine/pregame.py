"""The rolls that two or more squads share before a game."""

from collections.abc import Sequence
from itertools import count

from rules.engine.dice import Dice, Roll
from rules.engine.events import Rolled
from rules.engine.pack.catalogue import Scenario
from rules.engine.pack.pack import Pack
from rules.engine.roster.roster import Roster


def roll_scenario(pack: Pack, dice: Dice) -> tuple[Scenario, Rolled]:
    scenarios = [scenario for scenario in pack.scenarios.values() if not scenario.house]
    roll = Roll("scenario", 0, 1, "Scenario")
    faces = dice.roll(roll)
    scenario = scenarios[(faces[0] - 1) % len(scenarios)]
    return scenario, Rolled(roll.purpose, roll.index, faces, roll.label, f"{scenario.name}.")


def models_fielded(roster: Roster) -> int:
    return sum(fighter.member.count for fighter in roster.team if not fighter.role.machine)


def find_defender(rosters: Sequence[Roster], dice: Dice) -> tuple[int, list[Rolled]]:
    """Return the place of the squad with the fewest models. Those that tie roll off, and the lowest defends (W38)."""
    scores = {place: models_fielded(roster) for place, roster in enumerate(rosters)}
    rolls: list[Rolled] = []
    for attempt in count():
        tied = [place for place, score in scores.items() if score == min(scores.values())]
        if len(tied) == 1:
            break
        scores = {}
        for place in tied:
            roll = Roll(f"defender/{place + 1}", attempt, 1, f"Roll-off for {rosters[place].squad.name}")
            (scores[place],) = faces = dice.roll(roll)
            rolls.append(Rolled(roll.purpose, roll.index, faces, roll.label, "The lowest roll defends."))
    return tied[0], rolls
