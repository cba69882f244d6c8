import json
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from rules.files.catalogue import catalogue_of
from rules.files.documents import UnreadableFile
from rules.files.packs import shipped_pack, shipped_rulesets
from rules.management.file_command import UNREADABLE
from rules.management.pack_option import add_pack_option, read_club_pack


class Command(BaseCommand):
    help = "Print a ruleset's factions, units, items, skills and scenarios as JSON."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("ruleset", metavar="RULESET", help=", ".join(shipped_rulesets()))
        add_pack_option(parser)

    def handle(self, *, ruleset: str, **options: Any) -> None:
        try:
            pack = read_club_pack(options["pack"], ruleset)[0] if options["pack"] else shipped_pack(ruleset)
        except UnreadableFile as error:
            raise CommandError(str(error), returncode=UNREADABLE) from error
        self.stdout.write(json.dumps(catalogue_of(pack), indent=2))
