import pytest


@pytest.fixture
def ann(club):
    return club.join("ann")


@pytest.fixture
def bob(club):
    return club.join("bob")
