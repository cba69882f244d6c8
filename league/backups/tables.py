"""Which tables a database has, or had at some point in its migrations."""

from collections.abc import Iterable

from django.apps import apps
from django.db import connection, models
from django.db.migrations.state import ProjectState

# These fill up without anyone's doing, and are not missed.
HOUSEKEEPING = {
    "auth_permission",
    "django_content_type",
    "django_migrations",
    "django_session",
    "jobs_job",
    "rules_faction",
    "rules_ruleset",
    "rules_rulesetversion",
}


def models_in(state: ProjectState) -> dict[str, type[models.Model]]:
    """Give a model for each table, by the table's name. Many-to-many tables have one too."""
    every = state.apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in every if model._meta.managed and not model._meta.proxy}


def tables_in_use() -> list[str]:
    """Name the tables that hold somebody's data, or that belong to another program."""
    ours = ("django_", *(f"{app.label}_" for app in apps.get_app_configs()))
    tables = sorted(set(connection.introspection.table_names()) - HOUSEKEEPING)
    return [table for table in tables if not table.startswith(ours) or _has_rows(table)]


def lock_tables(tables: Iterable[str], mode: str) -> None:
    """Lock until the transaction ends. SQLite needs nothing, since it locks the whole database."""
    if connection.vendor == "postgresql" and (names := ", ".join(map(connection.ops.quote_name, tables))):
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {names} IN {mode} MODE")


def drop_tables(tables: Iterable[str]) -> None:
    with connection.schema_editor() as editor:
        for table in tables:
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})


def empty_tables(tables: Iterable[str]) -> None:
    with connection.cursor() as cursor:
        for table in tables:
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)}")


def _has_rows(table: str) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {connection.ops.quote_name(table)} LIMIT 1")
        return cursor.fetchone() is not None
