import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from django.core.management import CommandError, CommandParser

from rules.engine.names import counted
from rules.files.club_pack.checking import check_club_pack
from rules.files.club_pack.json_schema import pack_schema
from rules.files.club_pack.reading import Finding
from rules.files.club_pack.schema import MAX_BYTES
from rules.files.club_pack.summary import summary_of
from rules.management.file_command import UNREADABLE, FileCommand


class Command(FileCommand):
    help = "Find every mistake in a club's pack. Exits 1 if there are any, and 2 if a file cannot be read."
    limit = MAX_BYTES
    nargs = "*"
    verdict = "valid"

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--schema", action="store_true", help="print the JSON Schema of a pack, for an editor")

    def handle(self, *, files: list[str], **options: Any) -> None:
        if options["schema"] == bool(files):
            raise CommandError("Give either the files to check, or --schema.", returncode=UNREADABLE)
        if options["schema"]:
            self.stdout.write(json.dumps(pack_schema(), indent=2))
        super().handle(files=files, **options)

    def examine(self, content: bytes, options: Mapping[str, Any]) -> dict[str, Any]:
        checked = check_club_pack(content)
        mistakes = [asdict(finding) for finding in checked.findings]
        if mistakes or checked.pack is None:
            return {"valid": False, "mistakes": mistakes, "cut_short": checked.is_cut_short}
        return {"valid": True, "mistakes": [], "ruleset": checked.pack.ruleset.id, "holds": summary_of(checked.own)}

    def describe(self, result: dict[str, Any]) -> Iterator[str]:
        if result["valid"]:
            yield f"no mistakes. It holds {result['holds']}, for {result['ruleset']}."
            return
        yield f"{'the first ' if result['cut_short'] else ''}{counted(len(result['mistakes']), 'mistake')}."
        yield from (f"  {Finding(**mistake)}" for mistake in result["mistakes"])
