"""Finds what a schema cannot. Each check yields every mistake with its place, and survives the others' mistakes."""

from collections.abc import Iterator

from rules.engine.pack.checks.entries import check_entries
from rules.engine.pack.checks.mistakes import Mistake
from rules.engine.pack.checks.references import check_references
from rules.engine.pack.checks.tables import check_tables
from rules.engine.pack.pack import Pack


def check_pack(pack: Pack) -> Iterator[Mistake]:
    """Yield whatever would stop the engine from playing by this pack, be it a book or a club's version of one."""
    yield from check_references(pack)
    yield from check_entries(pack)
    yield from check_tables(pack)
