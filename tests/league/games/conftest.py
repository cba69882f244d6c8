import pytest

from tests.league.games.phone import started


@pytest.fixture
def fixture(club, ann, bob):
    return started(club, ann, bob)
