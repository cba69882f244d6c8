"""The base of every command that uses the database."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from league.site.database import migrate_if_behind


def prepare_database() -> None:
    try:
        migrate_if_behind()
    except DatabaseError as error:
        raise CommandError(f"Cannot use the database: {error}") from error


class StoringCommand(BaseCommand):
    """Migrates the database before `handle` runs."""

    # The checks import every URL, and the API with them.
    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> str | None:
        prepare_database()
        return super().execute(*args, **options)
