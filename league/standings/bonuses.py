"""The bonuses that a side earned in a game. Each is earned once at most."""

from collections.abc import Mapping

from league.battles.reports import BattleReport, SideReport
from league.standings.scoring import OBJECTIVE, Bonus, Scoring, leader_down_name
from rules.engine.pack.words import Words


def inflicted_by(side: SideReport, report: BattleReport) -> int:
    """With more than two sides, the casualties inflicted are those that the side's members were credited with."""
    if len(report.sides) == 2:
        return sum(other.casualties for other in report.opponents_of(side))
    return sum(deeds.kills for deeds in side.deeds)


def _downed_a_leader(side: SideReport, report: BattleReport, leaders: Mapping[int, str]) -> bool:
    # A report does not say who struck the blow, so it goes to each opponent that took anyone out.
    return inflicted_by(side, report) > 0 and any(
        deeds.member == leaders.get(other.entry) and (deeds.out_of_action or deeds.died)
        for other in report.opponents_of(side)
        for deeds in other.deeds
    )


def bonuses_of(
    side: SideReport, report: BattleReport, leaders: Mapping[int, str], scoring: Scoring, words: Words
) -> tuple[Bonus, ...]:
    """`leaders` gives, by entry, the key of each side's Leader."""
    earned = []
    if scoring.leader_down and _downed_a_leader(side, report, leaders):
        earned.append(Bonus("leader-down", leader_down_name(words), scoring.leader_down))
    if scoring.objective and any(deeds.objective for deeds in side.deeds):
        earned.append(Bonus("objective", OBJECTIVE, scoring.objective))
    return (*earned, *(bonus for bonus in scoring.tickable(words) if bonus.points and bonus.key in side.bonuses))
