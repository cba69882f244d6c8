"""`RACE_REPEATS=20` runs each race that many times, each with other dice."""

import os
from random import Random
from unittest import mock

import pytest
from django.db import connection

from league import jobs
from rosters.dice.seeds import secrets_from
from tests.league.club import Club


@pytest.fixture(autouse=True, scope="module")
def _quick_flush():
    """Emptying the tables with PostgreSQL's TRUNCATE takes longer than a race does."""

    def deletes(style, tables, **options):
        return [f'DELETE FROM "{table}"' for table in tables if table not in ("auth_permission", "django_content_type")]

    with mock.patch.object(connection.ops, "sql_flush", deletes):
        yield


@pytest.fixture(params=range(int(os.getenv("RACE_REPEATS", "1"))))
def seed(request):
    return request.param


@pytest.fixture
def club(transactional_db, seed):
    with secrets_from(Random(seed)), jobs.run_here():
        yield Club()


@pytest.fixture
def ann(club):
    return club.join("ann")


@pytest.fixture
def bob(club):
    return club.join("bob")
