import pytest

from tests.rosters.pages.reading import Builder


@pytest.fixture
def draft(club, client):
    """Ann's draft of the Guard squad, with Ann logged in."""
    squad = club.draft("ann")
    client.force_login(squad.owner)
    return Builder(client, squad.pk)


@pytest.fixture
def rivals(club, client):
    """Ann's and Bob's entries, with Ann logged in."""
    ann, bob = club.join("ann"), club.join("bob")
    client.force_login(ann.player)
    return ann, bob


@pytest.fixture
def fielded(client, rivals):
    return Builder(client, rivals[0].squad_id)
