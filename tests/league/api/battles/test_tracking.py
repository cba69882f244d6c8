from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.battles.models import Battle
from tests.league.api.battles.calls import sent, told
from tests.league.club import Club
from tests.league.games.phone import Phone, started


@pytest.fixture
def fixture(club, ann, bob):
    return started(club, ann, bob)


def hand_in(caller, fixture, report, status=201, campaign=None):
    body = {"token": str(UUID(int=1)), "fixture": fixture.pk, "report": report}
    return sent(caller.post(f"campaigns/{campaign or fixture.campaign_id}/tracked-games/", body), status)


def test_the_first_version_reports_the_game_once_and_one_that_agrees_confirms_it(api, fixture, ann, bob):
    anns, bobs = api.as_user("ann", "play"), api.as_user("bob", "play", fixture.campaign)

    first = hand_in(anns, fixture, told(ann, bob))

    assert first["outcome"] == "reported"
    assert hand_in(anns, fixture, told(bob, ann)) == first == anns.read(first["url"])
    assert hand_in(bobs, fixture, told(ann, bob))["outcome"] == "confirmed"
    assert Battle.objects.get().state == "confirmed"
    assert anns.rows(f"campaigns/{fixture.campaign_id}/tracked-games/") == [first]
    assert bobs.get(first["url"]).status_code == 404


def test_a_tool_and_a_phone_can_agree(api, fixture, ann, bob):
    Phone(ann.player, fixture).send(outcome=ann.pk)

    assert hand_in(api.as_user("bob", "play"), fixture, told(ann, bob))["outcome"] == "confirmed"


def test_a_version_that_differs_is_shown_to_the_sides_alone(api, club, fixture, ann, bob):
    battle = club.report(ann, bob, fixture=fixture)

    tracked = hand_in(api.as_user("bob", "play"), fixture, told(ann, bob, losers=[{"member": "m1", "kills": 1}]))

    (version,) = api.as_user("ann", "read").rows(f"battles/{battle.pk}/differences/")
    assert (tracked["outcome"], tracked["report"]["sides"][1]["deeds"][0]["kills"]) == ("differs", 1)
    assert version["by"] == "bob"
    assert [(d["whose"], d["reported"], d["tracked"]) for d in version["differences"]] == [
        ("Halden (Bob's Own)", "0", "1")
    ]
    assert api.rows(f"battles/{battle.pk}/differences/") == []


def test_queries_do_not_grow_with_the_differing_versions(api, club, fixture, ann, bob):
    battle, reader, counts = club.report(ann, bob, fixture=fixture), api.as_user("ann"), []

    for number, name in enumerate(("bob", "olive"), 1):
        hand_in(api.as_user(name), fixture, told(ann, bob, losers=[{"member": "m1", "kills": number}]))
        with CaptureQueriesContext(connection) as queries:
            versions = reader.rows(f"battles/{battle.pk}/differences/")
        counts.append(len(queries))

    assert [[found["tracked"] for found in version["differences"]] for version in versions] == [["1"], ["2"]]
    assert counts[0] == counts[1]


def test_a_version_of_another_game_only_differs(api, client, club, fixture, ann, bob):
    battle, stray = club.report(ann, bob, fixture=fixture), told(bob, club.join("cat"), [{"member": "x", "kills": 1}])

    assert hand_in(api.as_user("bob", "play"), fixture, stray | {"scenario": "none"})["outcome"] == "differs"
    client.force_login(ann.player)
    assert "differs" in client.get(battle.get_absolute_url()).text


def test_a_refused_version_is_kept_to_be_mended_in_the_form(api, client, fixture, ann, bob):
    report = told(ann, bob, losers=[{"member": "m2", "out_of_action": 9}], story="A long night")

    tracked = hand_in(api.as_user("ann", "play"), fixture, report)

    assert (tracked["outcome"], tracked["battle"], len(tracked["reasons"])) == ("refused", None, 1)
    client.force_login(ann.player)
    assert "A long night" in client.get(tracked["html_url"]).text


def test_a_token_from_another_campaigns_game_tells_nothing_of_it(api, fixture, ann, bob):
    hand_in(api.as_user("ann", "play"), fixture, told(ann, bob))
    elsewhere = Club("ann", name="Elsewhere").campaign

    hand_in(api.as_user("ann", "play", elsewhere), fixture, told(ann, bob), 422, campaign=elsewhere.pk)
