import pytest

from tests.league.nights.evening import Evening


@pytest.fixture
def evening(club):
    return Evening(club)
