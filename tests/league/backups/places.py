"""Installations of their own for backups to be taken from and restored to, inside the tests' process."""

import os
import secrets
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from django.apps import apps
from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.db import connection, connections, models
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler
from django.test import override_settings

from league.backups.archive import Archive
from league.backups.restoring import restore_backup
from league.site.environment import parse_database_url
from tests.installation import scratch_database

KEPT = Path(__file__).with_name("kept")
POSTGRESQL = os.getenv("DATABASE_URL", "")
needs_postgresql = pytest.mark.skipif(not POSTGRESQL, reason="needs DATABASE_URL")


def connect(url, folder):
    """Give this thread another default database."""
    connections["default"] = ConnectionHandler({"default": parse_database_url(url, folder)})["default"]


@contextmanager
def place(folder, server=POSTGRESQL):
    """Use an empty installation, on the tests' kind of database or, if `server` is "", on SQLite. Gives its URL."""
    folder.mkdir()
    with ExitStack() as stack:
        url = server and stack.enter_context(
            scratch_database(server, f"{settings.REDIS_PREFIX}_{secrets.token_hex(4)}")
        )
        stack.enter_context(override_settings(MUSTERBOOK_DATA=folder))
        stack.callback(ContentType.objects.clear_cache)
        stack.callback(connections.__setitem__, "default", connections["default"])
        connect(url, folder)
        stack.callback(connection.close)
        yield url


def migrate_to(*target):
    """Give the models as they then are. An early migration makes a few tables in a moment, and all take seconds."""
    return MigrationExecutor(connection).migrate([target]).apps


def restore(path):
    with path.open("rb") as file:
        return restore_backup(Archive(file))


def every_row():
    """Read everything through the ORM, which a backup's own code has no part in."""
    rows = {}
    for model in apps.get_models(include_auto_created=True):
        nullable = [field.name for field in model._meta.fields if isinstance(field, models.JSONField) and field.null]
        is_null = {f"{name}_is_null": models.Q(**{f"{name}__isnull": True}) for name in nullable}
        values = model._base_manager.annotate(**is_null).values()
        rows[model._meta.db_table] = {row[model._meta.pk.attname]: row for row in values}
    return rows


def figures_seen_by(client, campaign_id):
    """Give a campaign's table as the API does, with each squad's name and rating."""
    figures = []
    for row in client.get(f"/api/v1/campaigns/{campaign_id}/standings/").json()["results"]:
        squad = client.get(f"/api/v1/squads/{row['squad']}/").json() if row["squad"] else {}
        record = " ".join(f"{key} {row[key]}" for key in ("rank", "played", "won", "drawn", "lost", "points"))
        figures.append(f"{record}: {squad.get('name')}, rated {squad.get('rating')}")
    return figures
