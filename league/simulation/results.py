"""A plausible result for a game that nobody played."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from random import Random

from msgspec.structs import replace

from league.battles.lineups import Lineup
from league.battles.reports import BattleReport, BountyClaim, SideReport
from rules.engine.aftermath.report_checks import may_be_captured, one_use_items, ride_of, wounds_of
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Scenario
from rules.engine.roster.fighter import Fighter
from rules.engine.squad import Deeds, Result

DRAWS = 0.1
# The chance that each model goes out of action.
RISK: dict[Result, float] = {"win": 0.16, "draw": 0.26, "loss": 0.38}


def imagine_report(
    lineups: Sequence[Lineup], scenario: Scenario, played_at: datetime, rng: Random, *, winner: int | None = None
) -> BattleReport:
    """The higher a side's rating, the likelier it is to win, unless `winner` names an entry."""
    if winner is None and rng.random() > DRAWS:
        winner = rng.choices(lineups, [(lineup.rating or 0) ** 2 + 1 for lineup in lineups])[0].entry.pk
    results: list[Result] = ["draw" if not winner else "win" if one.entry.pk == winner else "loss" for one in lineups]
    harm = [
        [_harm(fighter, RISK[result], rng) for fighter in lineup.fighters]
        for lineup, result in zip(lineups, results, strict=True)
    ]
    sides = []
    for place, (lineup, result) in enumerate(zip(lineups, results, strict=True)):
        # Each side is credited with the casualties of the one listed before it.
        enemy, fallen = lineups[place - 1], harm[place - 1]
        deeds = _credit(lineup.fighters, harm[place], sum(each.out_of_action for each in fallen), rng)
        if scenario.objective and result == "win":
            deeds = _take_objective(lineup.fighters, deeds, rng)
        bounties = _bounties(lineup, deeds, enemy, fallen)
        told = tuple(each for each in deeds if each != Deeds(member=each.member))
        sides.append(SideReport(entry=lineup.entry.pk, result=result, deeds=told, bounties=bounties))
    return BattleReport(scenario=scenario.id, played_at=played_at, sides=tuple(sides))


def _harm(fighter: Fighter, risk: float, rng: Random) -> Deeds:
    fallen = sum(rng.random() < risk for _ in range(fighter.member.count))
    deeds = Deeds(
        member=fighter.key,
        out_of_action=fallen,
        wounds_lost=rng.randrange(wounds) if (wounds := wounds_of(fighter)) and not fallen else 0,
        used=tuple(item for item in one_use_items(fighter) if rng.random() < 0.5),
    )
    if fallen and (ride := ride_of(fighter)) and may_be_captured(fighter.pack, ride) and rng.random() < 0.3:
        return replace(deeds, ride="captured")
    return deeds


def _credit(fighters: Sequence[Fighter], deeds: list[Deeds], kills: int, rng: Random) -> list[Deeds]:
    weights = [2 if fighter.role.hero else 1 for fighter in fighters]
    tally = Counter(rng.choices([fighter.key for fighter in fighters], weights, k=kills) if fighters else ())
    return [replace(each, kills=tally[each.member]) for each in deeds]


def _take_objective(fighters: Sequence[Fighter], deeds: list[Deeds], rng: Random) -> list[Deeds]:
    standing = [f.key for f, each in zip(fighters, deeds, strict=True) if f.role.hero and not each.out_of_action]
    taker = rng.choice(standing) if standing else None
    return [replace(each, objective=each.member == taker) for each in deeds]


def _bounties(own: Lineup, deeds: list[Deeds], enemy: Lineup, fallen: list[Deeds]) -> tuple[BountyClaim, ...]:
    hunters = [f.key for f, each in zip(own.fighters, deeds, strict=True) if each.kills and f.effects(effects.Bounty)]
    heroes = [f.key for f, each in zip(enemy.fighters, fallen, strict=True) if each.out_of_action and f.role.hero]
    return tuple(BountyClaim(hunter, enemy.entry.pk, hero) for hunter, hero in zip(hunters, heroes, strict=False))
