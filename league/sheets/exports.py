"""What each export holds: a row of headings, then the rest."""

from collections.abc import Callable, Iterator

from django.utils.text import capfirst

from league.battles.models import Battle
from league.campaigns.models import Campaign
from league.campaigns.selectors import entries_of
from league.sheets.forces import name_in_sheet
from league.sheets.writing import Cell, Rows
from league.standings.selectors import standings_of
from league.standings.tie_breaks import tie_breaks_in

TABLE_COLUMNS = {
    "Played": "played",
    "Won": "won",
    "Drawn": "drawn",
    "Lost": "lost",
    "Byes": "byes",
    "Forfeits received": "forfeits_received",
    "Forfeits given": "forfeits_given",
    "Casualties inflicted": "inflicted",
    "Casualties suffered": "suffered",
    "Bonus": "bonus",
    "Adjustment": "adjustment",
    "Points": "points",
}
CASUALTIES = ("inflicted", "suffered")


def table_rows(campaign: Campaign) -> Iterator[list[Cell]]:
    tie_breaks = tie_breaks_in(campaign.words)
    columns = {
        name: field for name, field in TABLE_COLUMNS.items() if campaign.pack.has_squads or field not in CASUALTIES
    }
    ties = [name for name in campaign.scoring.tie_breaks if tie_breaks[name].heading]
    yield [
        "Rank",
        capfirst(campaign.words.squad),
        "Player",
        *columns,
        *(tie_breaks[name].heading for name in ties),
    ]
    for row in standings_of(campaign):
        figures = [*(getattr(row, field) for field in columns.values()), *map(row.tie_breaks.get, ties)]
        yield [row.rank, row.entry.name, str(row.entry.player or ""), *figures]


def result_rows(campaign: Campaign) -> Iterator[list[Cell]]:
    """The confirmed games, oldest first, laid out so that they can be imported again."""
    battles = list(campaign.battles.filter(state=Battle.State.CONFIRMED).order_by("played_at", "confirmed_at", "pk"))
    reports = [battle.report for battle in battles]
    names = {entry.pk: name_in_sheet(entry) for entry in campaign.entries.all()}
    has_allies = any(side.team for report in reports for side in report.sides)
    headings = ["Squad", "Result", "Alliance"][: 2 + has_allies]
    most = max((len(report.sides) for report in reports), default=2)
    yield ["Date", "Scenario", *(f"{heading} {side + 1}" for side in range(most) for heading in headings)]
    for battle, report in zip(battles, reports, strict=True):
        row: list[Cell] = [battle.day, battle.scenario_name]
        for side in report.sides:
            row += [names[side.entry], side.result.title(), side.team][: len(headings)]
        yield row


def squad_rows(campaign: Campaign) -> Iterator[list[Cell]]:
    words = campaign.words
    figures = (words.faction, words.rating, "models", "treasury") if campaign.pack.has_squads else ()
    yield [*map(capfirst, (words.squad, "player", "state", *figures))]
    for entry in entries_of(campaign):
        squad = entry.squad
        details: list[Cell] = [squad.faction.name, squad.rating, squad.model_count, squad.funds] if squad else []
        yield [entry.name, str(entry.player or ""), entry.get_state_display(), *details]


EXPORTS: dict[str, Callable[[Campaign], Rows]] = {"table": table_rows, "results": result_rows, "squads": squad_rows}
