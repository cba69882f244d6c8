from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.battles.corrections import Correction, correct_battle
from league.battles.services import withdraw_report
from league.campaigns.kinds import FOR_TOOLS
from league.desk.announcements import post_announcement
from league.scheduling.dates import When, move_fixture
from league.stages.services import Schedule, begin_stage
from tests.league.club import Club
from tests.league.house_rules.adoption.steps import adopt
from tests.league.notices.outbox import send_due
from tests.site.receiver import receiving


def announce(club, *texts):
    for text in texts:
        post_announcement(campaign_id=club.campaign.pk, text=text, by=club.organiser)


def feed(club, query=""):
    return f"campaigns/{club.campaign.pk}/events/?{query}"


def test_polling_misses_nothing_even_after_an_empty_page(api, club):
    olive, seen = api.as_user("olive"), []
    address = feed(club, "page_size=2&kind=announcement")

    for texts, has_more in (("", False), ("abc", True), ("", False), ("", False), ("de", False)):
        announce(club, *texts)
        page = olive.read(address)
        seen += [event["text"] for event in page["results"]]
        address = page["poll"]
        assert page["next"] == (address if has_more else None)

    assert (seen, page["latest"]) == (list("abcde"), 6)


@pytest.mark.parametrize(
    ("query", "detail"),
    [
        ("kinds=table-changed", "kinds: The feed takes only after, kind and page_size."),
        ("kind=table", 'kind: "table" is not a valid choice.'),
    ],
)
def test_a_misspelt_filter_is_refused_and_not_passed_over(api, club, query, detail):
    response = api.get(feed(club, query))

    assert (response.status_code, response.json()["detail"]) == (400, detail)


def test_a_season_reads_as_a_bot_needs_it(api, club, ann, bob):
    by, olive = club.organiser, api.as_user("olive")
    begin_stage(campaign_id=club.campaign.pk, by=by, format="round-robin", schedule=Schedule())
    fixture = club.campaign.fixtures.get()
    move_fixture(fixture=fixture, when=When(date(2030, 5, 1)), by=by)
    battle = club.play(ann, bob, fixture=fixture)
    correct_battle(battle_id=battle.pk, correction=Correction(None), reason="Misread", by=by)
    adopt(club, "Richer", settings={"starting-funds": "800"})

    events = olive.rows(feed(club))

    assert [event["number"] for event in events] == list(range(1, len(events) + 1))
    assert {"table-changed", "aftermath-finished"} < {event["kind"] for event in events}
    events = [event for event in events if event["kind"] not in FOR_TOOLS]
    assert [(e["kind"], *(e[key] and e[key]["id"] for key in ("entry", "fixture", "battle"))) for e in events] == [
        ("campaign-founded", None, None, None),
        ("entry-joined", ann.pk, None, None),
        ("entry-joined", bob.pk, None, None),
        ("fixtures-drawn", None, None, None),
        ("fixture-moved", None, fixture.pk, None),
        ("battle-reported", None, fixture.pk, battle.pk),
        ("battle-confirmed", None, fixture.pk, battle.pk),
        ("battle-voided", None, fixture.pk, battle.pk),
        ("rules-adopted", None, None, None),
    ]
    for subject in (events[0]["campaign"], events[1]["entry"], events[6]["fixture"], events[6]["battle"]):
        assert olive.read(subject["url"])["id"] == subject["id"]


def test_a_withdrawn_report_keeps_its_id(api, club, ann, bob):
    report = club.report(ann, bob)
    withdraw_report(battle_id=report.pk, version=report.version, by=ann.player)

    events = api.as_user("bob").rows(feed(club, "kind=battle-reported&kind=report-withdrawn"))

    assert [event["battle"]["id"] for event in events] == [report.pk, report.pk]


@pytest.mark.parametrize("query", ["after=-1", f"after={10**30}", "kind=nothing", "page_size=0"])
def test_a_bad_query_is_refused(api, club, query):
    assert api.as_user("olive").get(feed(club, query)).status_code == 400


def test_queries_do_not_grow_with_the_feed(api, club):
    olive, counts = api.as_user("olive"), []
    for texts in ("a", "bcdef"):
        announce(club, *texts)
        with CaptureQueriesContext(connection) as queries:
            olive.read(feed(club))
        counts.append(len(queries))

    assert counts[0] == counts[1]


def test_an_organiser_runs_a_webhook(api, club, monkeypatch, settings):
    olive, address = api.as_user("olive"), f"campaigns/{club.campaign.pk}/webhooks/"
    with receiving(monkeypatch, settings) as receiver:
        assert olive.post(address, {"destination": "http://10.0.0.1/"}).status_code == 422
        made = olive.post(address, {"destination": "http://bot.example/", "kinds": ["announcement"]}).json()
        own = made["url"]
        assert olive.rows(address) == [made]

        watched = olive.post(f"{own}test/")["Location"]
        assert olive.read(watched)["state"] == "pending"
        send_due()
        assert olive.read(watched)["state"] == "delivered"
        assert olive.post(f"{watched}resend/").status_code == 202
        announce(club, "News")
        send_due()

    assert ([row["type"] for row in olive.rows(made["deliveries_url"])], len(receiver.requests)) == (
        ["announcement", "test"],
        3,
    )
    assert olive.patch(own, {"paused": True}).json() == made | {"paused": True}
    assert olive.post(f"{own}secret/").json()["secret"] != made["secret"]
    assert (olive.delete(own).status_code, olive.rows(address)) == (204, [])


def test_webhooks_are_for_organisers_alone(api, seeded):
    club, other = Club(visibility="private"), Club("oscar")
    club.join("ann")
    address = f"campaigns/{club.campaign.pk}/webhooks/"
    made = api.as_user("olive").post(address, {"destination": "https://bot.example/"}).json()
    callers = [api, api.as_user("oscar"), api.as_user("ann"), api.as_user("olive", "play")]

    for url in (address, made["url"], made["deliveries_url"]):
        assert [caller.get(url).status_code for caller in callers] == [404, 404, 403, 403]
    assert callers[1].get(f"campaigns/{other.campaign.pk}/webhooks/{made['id']}/").status_code == 404
    assert [caller.get(feed(club)).status_code for caller in callers] == [404, 404, 200, 200]


def test_a_player_reads_what_needs_them_and_marks_only_their_own_notices(api, club, ann, bob):
    report, caller = club.report(ann, bob), api.as_user("bob")

    (need,), (notice,) = caller.rows("needs/"), caller.rows("notices/?unread=true")
    assert need["html_url"] == notice["html_url"] == f"http://testserver/battles/{report.pk}/"
    assert api.as_user("ann").post("notices/read/", {"ids": [notice["id"]]}).json()["marked"] == 0
    assert caller.post("notices/read/", {"ids": [notice["id"]]}).json() == {"marked": 1, "unread": 0}
    assert (caller.rows("notices/?unread=true"), caller.rows("notices/")) == ([], [notice | {"is_read": True}])
    assert [api.get(address).status_code for address in ("needs/", "notices/")] == [401, 401]


def test_a_token_for_one_campaign_is_told_nothing_of_another(api, club, ann, bob):
    club.report(ann, bob)
    narrow = api.as_user("bob", campaign=Club("bob").campaign)

    assert narrow.rows("notices/") == []
    assert club.campaign.pk not in {need["campaign"] for need in narrow.rows("needs/")}
