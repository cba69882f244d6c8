import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from league.backups.copies import copy_before_migrating
from tests.league.backups.places import migrate_to, place


@pytest.fixture
def groups(own_databases, tmp_path):
    with place(tmp_path / "data", server=""):
        yield migrate_to("auth", "0001_initial").get_model("auth.Group").objects


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data" / "before-upgrade"


def migrate():
    call_command("migrate", "sessions", verbosity=0, skip_checks=True)


def test_a_database_with_data_is_copied_as_it_was_and_only_when_behind(groups, folder, capsys):
    groups.create(name="Umpires")

    migrate()
    migrate()

    (copy,) = folder.iterdir()
    assert capsys.readouterr().err.count(str(copy)) == 1
    assert copy.stat().st_mode & 0o777 == 0o600
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT name FROM auth_group").fetchall() == [("Umpires",)]
        assert not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'django_session'").fetchall()


def test_a_database_without_data_is_not_copied(groups, folder):
    migrate()

    assert not folder.exists()


def test_the_last_three_are_kept_however_often_an_upgrade_is_tried(groups, folder):
    groups.create(name="Umpires")
    folder.mkdir()
    for name in ("2001-m7.sqlite3", "2002-m8.sqlite3", "2003-m9.sqlite3", "2004-m2.sqlite3", "notes.txt"):
        (folder / name).touch()

    copy_before_migrating(plan=["a migration"])

    first, second, copy, notes = sorted(path.name for path in folder.iterdir())
    assert (first, second, notes) == ("2002-m8.sqlite3", "2003-m9.sqlite3", "notes.txt")
    assert (folder / copy).stat().st_size


def test_nothing_is_migrated_without_a_copy(groups, folder):
    groups.create(name="Umpires")
    folder.touch()

    with pytest.raises(CommandError, match="not upgraded"):
        migrate()

    assert "django_session" not in connection.introspection.table_names()
