"""A backup, as far as it can be read with no database: the zip, the manifest and every row's values."""

import io
from functools import cache

import msgspec
from django.db.migrations.loader import MigrationLoader

from league.backups.archive import Archive, ArchiveWriter
from league.backups.errors import BackupError
from league.backups.manifest import this_release
from league.backups.restoring import check_migrations
from league.backups.rows import parse_rows
from league.backups.tables import models_in
from tests.fuzz.mutations import within_zip
from tests.league.backups.files import sealed
from tests.league.backups.places import KEPT

REFUSAL = BackupError


@cache
def kept():
    """Give this release's kept backup, the migrations' loader, and the backup's models."""
    archive = Archive(io.BytesIO((KEPT / f"{this_release()}.zip").read_bytes()))
    loader = MigrationLoader(None)
    return archive, loader, models_in(loader.project_state(archive.manifest.migrations))


def seeds():
    """Give a backup of one row for each table that has short ones."""
    archive, _, _ = kept()
    backups = []
    for name, table in archive.manifest.tables.items():
        if table.rows and len(line := min(archive.lines(name), key=len)) < 2000:
            with ArchiveWriter(file := io.BytesIO()) as writer:
                tables = {name: msgspec.structs.replace(table, rows=writer.add_table(name, [line.rstrip()]))}
                writer.finish(msgspec.structs.replace(archive.manifest, tables=tables))
            backups.append(file.getvalue())
    return backups


def read(content):
    _, loader, models = kept()
    archive = Archive(io.BytesIO(content))
    check_migrations(archive.manifest, loader)
    for name, table in archive.manifest.tables.items():
        if name in models:
            list(parse_rows(models[name], table.columns, archive.lines(name)))


def mutate(content, random, mutate_bytes):
    """Seal the result, or every one would stop at the checksum."""
    if random.random() < 0.3:
        return sealed(mutate_bytes(content))
    return sealed(within_zip(content, random, mutate_bytes, favouring=random.choice(["", "tables/"])))
