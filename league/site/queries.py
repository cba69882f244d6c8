"""For the busiest pages, where writing a query's SQL takes several times as long as running it."""

from collections.abc import Callable
from copy import copy
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

from django.core.exceptions import EmptyResultSet
from django.db import connections
from django.db.models import QuerySet

P = ParamSpec("P")
Row = TypeVar("Row")


class CompiledQuery:
    """A query whose SQL is written. Any thread may run it, on its own connection."""

    def __init__(self, rows: QuerySet[Any, Any]) -> None:
        self._rows = rows
        self._compiler = rows.query.get_compiler(rows.db)
        try:
            self._statement: Any = self._compiler.as_sql()
        except EmptyResultSet:
            # Nothing can match, as with an id too large for its column.
            self._statement = None

    def run(self) -> list[Any]:
        if self._statement is None:
            return []
        # Django has no public way to do this. It asks a query for its compiler, and the compiler for its SQL.
        compiler: Any = copy(self._compiler)
        compiler.connection, compiler.as_sql = connections[self._rows.db], lambda: self._statement
        rows: Any = self._rows.all()
        rows.query.get_compiler = lambda *args, **kwargs: compiler
        return list(rows)


def compiled_once(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Keep the SQL that a function builds from some plain values, but never its rows: each call reads them afresh."""

    def compile_for(*args: P.args, **kwargs: P.kwargs) -> CompiledQuery:
        return CompiledQuery(build(*args, **kwargs))

    remembered = cast("Callable[P, CompiledQuery]", lru_cache(maxsize=128)(compile_for))

    @wraps(build)
    def read(*args: P.args, **kwargs: P.kwargs) -> list[Row]:
        return remembered(*args, **kwargs).run()

    return read
