"""For the busiest pages, where writing a query's SQL takes several times as long as running it."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

from django.core.exceptions import EmptyResultSet
from django.db import connections
from django.db.models import QuerySet, prefetch_related_objects

P = ParamSpec("P")
Row = TypeVar("Row")


class CompiledQuery:
    """A query whose SQL is written. Any thread may run it, on its own connection."""

    def __init__(self, rows: QuerySet[Any, Any]) -> None:
        self._rows: Any = rows.all()
        compiler = self._rows.query.get_compiler(rows.db)
        try:
            sql, values = compiler.as_sql()
        except EmptyResultSet:
            # Nothing can match, as with an id too large for its column.
            self._sql = ""
            return
        # Django's SQLite backend rewrites named parameters several times as fast as plain ones.
        self._values = {f"p{number}": value for number, value in enumerate(values)}
        self._sql = sql.replace("%%", "%%%%") % tuple(f"%({name})s" for name in self._values)
        self._width = compiler.col_count
        converters = compiler.get_converters([column for column, *_ in compiler.select[: self._width]])
        # Django has no public way to do this. It asks a query for its compiler, and that for rows and their converters.
        compiler.execute_sql, compiler.get_converters = self._fetch, lambda columns: converters
        self._rows.query.get_compiler = lambda *args, **kwargs: compiler

    def _fetch(self, *args: Any, **kwargs: Any) -> list[list[Any]]:
        with connections[self._rows.db].cursor() as cursor:
            cursor.execute(self._sql, self._values)
            return [[row[: self._width] for row in cursor.fetchall()]]

    def run(self) -> list[Any]:
        found = list(self._rows._iterable_class(self._rows)) if self._sql else []
        prefetch_related_objects(found, *self._rows._prefetch_related_lookups)
        return found


def compiled_once(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Keep the SQL that a function builds from some plain values, but never its rows: each call reads them afresh."""

    def compile_for(*args: P.args, **kwargs: P.kwargs) -> CompiledQuery:
        return CompiledQuery(build(*args, **kwargs))

    remembered = cast("Callable[P, CompiledQuery]", lru_cache(maxsize=128)(compile_for))

    @wraps(build)
    def read(*args: P.args, **kwargs: P.kwargs) -> list[Row]:
        return remembered(*args, **kwargs).run()

    return read
