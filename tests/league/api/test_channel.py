"""A campaign's Discord channel, run through the API."""

from typing import get_args

import pytest

from league.api.events.channel import PostedTopic
from league.notices.topics import POSTED
from league.site import outbound
from tests.league.notices.outbox import SECRET, WEBHOOK, FakeDiscord, send_due


@pytest.fixture(autouse=True)
def discord(monkeypatch):
    fake = FakeDiscord()
    monkeypatch.setattr(outbound, "post_json", fake.post_json)
    return fake


@pytest.fixture
def here(club):
    return f"campaigns/{club.campaign.pk}/channel/"


def test_it_offers_the_topics_that_the_page_does():
    assert set(get_args(PostedTopic)) == set(POSTED)


def test_an_organiser_sets_tests_and_removes_it_and_is_never_shown_its_url(api, here, discord):
    olive = api.as_user("olive")
    assert olive.put(here, {"topics": ["results"]}).status_code == 422
    made = olive.put(here, {"topics": ["results"], "destination": WEBHOOK})
    assert olive.put(here, {"topics": ["fixtures", "fixtures"]}).json()["topics"] == ["fixtures"]

    assert olive.post(f"{here}test/").status_code == 202
    send_due()

    assert [url for url, _ in discord.posts] == [WEBHOOK]
    assert olive.read(here)["posted_at"]
    assert SECRET not in made.text + olive.get(here).text
    assert api.as_user("olive", "play").get(here).status_code == 403
    assert olive.delete(here).status_code == 204
    assert not olive.read(here)["is_set"]


def test_what_failed_is_sent_again_or_discarded(api, club, here, discord):
    olive, failed = api.as_user("olive"), {"url": "/", "failures": 3, "given_up": True}
    olive.put(here, {"topics": [], "destination": WEBHOOK})
    club.campaign.deliveries.create(text="Discarded", **failed)
    assert olive.read(here)["undelivered"] == 1
    assert olive.delete(f"{here}undelivered/").status_code == 204

    club.campaign.deliveries.create(text="Resent", **failed)
    assert olive.post(f"{here}undelivered/").json()["undelivered"] == 0
    send_due()

    (content,) = discord.contents
    assert "Resent" in content
