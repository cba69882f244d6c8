import pytest


@pytest.fixture
def olive(api):
    return api.as_user("olive")


@pytest.fixture
def here(club):
    return f"campaigns/{club.campaign.pk}/"
