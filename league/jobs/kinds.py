"""A job's kind is its function's dotted path, so a worker finds it with nothing imported beforehand."""

from collections.abc import Callable
from typing import TypeVar

from django.utils.module_loading import import_string

JobFunction = Callable[[int], object]
Decorated = TypeVar("Decorated", bound=JobFunction)

_kinds: set[str] = set()


def job(function: Decorated) -> Decorated:
    """Let a module-level function of one id be enqueued. It stays directly callable.

    It opens its own transactions, and must have one effect if it runs twice, even at the same time.
    """
    _kinds.add(f"{function.__module__}.{function.__qualname__}")
    return function


def kind_of(function: JobFunction) -> str:
    return _checked(f"{function.__module__}.{function.__qualname__}")


def function_for(kind: str) -> JobFunction:
    # Importing its module is what registers a kind.
    function: JobFunction = import_string(kind)
    _checked(kind)
    return function


def _checked(kind: str) -> str:
    if kind not in _kinds:
        raise LookupError(f"{kind} is not decorated with @jobs.job.")
    return kind
