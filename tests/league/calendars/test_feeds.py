import re
from datetime import UTC, date, datetime, time
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.urls import reverse
from icalendar import Calendar

from league.campaigns.entries import remove_player
from league.campaigns.models import Campaign, Entry
from league.fixtures.draw import create_fixture
from league.fixtures.services import cancel_fixture
from league.scheduling.dates import When, move_fixture
from league.scheduling.forfeits import forfeit_game, take_back_forfeit
from tests.league.campaigns.visiting import queries_for, visit
from tests.league.club import Club

DAY = date(2030, 7, 4)


def plan(club, *entries, day=DAY, at=None):
    return create_fixture(club.campaign, entries, 1, day, "", time=at)


def feed_of(club):
    return f"/api/v1/campaigns/{club.campaign.pk}/calendar.ics"


def read(path):
    response = Client().get(path, headers={"Accept": "text/calendar"})
    assert (response.status_code, response["Content-Type"]) == (200, "text/calendar; charset=utf-8")
    return Calendar.from_ical(response.content).walk("VEVENT")


def links_on(client, path):
    return [urlsplit(link).path for link in re.findall(r'value="(http\S+\.ics)"', client.get(path).text)]


def set_zone(club, zone):
    Campaign.objects.filter(pk=club.campaign.pk).update(time_zone=zone)


def test_a_date_alone_is_all_day_and_byes_and_undated_games_are_left_out(club, ann, bob):
    plan(club, ann, bob)
    plan(club, ann)
    plan(club, ann, bob, day=None)
    plan(club, ann, bob, day=date.max)

    (event,) = read(feed_of(club))

    assert (event.start, event.end) == (DAY, date(2030, 7, 5))
    assert event["summary"] == "Ann's Own v Bob's Own"


def test_a_time_is_its_exact_instant_in_every_season(club, ann, bob):
    """In 2030 London's clocks go forward at 01:00 UTC on 31 March, and back at 01:00 UTC on 27 October."""
    set_zone(club, "Europe/London")
    instants = {
        "2030-01-10 19:00": "2030-01-10 19:00",
        "2030-03-30 19:00": "2030-03-30 19:00",
        "2030-03-31 01:30": "2030-03-31 01:30",  # skipped
        "2030-03-31 19:00": "2030-03-31 18:00",
        "2030-07-04 00:00": "2030-07-03 23:00",
        "2030-10-27 01:30": "2030-10-27 00:30",  # repeated
        "2030-10-27 19:00": "2030-10-27 19:00",
    }
    for local in map(datetime.fromisoformat, instants):
        plan(club, ann, bob, day=local.date(), at=local.time())

    events = read(feed_of(club))

    assert [event.start for event in events] == [datetime.fromisoformat(f"{utc}Z") for utc in instants.values()]
    assert {(event.end - event.start).total_seconds() for event in events} == {7200}


def test_a_game_keeps_its_uid_and_each_change_raises_its_sequence(club, ann, bob):
    fixture, seen = plan(club, ann, bob), []

    def look():
        (event,) = read(feed_of(club))
        seen.append((event["uid"], event["sequence"], event["status"]))
        return event

    look()
    look()
    move_fixture(fixture=fixture, when=When(DAY, time(19)), by=club.organiser)
    look()
    set_zone(club, "Australia/Sydney")
    assert look().start == datetime(2030, 7, 4, 9, tzinfo=UTC)
    forfeit_game(fixture=fixture, entry_ids=[bob.pk], by=bob.player)
    look()
    take_back_forfeit(fixture=fixture, by=bob.player)
    look()
    cancel_fixture(fixture=fixture, by=club.organiser)

    uids, sequences, statuses = zip(*seen, strict=True)
    assert (len(set(uids)), sequences) == (1, (0, 0, 1, 2, 3, 4))
    assert statuses[3:] == ("CONFIRMED", "CANCELLED", "CONFIRMED")
    assert read(feed_of(club)) == []


def test_typed_text_stays_text(club, ann, bob):
    typed = "Ørks; a, b\\Nc\r\nBEGIN:VEVENT\rX:" + "é" * 60
    Entry.objects.filter(pk=ann.pk).update(name=typed)
    Campaign.objects.filter(pk=club.campaign.pk).update(name=typed)
    plan(club, ann, bob)

    (event,) = read(feed_of(club))
    lines = Client().get(feed_of(club)).content.split(b"\r\n")

    assert event["summary"] == "Ørks; a, b\\\u2060Nc BEGIN:VEVENT X:" + "é" * 60 + " v Bob's Own"
    assert lines.count(b"BEGIN:VEVENT") == 1
    assert max(map(len, lines)) <= 75


def test_a_players_link_gives_their_games_in_every_campaign_until_it_is_renewed(club, ann, bob):
    private, client = Club(name="Hidden", visibility="private"), visit("ann")
    plan(club, ann, bob)
    plan(club, bob, club.join("cat"))
    (link,) = links_on(client, "/calendar/")
    few = queries_for("ann", link)
    plan(private, private.join("ann"), private.join("dan"))

    assert queries_for("ann", link) == few <= 12
    assert sorted(event["summary"] for event in read(link)) == ["Ann's Own v Bob's Own", "Ann's Own v Dan's Own"]

    client.post("/calendar/renew/")

    assert Client().get(link).status_code == 404
    assert len(read(*links_on(client, "/calendar/"))) == 2


def test_a_private_campaign_is_subscribed_to_only_by_those_who_may_read_it(seeded):
    club = Club(visibility="private")
    ann, bob = club.join("ann"), club.join("bob")
    plan(club, ann, bob)
    page = reverse("campaign-calendar", args=[club.campaign.pk])
    own, whole = links_on(visit("ann"), page)
    (outsiders,) = links_on(visit("eve"), "/calendar/")

    assert len(read(whole)) == len(read(*links_on(visit("olive"), page))) == 1
    for path in (page, feed_of(club), outsiders.replace("games.ics", f"{club.campaign.pk}.ics")):
        assert Client().get(path, headers={"Accept": "text/calendar"}).status_code == 404

    remove_player(entry=ann, by=club.organiser)

    assert (Client().get(whole).status_code, read(own)) == (404, [])


@pytest.mark.parametrize("client", [Client, lambda: visit("eve")])
def test_anyone_finds_an_open_campaigns_feed_from_its_fixtures(club, ann, bob, client):
    plan(club, ann, bob)
    page = reverse("campaign-calendar", args=[club.campaign.pk])

    assert page in client().get(reverse("campaign-fixtures", args=[club.campaign.pk])).text
    assert links_on(client(), page) == [feed_of(club)]
