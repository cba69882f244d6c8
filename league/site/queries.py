"""For the busiest pages, where building a query takes longer than running it."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

from django.db.models import QuerySet

P = ParamSpec("P")
Rows = TypeVar("Rows", bound=QuerySet[Any, Any])


def built_once(build: Callable[P, Rows]) -> Callable[P, Rows]:
    """Keep the query that a function builds from some ids, but never its rows: each call gets a copy to run."""
    remembered = lru_cache(maxsize=64)(cast("Callable[..., Rows]", build))

    @wraps(build)
    def fresh_copy(*args: P.args, **kwargs: P.kwargs) -> Rows:
        return remembered(*args, **kwargs).all()  # type: ignore[arg-type]

    return fresh_copy
