"""What holds of every route that reads the database. The routes come from the schema, so a new one is included."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.fixtures.draw import arrange_game
from rosters.models import DiceSeed
from tests.league.club import GUARD, Club


def play_fixture(club, winner, loser):
    fixture = arrange_game(
        campaign_id=club.campaign.pk, entry_ids=[winner.pk, loser.pk], by=winner.player, scenario="search-and-destroy"
    )
    club.play(winner, loser, fixture=fixture)


@pytest.fixture
def season(seeded):
    """A private campaign in which ann has beaten bob."""
    club = Club(visibility="private")
    play_fixture(club, club.join("ann"), club.join("bob"))
    return club


def routes_to(schema, entry):
    ids = {"campaigns": entry.campaign_id, "squads": entry.squad_id}
    routes = [route.format(id=ids[route.split("/")[3]]) for route in schema["paths"] if "{id}" in route]
    assert len(routes) >= 6
    return routes


def test_a_private_campaign_looks_like_none_to_outsiders(api, schema, season):
    Club("rival")
    missing = api.get("campaigns/1/")
    outsiders, insiders = [api, api.as_user("rival")], [api.as_user("bob"), api.as_user("olive")]

    for route in routes_to(schema, season.campaign.entries.first()):
        assert {(r.status_code, r.text) for r in (caller.get(route) for caller in outsiders)} == {(404, missing.text)}
        assert [caller.get(route).status_code for caller in insiders] == [200, 200]


@pytest.mark.parametrize("username", ["ann", "olive"])
def test_no_dice_secret_or_invite_appears(api, schema, season, username):
    caller, campaign = api.as_user(username), season.campaign
    secrets = [campaign.invite_token, campaign.organiser_token, *DiceSeed.objects.values_list("secret", flat=True)]

    routes = ["campaigns/", *routes_to(schema, campaign.entries.first())]
    text = "".join(caller.get(route).content.decode(errors="replace") for route in routes)

    assert "Ann's Own" in text
    assert [secret for secret in secrets if secret in text] == []


def test_query_counts_stay_flat(api, schema, season):
    caller = api.as_user("olive")

    def counts(entry):
        found = []
        for route in ["campaigns/", *routes_to(schema, entry)]:
            with CaptureQueriesContext(connection) as queries:
                assert caller.get(route).status_code == 200
            found.append(len(queries))
        return found

    few = counts(season.campaign.entries.first())
    larger = GUARD + b"  - {unit: Guardsmen}\n" * 4
    for number in range(3):
        Club(name=f"Another {number}")
        play_fixture(season, season.join(f"winner{number}", larger), season.join(f"loser{number}", larger))

    assert counts(season.campaign.entries.last()) == few
    assert max(few) <= 12
