import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from league import jobs
from league.campaigns.models import Campaign
from league.sheets.reading.cells import MAX_BYTES, Worksheet
from league.sheets.reading.dates import Order
from league.sheets.reading.files import read_file
from league.sheets.reading.games import WrittenGame, find_layouts, read_games
from league.sheets.services import import_file
from league.site.commands import prepare_database
from rules.engine.names import counted, listed
from rules.engine.problems import Refused

UNREADABLE = 2


class Command(BaseCommand):
    help = "Read a results sheet, and show its games or record them all. Exits 2 if it cannot be read."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a CSV, tab-separated or .xlsx file")
        action = parser.add_mutually_exclusive_group(required=True)
        action.add_argument("--preview", action="store_true", help="show the games, and store nothing")
        action.add_argument("--campaign", type=int, metavar="ID", help="record the games in this campaign")
        parser.add_argument("--dates", choices=["dmy", "mdy"], help="whether 03/04 has the day or the month first")
        parser.add_argument("--json", action="store_true", help="print the games as JSON")

    def handle(self, *, file: Path, campaign: int | None, dates: Order | None, **options: Any) -> None:
        try:
            worksheets = read_file(_content_of(file))
            games = self._read(worksheets, dates)
            lines: Iterable[str] = map(_in_words, games)
            outcome: dict[str, Any] = {}
            if campaign is not None:
                lines, outcome = self._record(campaign, file.name, worksheets, dates)
        except Refused as refusal:
            message = "\n".join(problem.message for problem in refusal.problems)
            if options["json"]:
                self.stdout.write(json.dumps({"error": message}))
            raise CommandError(message, returncode=UNREADABLE) from refusal
        as_json = {"games": [_as_json(game) for game in games], **outcome}
        self.stdout.write(json.dumps(as_json) if options["json"] else "\n".join(lines))

    def _read(self, worksheets: list[Worksheet], order: Order | None) -> list[WrittenGame]:
        layouts = find_layouts(worksheets)
        reading = read_games(worksheets, layouts, order)
        if reading.question:
            reading.question += " Give --dates dmy if the day comes first, or --dates mdy if the month does."
        if reading.problems:
            raise Refused(reading.problems)
        unread = [f"Worksheet '{sheet.name}'" for sheet, layout in zip(worksheets, layouts, strict=True) if not layout]
        for passed in (*unread, *reading.passed_over):
            self.stderr.write(f"Passed over. {passed}", style_func=str)
        return reading.games

    def _record(
        self, campaign_id: int, name: str, worksheets: list[Worksheet], order: Order | None
    ) -> tuple[list[str], dict[str, Any]]:
        prepare_database()
        if not Campaign.objects.filter(pk=campaign_id).exists():
            raise Refused.because(f"There is no campaign {campaign_id}. Its id is the number in its address.")
        with jobs.run_here():
            plan = import_file(campaign_id=campaign_id, name=name, worksheets=worksheets, order=order)
        # No worker may be running, and the table should be right when the command ends.
        jobs.run_due(campaign_id=campaign_id)
        for game, battle in plan.disputed:
            self.stderr.write(f"{game.place} is left out: battle {battle} is that game, with another result.")
        lines = [f"Imported {counted(len(plan.new), 'game')}; the campaign had {plan.repeated} already."]
        if plan.newcomers:
            lines.append(f"Added {listed(plan.newcomers)}.")
        return lines, {"imported": len(plan.new), "repeated": plan.repeated, "new_entries": plan.newcomers}


def _content_of(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refused.because(f"Cannot read {file}: {error.strerror}.") from error


def _as_json(game: WrittenGame) -> dict[str, Any]:
    sides = [{"squad": side.name, "result": side.result} for side in game.sides]
    return {"date": game.day and game.day.isoformat(), "scenario": game.scenario or None, "sides": sides}


def _in_words(game: WrittenGame) -> str:
    sides = " v ".join(f"{side.name} ({side.result})" for side in game.sides)
    return f"{game.place}: {', '.join(filter(None, [str(game.day or 'no date'), game.scenario, sides]))}"
