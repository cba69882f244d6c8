"""The base of commands that read each of several files and store nothing."""

import json
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from rules.files.documents import MEGABYTE, UnreadableFile

FINE, ILLEGAL, UNREADABLE = 0, 1, 2
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class FileCommand(BaseCommand):
    requires_system_checks = ()
    limit = MEGABYTE
    nargs = "+"  # of files
    verdict = "legal"  # the key of a result that, when false, makes the exit status 1

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs=self.nargs, metavar="FILE", help="YAML or JSON; - reads standard input")
        parser.add_argument("--json", action="store_true", help="print one JSON object a line, one for each file")

    def examine(self, content: bytes, options: Mapping[str, Any]) -> dict[str, Any]:
        """Return the result for one file, or raise UnreadableFile."""
        raise NotImplementedError

    def describe(self, result: dict[str, Any]) -> Iterator[str]:
        """Yield the result as lines for a person to read."""
        raise NotImplementedError

    def handle(self, *, files: list[str], **options: Any) -> None:
        status = FINE
        for name in files:
            try:
                result = self.examine(read_file(name, self.limit), options)
            except UnreadableFile as error:
                result = {"error": str(error)}
            is_fine = result.get(self.verdict, True)
            status = max(status, UNREADABLE if "error" in result else FINE if is_fine else ILLEGAL)
            if options["json"]:
                self.stdout.write(json.dumps(result))
            elif "error" in result:
                self.stderr.write(printable(f"{name}: {result['error']}"))
            else:
                first, *rest = self.describe(result)
                self.stdout.write("\n".join(map(printable, (f"{name}: {first}", *rest))) + "\n\n")
        if status:
            sys.exit(status)


def read_file(name: str, limit: int) -> bytes:
    """Read just enough to tell that a file is over the limit."""
    if name == "-":
        return sys.stdin.buffer.read(limit + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise UnreadableFile(f"Cannot open the file: {error.strerror}.") from error


def printable(line: str) -> str:
    """Keep a file's text from steering the terminal, or from stopping one that has few characters."""
    encoding = sys.stdout.encoding or "utf-8"
    return _CONTROLS.sub(" ", line).encode(encoding, "replace").decode(encoding)


def member_table(members: Sequence[Mapping[str, Any]], columns: Mapping[str, str]) -> Iterator[str]:
    """Yield aligned lines: each member's name, these keys under these headings, and its profile."""
    if not members:
        return
    rows = [["", *columns.values(), *members[0]["profile"]]]
    for member in members:
        cells = (member["name"], *(member[key] for key in columns), *member["profile"].values())
        rows.append(["-" if cell is None else str(cell) for cell in cells])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
