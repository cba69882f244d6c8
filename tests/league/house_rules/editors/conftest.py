import pytest

from tests.league.club import Club
from tests.league.house_rules.editors.editing import Editor


@pytest.fixture
def editor(club):
    return Editor(club)


@pytest.fixture
def company_editor(seeded):
    return Editor(Club(ruleset="company-campaign"))
