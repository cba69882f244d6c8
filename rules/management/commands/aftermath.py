import secrets
from collections.abc import Iterator, Mapping
from typing import Any

from django.core.management import CommandParser

from rules.engine.names import counted
from rules.files.aftermath_file import run_aftermath
from rules.management.file_command import FileCommand, member_table
from rules.management.pack_option import add_pack_option, pack_in

COLUMNS = {"status": "Status", "count": "Models", "misses": "Misses"}


class Command(FileCommand):
    help = "Run the post-game sequence on aftermath files. Stores nothing."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--seed", type=int, metavar="N", help="for dice that a file leaves out; default: random")
        add_pack_option(parser)

    def handle(self, *, files: list[str], **options: Any) -> None:
        super().handle(files=files, **options | {"pack": pack_in(options["pack"])})

    def examine(self, content: bytes, options: Mapping[str, Any]) -> dict[str, Any]:
        seed = secrets.randbelow(10**9) if options["seed"] is None else options["seed"]
        return run_aftermath(content, seed, options["pack"])

    def describe(self, result: dict[str, Any]) -> Iterator[str]:
        unit, words = result["currency"], result["words"]
        found = f"{counted(result['shards'], 'shard')}, " if result["shards"] else ""
        yield f"{result['name']}, with seed {result['seed']}"
        yield from (f"  Before the game: {problem['message']}" for problem in result["problems"])
        yield from (f"  {sentence}" for sentence in result["log"])
        yield ""
        yield from member_table(result["members"], {**COLUMNS, "xp": words["xp"]})
        yield ""
        yield (
            f"  {found}income {result['income']}{unit}, "
            f"upkeep {result['upkeep']}{unit}, treasury {result['funds']}{unit}, {words['rating']} {result['rating']}"
        )
        yield from (f"  Pending: {choice['prompt']}" for choice in result["pending"])
