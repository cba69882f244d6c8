from typing import Any

from django.core.management import CommandError

from league.audit.findings import count_dice, find_differences
from league.campaigns.models import Campaign
from league.site.commands import StoringCommand
from rosters.models import Squad
from rules.engine.names import counted


class Command(StoringCommand):
    help = "Rebuild every squad and table from its history, check every roll, and exit 1 on any difference."

    def handle(self, **options: Any) -> None:
        found = 0
        for difference in find_differences():
            self.stdout.write(difference)
            found += 1
        if found:
            raise CommandError(f"Found {counted(found, 'difference')}.")
        squads, tables = counted(Squad.objects.count(), "squad"), counted(Campaign.objects.count(), "table")
        self.stdout.write(f"No differences in {squads}, {tables} and {counted(count_dice(), 'die', 'dice')}.")
