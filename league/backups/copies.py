"""Copies the embedded database before it is migrated."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from league.backups.drafts import draft_of
from league.backups.tables import tables_in_use

COPIES_KEPT = 3


def copy_before_migrating(*, plan: list[Any], **signal: Any) -> None:
    """Receives `pre_migrate`, so Django's own `migrate` is covered. Without a copy, nothing is migrated."""
    if connection.vendor != "sqlite" or not plan or not tables_in_use():
        return
    folder = Path(connection.settings_dict["NAME"]).with_name("before-upgrade")
    try:
        copy = _copy_into(folder)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"The database is not upgraded, since it cannot be copied to {folder}: {error}") from error
    print(f"Upgrading the database. A copy of it as it was: {copy}", file=sys.stderr)


def _copy_into(folder: Path) -> Path:
    ending = f"-m{len(MigrationRecorder(connection).applied_migrations())}.sqlite3"
    copy = folder / f"{timezone.now():%Y-%m-%d-%H%M%S}{ending}"
    folder.mkdir(mode=0o700, exist_ok=True)
    with draft_of(copy) as draft, closing(sqlite3.connect(draft)) as target:
        connection.connection.backup(target)
    earlier = sorted(set(folder.glob("*-m*.sqlite3")) - {copy})
    # One copy for each count of migrations, or an upgrade that fails at every restart would push the useful one out.
    kept = [path for path in earlier if not path.name.endswith(ending)][1 - COPIES_KEPT :]
    for path in set(earlier) - set(kept):
        path.unlink()
    return copy
