"""A plausible result for a game that nobody played."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from random import Random

from msgspec.structs import replace

from league.battles.lineups import Lineup
from league.battles.reports import BattleReport, BountyClaim, SideReport
from league.simulation.teams import team_from
from rules.engine.aftermath.report_checks import may_be_captured, one_use_items, ride_of, working_weapons, wounds_of
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Scenario
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.gear_checks import is_weapon
from rules.engine.roster.roster import Roster
from rules.engine.squad import Deeds, Result

DRAWS = 0.1
# The chance that each model goes out of action.
RISK: dict[Result, float] = {"win": 0.16, "draw": 0.26, "loss": 0.38}
# The chance that a side calls in each asset that is used up, and that a loser has one of the others destroyed.
CALLED_IN, RAIDED = 0.6, 0.2
# The chance that a game is a mission, which pays its winner a little extra.
MISSIONS = 0.25
# The chance that the players agree to count a squad as stronger than it is.
ADJUSTED = 0.05
# The models of a side that has no roster.
FORCE_SIZE = 6


def imagine_report(
    lineups: Sequence[Lineup],
    scenario: Scenario,
    played_at: datetime,
    rng: Random,
    *,
    winner: int | None = None,
    charmed: int | None = None,
) -> BattleReport:
    """The higher a side's rating, the likelier it is to win, unless `winner` names an entry.

    The Leader of the entry that `charmed` names is unhurt and, where a mission can give XP, earns an advance.
    """
    if winner is None and rng.random() > DRAWS:
        winner = rng.choices(
            lineups, [(lineup.rating or lineup.entry.force_rating or 0) ** 2 + 1 for lineup in lineups]
        )[0].entry.pk
    results: list[Result] = ["draw" if not winner else "win" if one.entry.pk == winner else "loss" for one in lineups]
    teams = [team_from(lineup.fighters) for lineup in lineups]
    harm = [
        [
            _glory(fighter)
            if fighter.member.leader and lineup.entry.pk == charmed
            else _harm(fighter, RISK[result], rng)
            for fighter in team
        ]
        for lineup, team, result in zip(lineups, teams, results, strict=True)
    ]
    sides = []
    for place, (lineup, team, result) in enumerate(zip(lineups, teams, results, strict=True)):
        # Each side is credited with the casualties of the one listed before it.
        enemy, fallen = lineups[place - 1], harm[place - 1]
        kills = sum(each.out_of_action for each in fallen) if enemy.roster else rng.randrange(FORCE_SIZE)
        enemies = sum(fighter.member.count for fighter in teams[place - 1]) if enemy.roster else FORCE_SIZE
        deeds = _credit(team, harm[place], kills, enemies, rng)
        if scenario.objective and result == "win":
            deeds = _take_objective(team, deeds, rng)
        side = SideReport(
            entry=lineup.entry.pk,
            result=result,
            deeds=tuple(each for each in deeds if each != Deeds(member=each.member)),
            absent=tuple(fighter.key for fighter in lineup.fighters if fighter not in team),
            bounties=_bounties(team, deeds, enemy, fallen),
            force_rating=lineup.entry.force_rating,
        )
        sides.append(_with_takings(side, lineup.roster, rng) if lineup.roster else side)
    return BattleReport(scenario=scenario.id, played_at=played_at, sides=tuple(sides))


def _glory(fighter: Fighter) -> Deeds:
    xp = fighter.member.xp
    wanted = next((threshold - xp for threshold in fighter.track if threshold > xp), 0)
    return Deeds(member=fighter.key, bonus_xp=wanted if fighter.pack.tables.experience.missions else 0)


def _harm(fighter: Fighter, risk: float, rng: Random) -> Deeds:
    if fighter.hull:
        return _damage(fighter, risk, rng)
    if fighter.role.machine and not wounds_of(fighter):
        return Deeds(member=fighter.key)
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


def _damage(fighter: Fighter, risk: float, rng: Random) -> Deeds:
    """A hull is dented more often than a model falls, and wrecked less often."""
    if rng.random() < risk / 3:
        return Deeds(member=fighter.key, out_of_action=1)
    return Deeds(
        member=fighter.key,
        wounds_lost=sum(rng.random() < risk for _ in range(wounds_of(fighter) - 1)),
        damage=tuple(key for key, injury in fighter.pack.injuries.items() if injury.damage and rng.random() < risk / 2),
        broken=tuple(key for key in working_weapons(fighter) if rng.random() < risk),
    )


def _credit(fighters: Sequence[Fighter], deeds: list[Deeds], kills: int, enemies: int, rng: Random) -> list[Deeds]:
    """Share out the kills and, where they count, rather more knock-downs. An unarmed machine gets none."""
    armed = [f for f in fighters if not f.role.machine or any(is_weapon(f, item) for item in (*f.items, *f.fixed))]
    if not armed:
        return deeds
    keys, weights = [fighter.key for fighter in armed], [2 if fighter.role.hero else 1 for fighter in armed]
    slain = Counter(rng.choices(keys, weights, k=kills))
    knockdowns = kills + rng.randrange(3) if armed[0].pack.tables.experience.knockdown else 0
    floored = Counter(rng.choices(keys, weights, k=knockdowns))
    return [replace(each, kills=slain[each.member], knockdowns=min(floored[each.member], enemies)) for each in deeds]


def _with_takings(side: SideReport, roster: Roster, rng: Random) -> SideReport:
    """Add what the game cost the side's base, what a mission paid, and any agreed change to its rating."""
    pack, assets = roster.pack, roster.squad.assets
    lasting = [key for key in assets if not pack.asset_lists[pack.assets[key].list].one_use]
    lost = [key for key in assets if key not in lasting and rng.random() < CALLED_IN]
    if lasting and side.result == "loss" and rng.random() < RAIDED:
        lost.append(rng.choice(lasting))
    is_paid = pack.plays("requisition") and side.result == "win" and rng.random() < MISSIONS
    step = pack.tables.rating.adjustment
    return replace(
        side,
        assets_lost=tuple(lost),
        mission_bonus=rng.randint(3, 10) if is_paid else 0,
        adjustment=step if step and rng.random() < ADJUSTED else 0,
    )


def _take_objective(fighters: Sequence[Fighter], deeds: list[Deeds], rng: Random) -> list[Deeds]:
    standing = [f.key for f, each in zip(fighters, deeds, strict=True) if f.role.hero and not each.out_of_action]
    taker = rng.choice(standing) if standing else None
    return [replace(each, objective=each.member == taker) for each in deeds]


def _bounties(team: list[Fighter], deeds: list[Deeds], enemy: Lineup, fallen: list[Deeds]) -> tuple[BountyClaim, ...]:
    hunters = [f.key for f, each in zip(team, deeds, strict=True) if each.kills and f.effects(effects.Bounty)]
    down = {each.member for each in fallen if each.out_of_action}
    heroes = [fighter.key for fighter in enemy.fighters if fighter.key in down and fighter.role.hero]
    return tuple(BountyClaim(hunter, enemy.entry.pk, hero) for hunter, hero in zip(hunters, heroes, strict=False))
