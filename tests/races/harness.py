"""Two writers, each in a thread with a connection of its own, interleaved the same way every time."""

import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import NamedTuple
from unittest import mock

import pytest
from django.db import IntegrityError, connection
from django.db.models import QuerySet

from league import jobs
from rules.engine.problems import Refused

on_postgresql = pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite lets one writer in at a time.")

ANY_WRITE = "INSERT|UPDATE|DELETE"
PATIENCE_SECONDS = 60


class Race(NamedTuple):
    """Each call ended "done", "refused", or with the name of the constraint that stopped it."""

    first: str
    second: str
    second_waited: bool


def race(first, second, *, before=ANY_WRITE):
    """Hold `first` just before the SQL that `before` matches, until `second` has finished or waits for it."""
    held, released, second_writes, holder = threading.Event(), threading.Event(), threading.Event(), {}

    def hold(execute, sql, *rest):
        if not held.is_set() and re.match(before, sql):
            holder.update(in_transaction=connection.in_atomic_block, connection=connection.connection)
            held.set()
            assert released.wait(PATIENCE_SECONDS)
        return execute(sql, *rest)

    def watch(execute, sql, *rest):
        if not sql.startswith("SELECT"):
            second_writes.set()
        return execute(sql, *rest)

    def is_waiting():
        if connection.vendor == "sqlite":
            return holder["in_transaction"] and second_writes.is_set()
        return is_blocking_another(holder["connection"].info.backend_pid)

    with ThreadPoolExecutor(2) as pool:
        try:
            one = pool.submit(on_own_connection, first, hold)
            assert comes_true(held.is_set, unless_done=one), f"It ended ({_ending(one)}) without reaching {before}."
            other = pool.submit(on_own_connection, second, watch)
            waited = comes_true(is_waiting, unless_done=other)
        finally:
            released.set()
    return Race(_ending(one), _ending(other), waited)


def on_own_connection(call, wrapper=lambda execute, *query: execute(*query)):
    """For a thread to run. Jobs are left for the test."""
    try:
        with jobs.run_here(), connection.execute_wrapper(wrapper):
            return call()
    finally:
        connection.close()


def comes_true(condition, *, unless_done):
    """Wait for a condition, and give False if the future finishes first."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if wait([unless_done], timeout=0.005).done:
            return False
        assert time.monotonic() < give_up, "It neither finished nor came to wait."
    return True


def is_blocking_another(pid=None):
    """Whether anyone waits for a lock that this connection holds, or the one with that process id."""
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted AND coalesce(%s, pg_backend_pid()) = ANY(pg_blocking_pids(pid))"
    with connection.cursor() as cursor:
        cursor.execute(waiting, [pid])
        return cursor.fetchone() is not None


def _ending(future):
    try:
        future.result()
    except Refused:
        return "refused"
    except IntegrityError as error:
        return error.__cause__.diag.constraint_name if connection.vendor == "postgresql" else str(error)
    return "done"


@contextmanager
def without_locks_on(*models):
    """For a control: rows of these models are read without being locked. Every other lock stays."""
    lock = QuerySet.select_for_update

    def perhaps_lock(rows, **options):
        return rows.all() if rows.model in models else lock(rows, **options)

    with mock.patch.object(QuerySet, "select_for_update", perhaps_lock):
        yield
