import errno
import io
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder

from league.backups import saving
from league.backups.archive import Archive
from league.backups.rows import dump_rows
from league.management.commands.restore import opened
from tests.league.backups.places import connect, migrate_to


@pytest.fixture
def early(empty):
    return migrate_to("auth", "0001_initial")


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(empty, early, tmp_path, monkeypatch):
    groups, types = early.get_model("auth.Group").objects, early.get_model("contenttypes.ContentType").objects

    def write(name):
        connect(empty, settings.MUSTERBOOK_DATA)
        with transaction.atomic():
            groups.create(name=name)
            types.create(name=name, app_label="club", model=name)
        connection.close()

    def dump_while_writing(model):
        rows = dump_rows(model)
        for row in rows:
            thread.submit(write, f"during {model.__name__}").result(timeout=60)
            yield row
        thread.submit(write, f"after {model.__name__}").result(timeout=60)

    monkeypatch.setattr(saving, "dump_rows", dump_while_writing)
    with ThreadPoolExecutor(1) as thread:
        thread.submit(write, "before").result()
        tables = saving.save_backup(tmp_path / "backup").tables

    assert (tables["auth_group"].rows, tables["django_content_type"].rows) == (1, 1)
    assert (groups.count(), types.count()) == (7, 7)


def test_a_backup_is_private_and_a_failed_one_leaves_the_last_whole(early, tmp_path, monkeypatch):
    def fill_the_disk(model):
        yield b"[]"
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "backup"
    call_command("backup", path)
    last = path.read_bytes()
    monkeypatch.setattr(saving, "dump_rows", fill_the_disk)

    with pytest.raises(CommandError, match="No space left"):
        call_command("backup", path)

    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (last, 0o600)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["backup", "data"]


def test_a_backup_goes_down_a_pipe(early, capsysbinary, monkeypatch):
    call_command("backup", "-")
    reading, writing = os.pipe()
    os.write(writing, capsysbinary.readouterr().out)
    os.close(writing)

    with io.TextIOWrapper(os.fdopen(reading, "rb")) as pipe:
        monkeypatch.setattr(sys, "stdin", pipe)
        with opened("-") as file:
            assert "auth_group" in Archive(file).manifest.tables


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("backup", "no installation in"),
        ("data", "is not a file"),
        ("data/secret-key", "part of the installation"),
        ("nowhere/backup", "No such file or directory"),
    ],
)
def test_a_mistake_writes_nothing(empty, tmp_path, name, reason):
    with pytest.raises(CommandError, match=reason):
        call_command("backup", tmp_path / name)

    assert [path.name for path in tmp_path.rglob("*")] == ["data"]


def test_a_database_from_a_later_release_is_not_backed_up_in_part(early, tmp_path):
    MigrationRecorder(connection).record_applied("league", "9999_later")

    with pytest.raises(CommandError, match="newer Musterbook"):
        call_command("backup", tmp_path / "backup")
