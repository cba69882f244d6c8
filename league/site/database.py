"""Brings the database up to date."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from league.site.data_folder import make_data_folder

MIGRATION_LOCK = int.from_bytes(b"muster")


def migrate_if_behind() -> None:
    """Apply any missing migrations, silently. Processes that start together take turns."""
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
