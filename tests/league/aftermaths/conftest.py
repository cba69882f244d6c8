import pytest


@pytest.fixture
def table_dice(club):
    club.campaign.table_dice = True
    club.campaign.save(update_fields=["table_dice"])
