"""Spreadsheets and printed sheets are the pages' own."""

from io import BytesIO

import pytest
from django.urls import reverse
from openpyxl import load_workbook
from pypdf import PdfReader

from league.armies.services import create_list
from rules.engine.armies.army import Army
from tests.league.fixtures.games import game_of
from tests.league.nights.evening import Evening


def printed(api, address):
    response = api.get(address, headers={"Accept": "application/pdf"})
    assert response.status_code == 200
    return " ".join(page.extract_text() for page in PdfReader(BytesIO(response.content)).pages)


@pytest.mark.parametrize("subject", ["table", "results", "squads"])
def test_an_export_is_the_same_as_the_pages(api, client, club, ann, bob, subject):
    club.play(ann, bob, finish=False)
    address = f"campaigns/{club.campaign.pk}/export/{subject}"

    csv = api.get(f"{address}.csv", headers={"Accept": "text/csv"})
    workbook = load_workbook(BytesIO(api.get(f"{address}.xlsx").content))

    assert csv.content == client.get(reverse("export", args=[club.campaign.pk, subject, "csv"])).content
    assert any("Ann's Own" in row for row in workbook.active.values)


def test_an_unknown_export_or_round_is_not_found(api, club):
    for route in ("export/secrets.csv", "rounds/9/pairings.pdf"):
        assert api.get(f"campaigns/{club.campaign.pk}/{route}").status_code == 404


def test_a_round_is_printed_on_paper_that_we_know(api, club, ann, bob):
    game_of(club, ann, bob)
    club.campaign.fixtures.update(round=1)
    address = f"campaigns/{club.campaign.pk}/rounds/1/pairings.pdf"

    assert "Bob's Own" in printed(api, address)
    assert api.get(f"{address}?paper=foolscap").status_code == 400


def test_a_night_is_printed_with_its_published_games(api, club, ann, bob):
    evening = Evening(club)
    evening.pair(ann, bob)
    address = f"nights/{evening.pk}/pairings.pdf"

    assert "Bob's Own" not in printed(api, address)
    evening.publish()
    assert "Bob's Own" in printed(api, address)


def test_an_army_list_is_printed_for_its_owner_alone(api, club):
    address = f"army-lists/{create_list(army=Army(name='Steel Fist'), by=club.organiser).pk}/list.pdf"

    assert "steel fist" in printed(api.as_user("olive", "read"), address).lower()
    assert api.as_user("rita").get(address).status_code == 404
