"""A job's kind is its function's dotted path, so a worker finds it with nothing imported beforehand."""

from collections.abc import Callable
from enum import StrEnum
from typing import TypeVar

from django.utils.module_loading import import_string

JobFunction = Callable[[int], object]
Decorated = TypeVar("Decorated", bound=JobFunction)


class Queue(StrEnum):
    """Each has workers of its own, so that a slow mail server never holds up an aftermath."""

    JOBS = "jobs"
    OUTGOING = "outgoing"


_queues: dict[str, Queue] = {}


def job(function: Decorated) -> Decorated:
    """Let a module-level function of one id be enqueued. It stays directly callable.

    It opens its own transactions, and must have one effect if it runs twice, even at the same time.
    """
    _queues[_path_of(function)] = Queue.JOBS
    return function


def outgoing(function: Decorated) -> Decorated:
    """Like `job`, for one that waits on another server. It must hold no transaction open while it does."""
    _queues[_path_of(function)] = Queue.OUTGOING
    return function


def kind_of(function: JobFunction) -> str:
    return _checked(_path_of(function))


def queue_of(function: JobFunction) -> Queue:
    return _queues[kind_of(function)]


def function_for(kind: str) -> JobFunction:
    # Importing its module is what registers a kind.
    function: JobFunction = import_string(kind)
    _checked(kind)
    return function


def _path_of(function: JobFunction) -> str:
    return f"{function.__module__}.{function.__qualname__}"


def _checked(kind: str) -> str:
    if kind not in _queues:
        raise LookupError(f"{kind} is not decorated with @jobs.job.")
    return kind
