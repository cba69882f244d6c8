import pytest

from league.campaigns.entries import add_entry
from tests.replaying import replayed


@pytest.fixture
def ann(club):
    return club.join("ann")


@pytest.fixture
def bob(club):
    return club.join("bob")


@pytest.fixture
def places(club):
    """Add entries that are only names, whose games are quick to record."""
    add = replayed(add_entry)
    return lambda *names: [add(campaign_id=club.campaign.pk, by=club.organiser, name=name) for name in names]
