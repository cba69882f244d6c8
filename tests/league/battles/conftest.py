import pytest
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext


@pytest.fixture
def cat(club):
    return club.join("cat")


@pytest.fixture
def browse():
    """Give a client that is logged in as the user."""

    def client_of(user):
        client = Client()
        client.force_login(user)
        return client

    return client_of


@pytest.fixture
def queries_for():
    """Count the queries that a page takes with a cold cache."""

    def count(client, url):
        cache.clear()
        with CaptureQueriesContext(connection) as queries:
            assert client.get(url).status_code == 200
        return len(queries)

    return count
