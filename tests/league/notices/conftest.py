import pytest

from league.notices.services import set_channel
from league.notices.topics import Topic
from league.site import outbound
from tests.league.notices.outbox import WEBHOOK, FakeDiscord


@pytest.fixture(autouse=True)
def discord(monkeypatch):
    """Stands in for the transport in every test here, so that none can reach a real server."""
    fake = FakeDiscord()
    monkeypatch.setattr(outbound, "post_json", fake.post_json)
    return fake


@pytest.fixture
def channel(club):
    set_channel(campaign_id=club.campaign.pk, url=WEBHOOK, topics=Topic.values, by=club.organiser)


@pytest.fixture
def mail(settings, mailoutbox, ann, bob):
    """Mail is set up, and bob alone has an address."""
    settings.SENDS_MAIL = True
    bob.player.email = "bob@example.org"
    bob.player.save()
    return mailoutbox
