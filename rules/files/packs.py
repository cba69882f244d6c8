"""Compiles a folder of YAML into a pack, and finds the packs that ship with Musterbook."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from rules.engine.aftermath.sequence import check_sequence
from rules.engine.names import fold, suggest
from rules.engine.pack.checks import check_pack
from rules.engine.pack.pack import PACK_FORMAT, CompiledPack, Pack, PackPart
from rules.engine.pack.setting_checks import check_settings
from rules.files.documents import MEGABYTE, UnreadableFile, read_document

PACKS = Path(__file__).resolve().parent.parent / "packs"
AT_THE_TABLE = "table"  # what a book says of the game itself; no campaign pins it
GATHERED = ("units", "items", "upgrades", "skills", "traits", "injuries", "assets", "scenarios", "settings")


def shipped_rulesets() -> list[str]:
    return sorted(path.parent.name for path in PACKS.glob("*/ruleset.yaml"))


def shipped_pack(name: str) -> Pack:
    """Return the pack of that id or name, or raise UnreadableFile."""
    for ruleset in shipped_rulesets():
        if fold(ruleset) == fold(name):
            return _load_shipped(ruleset)
    raise UnreadableFile(f"There is no ruleset '{name[:60]}'.{suggest(name, shipped_rulesets())}")


@cache
def _load_shipped(ruleset: str) -> Pack:
    return compile_pack(PACKS / ruleset)


def results_only_pack() -> Pack:
    """Return the pack of a campaign that keeps no squads. It is not one of `shipped_rulesets`."""
    return _load_shipped("results-only")


def compile_pack(folder: Path) -> Pack:
    """Read and check the campaign rules under `folder`. Raise UnreadableFile with all the dangling ids found."""
    paths = (path for path in sorted(folder.rglob("*.yaml")) if path.parent != folder / AT_THE_TABLE)
    parts = [_read_part(path, folder) for path in paths]
    rulesets = [part.ruleset for part in parts if part.ruleset]
    tables = [part.tables for part in parts if part.tables]
    if len(rulesets) != 1 or len(tables) != 1:
        raise UnreadableFile("A pack has exactly one 'ruleset' and one 'tables'.")

    def gather(key: str) -> tuple[Any, ...]:
        return tuple(entry for part in parts for entry in getattr(part, key))

    pack = Pack(
        CompiledPack(
            ruleset=rulesets[0],
            tables=tables[0],
            factions=tuple(part.faction for part in parts if part.faction),
            rulings={key: text for part in parts for key, text in part.rulings.items()},
            **{key: gather(key) for key in GATHERED},
        )
    )
    rulings = Counter(key for part in parts for key in part.rulings)
    repeated = [f"The ruling '{key}' is defined {times} times." for key, times in rulings.items() if times > 1]
    found = (mistake.message for mistake in check_pack(pack))
    if mistakes := [*repeated, *found, *check_settings(pack), *check_sequence(pack)]:
        raise UnreadableFile("\n".join(mistakes))
    return pack


def _read_part(path: Path, folder: Path) -> PackPart:
    try:
        part = read_document(path.read_bytes(), PackPart, limit=4 * MEGABYTE)
        if part.ruleset and part.ruleset.format != PACK_FORMAT:
            raise UnreadableFile(f"This is a pack of format {part.ruleset.format}; this release reads {PACK_FORMAT}.")
    except UnreadableFile as error:
        raise UnreadableFile(f"{path.relative_to(folder)}: {error}") from error
    if part.faction is None:
        return part
    owned = {
        key: tuple(replace(entry, faction=part.faction.id) for entry in getattr(part, key))
        for key in ("units", "items", "skills")
    }
    return replace(part, **owned)


def encode_pack(pack: Pack) -> bytes:
    """Return the compiled pack as JSON. The same pack always gives the same bytes."""
    return msgspec.json.encode(pack.compiled)


def decode_pack(content: bytes | str) -> Pack:
    return Pack(msgspec.json.decode(content, type=CompiledPack))
