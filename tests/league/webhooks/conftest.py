import pytest

from league.webhooks.services import add_webhook
from tests.site.receiver import receiving


@pytest.fixture(autouse=True)
def receiver(monkeypatch, settings):
    with receiving(monkeypatch, settings) as server:
        yield server


@pytest.fixture
def webhook(club):
    return add_webhook(campaign_id=club.campaign.pk, url="http://bot.example/hush", by=club.organiser)
