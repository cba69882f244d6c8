"""For the busiest pages, where writing a query's SQL takes several times as long as running it."""

import threading
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import connections
from django.db.models import QuerySet, prefetch_related_objects

P = ParamSpec("P")
Row = TypeVar("Row")

POSSIBLE_IDS = range(1, 2**63)
# Each fits any integer column, and is no figure that a query has of its own.
STAND_INS = range(2_000_000_001, 2**31)


class CompiledQuery:
    """A query whose SQL is written. Any thread may run it, on its own connection."""

    def __init__(self, rows: QuerySet[Any, Any], stand_ins: range) -> None:
        self._rows: Any = rows.all()
        self._this_run = threading.local()
        compiler: Any = self._rows.query.get_compiler(rows.db)
        try:
            sql, values = compiler.as_sql()
        except EmptyResultSet:
            # Nothing can match, as with an id too large for its column.
            self._sql = ""
            return
        if any(stand_in not in values for stand_in in stand_ins):
            raise TypeError("A whole number is taken for an id, and must go into the query as it is.")
        # Django's SQLite backend rewrites named parameters several times as fast as plain ones.
        self._values = {f"p{number}": value for number, value in enumerate(values)}
        self._sql = sql.replace("%%", "%%%%") % tuple(f"%({name})s" for name in self._values)
        self._places = {name: stand_ins.index(value) for name, value in self._values.items() if value in stand_ins}
        self._width = compiler.col_count
        converters = compiler.get_converters([column for column, *_ in compiler.select[: self._width]])
        # Django has no public way to do this. It asks a query for its compiler, and that for rows and their converters.
        compiler.execute_sql = lambda *args, **kwargs: [vars(self._this_run).pop("rows")]
        compiler.get_converters = lambda columns: converters
        query: Any = self._rows.query
        query.get_compiler = lambda *args, **kwargs: compiler

    def run(self, ids: list[int]) -> list[Any]:
        if not self._sql:
            return []
        with connections[self._rows.db].cursor() as cursor:
            cursor.execute(self._sql, self._values | {name: ids[place] for name, place in self._places.items()})
            self._this_run.rows = [row[: self._width] for row in cursor.fetchall()]
        found = list(self._rows._iterable_class(self._rows))
        prefetch_related_objects(found, *self._rows._prefetch_related_lookups)
        return found


def _with_stand_ins(value: Any, ids: list[int]) -> Any:
    """Swap each id for a stand-in, and add it to `ids`."""
    if type(value) is tuple:
        return tuple(_with_stand_ins(item, ids) for item in value)
    if type(value) is int and value in POSSIBLE_IDS:
        ids.append(value)
        return STAND_INS[len(ids) - 1]
    return value


def compiled_once(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Keep the SQL that a function builds from some plain values, but never its rows: each call reads them afresh.

    A whole number that is passed by position, alone or in a tuple, is taken for an id. The function is given a
    stand-in, so that one statement serves every row, and may do nothing with it but put it in the query.
    """

    @lru_cache(maxsize=128)
    def compile_for(id_count: int, /, *args: Any, **kwargs: Any) -> CompiledQuery:
        return CompiledQuery(build(*args, **kwargs), STAND_INS[:id_count])

    @wraps(build)
    def read(*args: P.args, **kwargs: P.kwargs) -> list[Row]:
        ids: list[int] = []
        named: dict[str, Any] = kwargs
        general = _with_stand_ins(args, ids)
        return compile_for(len(ids), *general, **named).run(ids)

    return read
