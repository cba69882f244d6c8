"""What holds of every route that reads the database. The routes come from the schema, so a new one is included."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.fixtures.services import arrange_game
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
    routes = []
    for name, value in (("campaign_id", entry.campaign_id), ("squad_id", entry.squad_id)):
        reads = [route for route, methods in schema["paths"].items() if "get" in methods and route.count("{") == 1]
        routes += [route.format(**{name: value}) for route in reads if f"{{{name}}}" in route]
    assert len(routes) >= 30
    return routes


@pytest.mark.parametrize(("username", "scope"), [("ann", "organise"), ("olive", "play")])
def test_no_sealed_dice_or_invite_appears(api, schema, season, username, scope):
    caller, campaign = api.as_user(username, scope), season.campaign
    sealed = DiceSeed.objects.filter(revealed_at=None).values_list("secret", flat=True)
    secrets = [campaign.invite_token, campaign.organiser_token, *sealed]

    routes = ["campaigns/", *routes_to(schema, campaign.entries.first())]
    text = "".join(caller.get(route).content.decode(errors="replace") for route in routes)

    assert "Ann's Own" in text
    assert [secret for secret in secrets if secret in text] == []


def test_query_counts_stay_flat(api, schema, season):
    caller = api.as_user("olive")

    def counts(entry):
        found = {}
        for route in ["campaigns/", *routes_to(schema, entry)]:
            with CaptureQueriesContext(connection) as queries:
                status = caller.get(route).status_code
            # What is for a squad's own player is closed to the organiser.
            assert status in (200, 403), route
            found[re.sub(r"\d{2,}", "", route)] = len(queries)
        return found

    few = counts(season.campaign.entries.first())
    larger = GUARD + b"  - {unit: Guardsmen}\n" * 4
    for number in range(3):
        Club(name=f"Another {number}")
        play_fixture(season, season.join(f"winner{number}", larger), season.join(f"loser{number}", larger))

    assert counts(season.campaign.entries.last()) == few
    assert max(few.values()) <= 12
