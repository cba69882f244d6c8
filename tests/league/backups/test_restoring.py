import io

import pytest
from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib.auth.models import Group, Permission
from django.core.cache import cache
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from league.backups import restoring
from league.backups.archive import Archive
from league.backups.errors import BackupError
from league.backups.saving import save_backup
from league.site.data_folder import read_secret_key
from league.site.database import serving
from tests.league.backups.files import PERMISSIONS, TYPES, small_backup, small_manifest
from tests.league.backups.places import migrate_to, place, restore


def restore_content(content):
    return restoring.restore_backup(Archive(io.BytesIO(content)))


def all_there_is():
    with connection.cursor() as cursor:
        rows = {
            table: cursor.execute(f"SELECT * FROM {table}").fetchall()
            for table in connection.introspection.table_names()
        }
    return rows, read_secret_key(settings.MUSTERBOOK_DATA), list(settings.MUSTERBOOK_DATA.glob("*.part"))


def visit():
    sessions = migrate_to("sessions", "0001_initial").get_model("sessions.Session").objects
    sessions.create(session_key="visitor", expire_date=timezone.now())


def test_a_backup_from_before_most_migrations_is_migrated_into_a_database_that_has_been_visited(empty, tmp_path):
    path = tmp_path / "early.zip"
    with place(tmp_path / "early"):
        # Allauth's next migration puts addresses in lower case.
        early = migrate_to("account", "0005_emailaddress_idx_upper_email")
        ann = early.get_model("accounts.User").objects.create(username="ann")
        early.get_model("account.EmailAddress").objects.create(user=ann, email="Ann@Example.org")
        gone = Group.objects.create(name="Gone")
        connection.cursor().execute("DELETE FROM auth_group")
        key = read_secret_key(settings.MUSTERBOOK_DATA)
        save_backup(path)
    visit()
    assert read_secret_key(settings.MUSTERBOOK_DATA) != key
    cache.set("page", "from after the backup")

    assert restore(path) == []

    executor = MigrationExecutor(connection)
    assert executor.migration_plan(executor.loader.graph.leaf_nodes()) == []
    assert list(EmailAddress.objects.values_list("user__username", "email")) == [("ann", "ann@example.org")]
    assert Group.objects.create(name="Next").pk > gone.pk
    assert Permission.objects.exists()
    assert read_secret_key(settings.MUSTERBOOK_DATA) == key
    assert (settings.MUSTERBOOK_DATA / "secret-key").stat().st_mode & 0o777 == 0o600
    assert cache.get("page") is None


def tables_without(name):
    return {table: about for table, about in small_manifest()["tables"].items() if table != name}


REFUSED = {
    "repeated row": (small_backup({TYPES: '[1,"a","b","c"]\n' * 2}), "of django_content_type with id from 1 to 1"),
    "orphan": (small_backup({PERMISSIONS: '[1,"Can roll",9,"roll"]\n'}), "points at one that is missing"),
    "null id": (small_backup({PERMISSIONS: '[null,"Can roll",1,"roll"]\n'}), "row 1 of auth_permission"),
    "huge id": (small_backup({PERMISSIONS: f'[{2**63},"Can roll",1,"roll"]\n'}), "row 1 of auth_permission"),
    "lost row": (small_backup({PERMISSIONS: ""}), "should number 1"),
    "lost table": (small_backup(tables=tables_without("auth_group")), "auth_group is missing"),
    "lost column": (
        small_backup(tables=tables_without("") | {"auth_group": {"columns": ["id"], "rows": 0, "last_id": 0}}),
        "wrong columns",
    ),
    "lost migration": (small_backup(migrations=[["auth", "0001_initial"]]), "migrations is incomplete"),
    "later migration": (small_backup(migrations=[["league", "9999_later"]]), "newer Musterbook .*league.9999_later"),
}


def test_a_damaged_backup_changes_nothing(empty):
    for prepare, cases in ((lambda: None, ["orphan"]), (visit, REFUSED)):
        prepare()
        before = all_there_is()
        for content, reason in map(REFUSED.get, cases):
            with pytest.raises(BackupError, match=reason):
                restore_content(content)
            assert all_there_is() == before, reason


def test_a_failure_on_the_way_forward_changes_nothing(empty, monkeypatch):
    def fail(action, migration=None, fake=False):
        if action == "apply_success" and migration.name != "0001_initial":
            raise KeyboardInterrupt

    monkeypatch.setattr(restoring, "_check_after_each", fail)
    before = all_there_is()

    with pytest.raises(KeyboardInterrupt):
        restore_content(small_backup())

    assert all_there_is() == before


@pytest.mark.parametrize("table", ["auth_group", "recipes"])
def test_a_database_with_data_or_with_another_programs_table_is_refused(empty, tmp_path, table):
    if table == "auth_group":
        migrate_to("auth", "0001_initial").get_model("auth.Group").objects.create(name="Umpires")
    else:
        connection.cursor().execute("CREATE TABLE recipes (name text)")
    (tmp_path / "backup").write_bytes(small_backup())
    before = all_there_is()

    with pytest.raises(CommandError, match=f"not empty: see its table {table}"):
        call_command("restore", tmp_path / "backup")

    assert all_there_is() == before


def test_a_database_that_is_being_served_is_refused(empty):
    with serving(), pytest.raises(BackupError, match="Stop `serve`"):
        restore_content(small_backup())

    assert connection.introspection.table_names() == []


def test_a_key_that_the_host_chose_is_left_alone_with_a_warning(empty, monkeypatch):
    monkeypatch.setenv("MUSTERBOOK_SECRET_KEY", "the-hosts-key")
    monkeypatch.setattr(restoring, "_rebuild", lambda archive: None)

    (note,) = restore_content(small_backup())

    assert "must log in again" in note
    assert not (settings.MUSTERBOOK_DATA / "secret-key").exists()


def test_a_file_that_is_not_there_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"No such file or directory: .*monday\.zip"):
        call_command("restore", tmp_path / "monday.zip")
