import pytest

from tests.league.battles.conftest import browse  # noqa: F401
from tests.league.club import Club


@pytest.fixture
def club(seeded):
    return Club(ruleset="company-campaign")
