"""A vehicle that loses its last hull point is a casualty, whether or not the report says so."""

from msgspec.structs import replace

from league.battles.checks import Lineups
from league.battles.reports import BattleReport, SideReport
from rules.engine.roster.fighter import Fighter


def is_holed(fighter: Fighter, points_lost: int) -> bool:
    return 0 < fighter.hull <= fighter.member.wounds_lost + points_lost


def with_wrecks(report: BattleReport, lineups: Lineups) -> BattleReport:
    def marked(side: SideReport) -> SideReport:
        lost = {told.member: told.wounds_lost for told in side.deeds if not told.out_of_action}
        holed = {f.key for f in lineups[side.entry].fighters if f.key in lost and is_holed(f, lost[f.key])}
        return replace(side, deeds=tuple(replace(d, out_of_action=1) if d.member in holed else d for d in side.deeds))

    return replace(report, sides=tuple(map(marked, report.sides)))
