"""What is refused without a database."""

import io
from contextlib import suppress
from datetime import UTC, datetime
from zipfile import ZIP_BZIP2, ZIP_STORED, ZipFile

import pytest
from django.apps import apps
from django.db import models
from django.db.migrations.loader import MigrationLoader

from league.backups import archive
from league.backups.archive import DIGEST_SIZE, MANIFEST, SEAL, Archive, ArchiveWriter
from league.backups.errors import BackupError
from league.backups.manifest import Manifest, Table
from league.backups.rows import dump_rows
from league.jobs.models import Job
from tests.league.backups.files import TYPES, sealed, small_backup, zipped


def read(content):
    opened = Archive(io.BytesIO(content))
    return {table: list(opened.lines(table)) for table in opened.manifest.tables}


def test_no_flipped_byte_and_no_cut_goes_unnoticed():
    whole = small_backup()
    assert len(read(whole)["django_content_type"]) == 2

    for at, byte in enumerate(whole):
        for content in (whole[:at], whole[:at] + bytes([byte ^ 1]) + whole[at + 1 :]):
            with pytest.raises(BackupError, match=r"damaged|not a Musterbook backup"):
                read(content)


def test_a_broken_zip_with_a_true_checksum_is_read_rightly_or_refused():
    whole = small_backup(method=ZIP_STORED)
    tables = read(whole)

    for at in range(0, len(whole) - len(SEAL) - DIGEST_SIZE, 7):
        with suppress(BackupError):
            assert read(sealed(whole[:at] + b"\xff" + whole[at + 1 :])) == tables


def test_a_member_that_is_said_to_lie_beyond_any_file_is_refused():
    with ZipFile(file := io.BytesIO(), "w") as zip_file:
        zip_file.writestr(MANIFEST, "{}")
        zip_file.getinfo(MANIFEST).header_offset = 2**64 - 1

    with pytest.raises(BackupError, match="manifest cannot be read"):
        read(sealed(file.getvalue()))


REFUSED = {
    "empty": (b"", "is not a Musterbook backup"),
    "text": (b"Date,Home,Away\n" * 20, "is not a Musterbook backup"),
    "another zip": (zipped({"notes.txt": "Bring dice"}), "is not a Musterbook backup"),
    "cut short": (small_backup()[:500], "lost its end"),
    "no manifest": (small_backup({MANIFEST: None}), "has no manifest"),
    "broken manifest": (small_backup({MANIFEST: "{"}), "manifest cannot be read"),
    "deep manifest": (small_backup({MANIFEST: '{"a":' + "[" * 50_000}), "manifest cannot be read"),
    "blank key": (small_backup(secret_key=" "), "secret_key"),
    "no table": (small_backup({TYPES: None}), "django_content_type is missing"),
    "lost row": (small_backup({TYPES: "[]\n"}), "number 1, and should number 2"),
    "half a row": (small_backup({TYPES: "[]\n["}), "row 2 of django_content_type is cut short"),
    "bomb": (small_backup({TYPES: bytes(4 * 2**20)}), "limit of 400 times its size"),
    "bzip2": (small_backup(method=ZIP_BZIP2), "compressed in a way"),
    "later format": (small_backup(format=2, tables="of another shape"), "newer Musterbook"),
    "later release": (small_backup(musterbook="999.0rc1"), r"newer Musterbook \(999.0rc1\) than this one"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_file_is_refused_with_the_reason(case):
    content, reason = REFUSED[case]
    with pytest.raises(BackupError, match=reason):
        read(content)


def test_a_row_is_not_read_past_the_limit(monkeypatch):
    monkeypatch.setattr(archive, "MAX_ROW", 10)
    with pytest.raises(BackupError, match="over the limit"):
        read(small_backup())


def test_the_dullest_data_is_not_taken_for_a_bomb():
    file, line = io.BytesIO(), b"a" * 8 * 2**20
    with ArchiveWriter(file) as writer:
        tables = {"dull": Table(["text"], writer.add_table("dull", [line]), 0)}
        writer.finish(Manifest(1, "0.0.1", datetime(2026, 3, 14, tzinfo=UTC), None, [], tables))

    assert read(file.getvalue()) == {"dull": [line + b"\n"]}


def test_every_kind_of_field_in_use_can_be_held_and_a_file_cannot(monkeypatch):
    for model in apps.get_models(include_auto_created=True):
        dump_rows(model)

    monkeypatch.setattr(Job._meta.get_field("error"), "__class__", models.FileField)
    with pytest.raises(BackupError, match=r"cannot hold jobs\.Job\.error"):
        dump_rows(Job)


def test_every_migration_can_run_inside_the_transaction_of_a_restore():
    migrations = MigrationLoader(None).disk_migrations
    assert [key for key, migration in migrations.items() if not migration.atomic or migration.replaces] == []
