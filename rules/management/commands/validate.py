from collections.abc import Iterator, Mapping
from typing import Any

from django.core.management import CommandParser

from rules.engine.names import counted
from rules.files.squad_file import read_squad
from rules.files.verdict import verdict_of
from rules.management.file_command import FileCommand, member_table
from rules.management.pack_option import add_pack_option, pack_in


class Command(FileCommand):
    help = "Price and check squad files. Exits 1 if a squad is illegal, and 2 if a file cannot be read."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        add_pack_option(parser)

    def handle(self, *, files: list[str], **options: Any) -> None:
        super().handle(files=files, **options | {"pack": pack_in(options["pack"])})

    def examine(self, content: bytes, options: Mapping[str, Any]) -> dict[str, Any]:
        return verdict_of(read_squad(content, options["pack"]))

    def describe(self, result: dict[str, Any]) -> Iterator[str]:
        problems, unit, words = result["problems"], result["currency"], result["words"]
        finding = f"has {counted(len(problems), 'problem')}" if problems else "is legal"
        yield f"{result['name']} ({result['faction']}) {finding}."
        yield (
            f"  {counted(result['models'], 'model')}, cost {result['cost']}{unit}, "
            f"treasury {result['funds']}{unit}, {words['rating']} {result['rating']}"
        )
        columns = {"unit": "Unit", "count": "Models", "cost": "Cost", "xp": words["xp"]}
        yield from member_table(result["members"], columns)
        for problem in problems:
            whose = f" ({problem['member']})" if problem["member"] else ""
            yield f"  {problem['code']}{whose}: {problem['message']}"
