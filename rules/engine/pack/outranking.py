"""Which settings a club's own tables, prices and profiles leave without effect, since those are applied last."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.engine.pack.edits import EVERY
from rules.engine.pack.overlay import Overlay
from rules.engine.pack.pack import Pack
from rules.engine.pack.settings import Setting
from rules.engine.pack.tables import SINGLE_TABLES


class Outranking(NamedTuple):
    by: tuple[str, ...]  # each follows "the club's own"
    wholly: bool


def outranking(book: Pack, overlay: Overlay, setting: Setting) -> Outranking | None:
    own = dict(_own_paths(book, overlay))
    paths = {edit.path for edit in setting.possible_edits}
    by = tuple(name for prefix, name in own.items() if any(_reaches(path, prefix) for path in paths))
    wholly = all(any(f"{path}.".startswith(f"{prefix}.") for prefix in own) for path in paths)
    return Outranking(by, wholly) if by else None


def _reaches(path: str, prefix: str) -> bool:
    return all(step in (EVERY, wanted) for step, wanted in zip(path.split("."), prefix.split("."), strict=False))


def _own_paths(book: Pack, overlay: Overlay) -> Iterator[tuple[str, str]]:
    tables = overlay.tables
    for kind, noun in (("injuries", "injury"), ("advances", "advance")):
        yield from ((f"tables.{kind}.{key}", f"{key} {noun} table") for key in getattr(tables, kind))
    yield from ((f"tables.{key}", f"{key} table") for key in SINGLE_TABLES if getattr(tables, key))
    for kind in overlay.prices.__struct_fields__:
        yield from ((f"{kind}.{key}.cost", f"price for {book.name_of(key)}") for key in getattr(overlay.prices, kind))
    for key, stats in overlay.profiles.items():
        yield from ((f"units.{key}.profile.{stat}", f"{stat} for {book.name_of(key)}") for stat in stats)
