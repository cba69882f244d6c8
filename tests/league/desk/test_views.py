"""Announcements, closing a campaign, and handing it over."""

import pytest
from django.urls import reverse

from league.campaigns.models import Campaign
from league.campaigns.organisers import become_organiser
from league.notices.models import Notice
from tests.league.campaigns.visiting import queries_for, visit, words
from tests.league.club import Club, user
from tests.league.desk.steps import page, press, told

FOR_ORGANISERS = [("new-announcement",), ("edit-announcement", 1), ("organisers",), ("new-season",)]


def test_an_announcement_is_written_edited_and_deleted_wherever_it_shows(club):
    club.join("ann")
    olive, ann = visit("olive"), visit("ann")

    def shows(text):
        pages = [text in ann.get(page(club, name)).text for name in ("campaign", "announcements", "campaign-feed")]
        return [*pages, Notice.objects.filter(text__contains=text.replace("&lt;", "<")).exists()]

    for _ in range(2):
        olive.post(page(club, "new-announcement"), {"text": "Hall shut <Tuesday"})
    pk = club.campaign.announcements.get().pk
    assert all(shows("shut &lt;Tuesday"))
    olive.post(page(club, "edit-announcement", pk), {"text": "Hall shut on Monday"})
    assert all(shows("Monday"))
    assert not any(shows("Tuesday"))
    assert told("announcement") == ["ann"]
    assert max(queries_for("olive", page(club, name)) for name in ("campaign", "announcements")) <= 12
    for _ in range(2):
        assert olive.post(page(club, "delete-announcement", pk)).status_code == 302
    assert not any(shows("Hall shut"))
    late = olive.post(page(club, "edit-announcement", pk), {"text": "Hall open after all"})
    assert (late.status_code, "Hall open after all" in late.text) == (409, True)


@pytest.mark.parametrize("text", ["", " \n", "a\0", "x" * 20_001], ids=["empty", "blank", "nul", "long"])
def test_an_unfit_announcement_is_refused(club, text):
    assert visit("olive").post(page(club, "new-announcement"), {"text": text}).status_code == 422
    assert not club.campaign.announcements.exists()


def test_the_pages_are_for_organisers_and_hidden_from_outsiders(seeded):
    club = Club(visibility="private")
    club.join("ann")
    ann, stranger = visit("ann"), visit("stranger")

    for route in (*FOR_ORGANISERS, ("delete-announcement", 1)):
        assert [client.post(page(club, *route)).status_code for client in (ann, stranger)] == [403, 404]
    assert [client.get(page(club, "announcements")).status_code for client in (ann, stranger)] == [200, 404]


def test_a_closed_campaign_lets_no_player_in_until_it_is_opened(club):
    link, draft = reverse("join", args=[club.campaign.invite_token]), club.draft("ann")
    press(club, "close")

    assert "closed to new squads" in words(visit("ann").get(link))
    assert visit("ann").post(link, {"squad": draft.pk}).status_code == 422
    club.join("olive")
    press(club, "open")
    assert visit("ann").post(link, {"squad": draft.pk}).status_code == 302
    assert club.campaign.entries.count() == 2


def test_a_campaign_is_handed_to_a_player_and_never_to_a_stranger(club):
    ann, olive = club.join("ann").player, visit("olive")

    for nobody in (user("stranger").pk, club.organiser.pk, 10**30, ""):
        assert olive.post(page(club, "organisers"), {"successor": nobody}).status_code == 422
    olive.post(page(club, "organisers"), {"successor": ann.pk})

    assert list(club.campaign.organisers.all()) == [ann]
    assert Campaign.objects.get().organiser_token != club.campaign.organiser_token
    assert club.campaign.news.first().text == "olive handed the campaign over to ann."
    assert told("organising") == ["ann"]


def test_handing_over_is_offered_once_there_is_somebody_to_take_it(club):
    olive = visit("olive")
    assert "Hand over" not in words(olive.get(page(club, "organisers")))

    club.join("ann")

    assert "Hand over" in words(olive.get(page(club, "organisers")))
    assert queries_for("olive", page(club, "organisers")) <= 12


def test_an_organiser_may_step_down_unless_they_are_the_last(seeded):
    club, olive = Club(visibility="private"), visit("olive")
    assert club.campaign.organiser_token in olive.get(page(club, "organisers")).text
    assert olive.post(page(club, "organisers"), {"target": club.organiser.pk}).status_code == 422
    become_organiser(token=club.campaign.organiser_token, by=user("ann"))

    assert olive.post(page(club, "organisers"), {"target": club.organiser.pk}, follow=True).status_code == 200
    assert list(club.campaign.organisers.all()) == [user("ann")]
