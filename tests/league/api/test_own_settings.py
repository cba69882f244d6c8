"""A person's choice of notices and their calendar links, which cover all their campaigns."""

import pytest

from league.calendars.links import token_of
from league.notices.selectors import choices_of
from tests.league.club import Club

CHOICES = "notices/choices/"


def test_notices_are_chosen_by_topic(api, club):
    olive = api.as_user("olive", "play")
    assert "results" in set(olive.read(CHOICES)["shown"]) - set(olive.read(CHOICES)["mailed"])

    chosen = olive.put(CHOICES, {"shown": ["results", "waiting", "results"], "mailed": []})

    assert chosen.json() == {"shown": ["waiting", "results"], "mailed": []}
    assert olive.put(CHOICES, {"shown": ["gossip"], "mailed": []}).status_code == 400
    assert choices_of(club.organiser).shown == ["waiting", "results"]


def test_a_token_for_one_campaign_has_no_say_in_notices(api, club):
    bot = api.as_user("olive", "organise", club.campaign)

    assert (bot.get(CHOICES).status_code, bot.put(CHOICES, {"shown": [], "mailed": []}).status_code) == (403, 403)


def test_calendar_links_work_until_they_are_renewed(api, client, club):
    private, olive = Club(name="Hidden", visibility="private").campaign, api.as_user("olive", "play")

    def statuses(links):
        return [client.get(each["url"]).status_code for each in (links, *links["campaigns"])]

    old = olive.read("calendar-links/")
    assert [each["campaign"] for each in old["campaigns"]] == [private.pk]
    assert statuses(old) == [200, 200]

    renewed = olive.post("calendar-links/renew/").json()
    assert (statuses(old), statuses(renewed)) == ([404, 404], [200, 200])
    assert api.in_browser("olive").read("calendar-links/") == renewed


@pytest.mark.parametrize(("scope", "is_confined"), [("read", False), ("play", True), ("organise", True)])
def test_a_narrow_token_neither_reads_nor_renews_calendar_links(api, club, scope, is_confined):
    bot, secret = api.as_user("olive", scope, club.campaign if is_confined else None), token_of(club.organiser)

    for refusal in (bot.get("calendar-links/"), bot.post("calendar-links/renew/")):
        assert (refusal.status_code, refusal.json()["code"]) == (403, "insufficient-scope")
    assert token_of(club.organiser) == secret
