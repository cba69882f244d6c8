"""Opening pages as someone, for the tests of the campaign's pages."""

from html import unescape
from unittest.mock import patch

from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from rules import versions
from tests.league.club import GUARD, user

VETERANS = GUARD + b"battles: 2\n"


def visit(username):
    client = Client()
    client.force_login(user(username))
    return client


def words(response):
    """The page's text, on one line."""
    return " ".join(unescape(strip_tags(response.text)).split())


def queries_for(username, path):
    """Count a page's queries, with neither the session nor the rules in memory."""
    client = visit(username)
    cache.delete(client.session.cache_key)
    with patch.dict(versions._packs, clear=True), CaptureQueriesContext(connection) as queries:
        assert client.get(path).status_code == 200
    return len(queries)
