"""The report of a game that came from a results sheet, which tells only who played and how it ended."""

from collections.abc import Iterable
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from league.battles.reports import BattleReport, SideReport
from rules.engine.names import fold
from rules.engine.pack.pack import Pack


def midday(day: date, zone: ZoneInfo) -> datetime:
    """Return the moment that stands for a day. Midday is still that day in most other zones."""
    return datetime.combine(day, time(12), zone)


def scenario_ids(pack: Pack) -> dict[str, str]:
    return {fold(name): known.id for known in pack.scenarios.values() for name in (known.name, *known.aliases)}


def imported_report(
    sides: Iterable[SideReport], played_at: datetime, *, undated: bool, scenario: str, known: dict[str, str]
) -> BattleReport:
    """`scenario` is as it was written, and `known` is `scenario_ids(pack)`."""
    key = known.get(fold(scenario), "")
    return BattleReport(
        scenario=key,
        other_scenario="" if key else scenario,
        played_at=played_at,
        undated=undated,
        imported=True,
        sides=tuple(sides),
    )
