"""Brings the database up to date, and keeps apart the processes that must not use it together."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from league.site.data_folder import make_data_folder

MIGRATION_LOCK = int.from_bytes(b"muster")


class BeingServed(Exception):
    pass


def migrate_if_behind() -> None:
    """Apply any missing migrations. Processes that start together take turns."""
    if connection.vendor == "sqlite":
        make_data_folder(settings.MUSTERBOOK_DATA)
    with migration_lock():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def migration_lock() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with (settings.MUSTERBOOK_DATA / "migration.lock").open("w") as file:
            locks.lock(file, locks.LOCK_EX)
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


@contextmanager
def serving() -> Iterator[None]:
    """Keep a restore out, or wait for one to end: a server would go on with the old secret key and cache."""
    with _serving_file().open("w") as file:
        locks.lock(file, locks.LOCK_SH)
        # `serve` replaces its own program, and the lock must outlast that.
        os.set_inheritable(file.fileno(), True)
        yield


@contextmanager
def servers_kept_out() -> Iterator[None]:
    """Raise BeingServed if a server with this data folder is using this database."""
    with _serving_file().open("w") as file:
        if not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB):
            raise BeingServed
        yield


def _serving_file() -> Path:
    """Each database has its own, so one can be restored while another is served."""
    database = connection.settings_dict
    name = "sqlite" if connection.vendor == "sqlite" else f"{database['HOST']}:{database['PORT']}/{database['NAME']}"
    return Path(settings.MUSTERBOOK_DATA, f"serving-{hashlib.sha256(name.encode()).hexdigest()[:8]}.lock")
