"""Takes a backup."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.conf import settings
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from league.backups.archive import Archive, ArchiveWriter
from league.backups.drafts import draft_of
from league.backups.errors import BackupError
from league.backups.manifest import FORMAT, Manifest, Table, this_release
from league.backups.rows import columns_of, dump_rows
from league.backups.sequences import read_last_id
from league.backups.tables import lock_tables, models_in
from league.site.data_folder import secret_key_file


def save_backup(path: Path) -> Manifest:
    """Back up to a file. Whatever was there is replaced only by a whole backup."""
    path = path.resolve()
    if path.exists() and not path.is_file():
        raise BackupError(f"{path} is not a file. Give the name of one, or - for standard output.")
    if path in _own_files():
        raise BackupError(f"{path} is part of the installation. Choose another name.")
    with draft_of(path) as draft, draft.open("w+b") as file:
        return write_backup(file)


def write_backup(file: IO[bytes]) -> Manifest:
    """Write the database as it stands at one moment. It is not migrated first, and no writer waits."""
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
        raise _nothing_there()
    with ArchiveWriter(file) as archive, _snapshot():
        taken_at, loader = timezone.now(), MigrationLoader(connection)
        migrations = sorted(loader.applied_migrations)
        if not migrations:
            raise _nothing_there()
        if set(migrations) - set(loader.graph.nodes):
            raise BackupError("A newer Musterbook has upgraded this database. Use that one to back it up.")
        tables = {
            name: Table(list(columns_of(model)), archive.add_table(name, dump_rows(model)), read_last_id(model))
            for name, model in sorted(models_in(loader.project_state(migrations)).items())
        }
        archive.finish(Manifest(FORMAT, this_release(), taken_at, _secret_key(), migrations, tables))
    return Archive(file).manifest


@contextmanager
def _snapshot() -> Iterator[None]:
    if connection.vendor == "sqlite":
        # `atomic` would take the write lock.
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.rollback()
        return
    tables = connection.introspection.table_names()
    with transaction.atomic(durable=True):
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        # Holds up only a migration: a table that one rewrote would look empty to this snapshot.
        lock_tables(tables, "ACCESS SHARE")
        yield


def _secret_key() -> str | None:
    """Give the key in use, without making one as the setting would."""
    file = secret_key_file(settings.MUSTERBOOK_DATA)
    return os.getenv("MUSTERBOOK_SECRET_KEY") or (file.read_text().strip() if file.exists() else None)


def _own_files() -> list[Path]:
    database = [Path(f"{connection.settings_dict['NAME']}{ending}") for ending in ("", "-wal", "-shm")]
    return [path.resolve() for path in (secret_key_file(settings.MUSTERBOOK_DATA), *database)]


def _nothing_there() -> BackupError:
    return BackupError(
        f"There is no installation in {connection.settings_dict['NAME']}. "
        "Give this command the same MUSTERBOOK_DATA and DATABASE_URL as the server."
    )
