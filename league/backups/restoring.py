"""Restores a backup: builds the tables as they were, fills them, and migrates them to this release."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.cache import cache
from django.core.management.sql import emit_post_migrate_signal
from django.db import IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from league.backups.archive import Archive
from league.backups.drafts import draft_of
from league.backups.errors import BackupError, Damaged
from league.backups.manifest import Manifest, too_new
from league.backups.rows import load_rows
from league.backups.sequences import continue_after
from league.backups.tables import drop_tables, empty_tables, lock_tables, models_in, tables_in_use
from league.site.data_folder import make_data_folder, secret_key_file
from league.site.database import BeingServed, migration_lock, servers_kept_out


def restore_backup(archive: Archive) -> list[str]:
    """Fill an empty database, and give anything that the host should be told. A failure changes nothing."""
    check_migrations(archive.manifest, MigrationLoader(None))
    make_data_folder(settings.MUSTERBOOK_DATA)
    # Asked before any lock too, so that a mistake holds up nobody who is using the database.
    _check_empty()
    try:
        with servers_kept_out(), migration_lock(), _replacing_key(archive.manifest.secret_key) as notes:
            _rebuild(archive)
    except BeingServed:
        raise BackupError("Musterbook is serving this database. Stop `serve`, then restore.") from None
    return notes + _clear_cache()


def check_migrations(manifest: Manifest, loader: MigrationLoader) -> None:
    applied = set(manifest.migrations)
    if unknown := sorted(applied - set(loader.graph.nodes)):
        raise too_new(manifest, f", with the migration {'.'.join(unknown[0])}")
    if not applied or any(
        parent.key not in applied for key in applied for parent in loader.graph.node_map[key].parents
    ):
        raise Damaged("its list of migrations is incomplete")


def _check_empty() -> None:
    if tables := tables_in_use():
        raise BackupError(
            f"The database {connection.settings_dict['NAME']} is not empty: see its table {tables[0]}. "
            "Restore into an empty one, by choosing another MUSTERBOOK_DATA or DATABASE_URL."
        )


def _rebuild(archive: Archive) -> None:
    # SQLite alters tables only with its foreign keys off, which cannot be done inside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        tables = connection.introspection.table_names()
        lock_tables(tables, "ACCESS EXCLUSIVE")
        _check_empty()
        drop_tables(tables)
        _load(archive)
        executor = MigrationExecutor(connection, _check_after_each)
        state = executor.migrate(executor.loader.graph.leaf_nodes())
        state.clear_delayed_apps_cache()
        emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias, apps=state.apps, plan=[])


def _load(archive: Archive) -> None:
    manifest, executor = archive.manifest, MigrationExecutor(connection, _check_after_each)
    plan = [(executor.loader.get_migration(*key), False) for key in manifest.migrations]
    models = models_in(executor.migrate(manifest.migrations, plan))
    if odd := sorted(models.keys() ^ manifest.tables.keys()):
        raise Damaged(f"the table {odd[0]} is {'missing' if odd[0] in models else 'not one of Musterbook’s'}")
    # A migration may have added rows, and the backup has those too.
    empty_tables(models)
    for name, table in manifest.tables.items():
        load_rows(models[name], table.columns, archive.lines(name))
        continue_after(models[name], table.last_id)
    try:
        connection.check_constraints()
    except IntegrityError as error:
        raise Damaged(f"a row points at one that is missing ({str(error).strip()})") from error


def _check_after_each(action: str, *details: object) -> None:
    """Do as a commit would between migrations: PostgreSQL alters no table that has deferred checks waiting."""
    if action == "apply_success" and connection.vendor == "postgresql":
        connection.check_constraints()


@contextmanager
def _replacing_key(key: str | None) -> Iterator[list[str]]:
    """Put the backup's secret key in place if the block succeeds. Gives notes for the host."""
    file, chosen = secret_key_file(settings.MUSTERBOOK_DATA), os.getenv("MUSTERBOOK_SECRET_KEY")
    if key is None:
        yield []
    elif chosen:
        yield [] if chosen == key else ["MUSTERBOOK_SECRET_KEY is not the backup's key, so people must log in again."]
    else:
        with draft_of(file) as draft:
            draft.write_text(key)
            yield []


def _clear_cache() -> list[str]:
    """Redis may outlive a database, and hold pages and logins from later than the backup."""
    from redis import RedisError

    try:
        cache.clear()
    except RedisError as error:
        return [f"Could not clear the cache ({error}). Empty Redis before serving."]
    return []
