import pytest

from tests.league.backups.places import place


@pytest.fixture
def own_databases(django_db_blocker):
    with django_db_blocker.unblock():
        yield


@pytest.fixture
def empty(own_databases, tmp_path):
    """The URL of a database with no tables, which is the one in use."""
    with place(tmp_path / "data") as url:
        yield url
