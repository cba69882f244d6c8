import csv
import io

import pytest
from django.urls import reverse
from openpyxl import load_workbook

from league.campaigns.entries import add_entry
from league.campaigns.models import Campaign
from tests.league.club import Club
from tests.league.sheets.files import read

SHEET = """Date,Scenario,Squad 1,Result 1,Alliance 1,Squad 2,Result 2,Alliance 2,Squad 3,Result 3,Alliance 3
2026-03-04,@Dawn,=1+1,Win,x,"Reds, The",Win,x,-Blues-,Loss,
,,Draw,Loss,,Écorchés,Loss
"""


def fetch(client, club, subject, kind):
    return client.get(reverse("export", args=[club.campaign.pk, subject, kind]))


def rows_of(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_exported_results_import_as_the_same_games(club, ann, bob, client, bring, kind):
    bring(SHEET)
    club.play(ann, bob)
    exported = fetch(client, club, "results", kind).content
    assert read(exported).games[:2] == read(SHEET).games
    assert bring(exported).repeated == 3
    elsewhere = Club(name="Elsewhere")
    bring(exported, elsewhere.campaign)
    assert read(fetch(client, elsewhere, "results", kind).content).games == read(exported).games


@pytest.mark.parametrize("subject", ["table", "squads"])
def test_names_stay_text(club, client, subject):
    names = ["=1+1", "+2", "-3", "@SUM(A1)", "#REF!"]
    for name in names:
        add_entry(campaign_id=club.campaign.pk, name=name, by=club.organiser)
    club.run_jobs()
    written = {row["Squad"] for row in rows_of(fetch(client, club, subject, "csv"))}
    assert written == {"'=1+1", "'+2", "'-3", "'@SUM(A1)", "#REF!"}
    sheet = load_workbook(io.BytesIO(fetch(client, club, subject, "xlsx").content)).active
    assert [cell.data_type for row in sheet for cell in row if cell.value in names] == ["s"] * 5


def test_the_figures_are_those_of_the_tabs(club, ann, bob, client, bring, django_assert_max_num_queries):
    bring("Home,Away,Result\n" + "ann,bob,W\n" * 15)
    first = rows_of(fetch(client, club, "table", "csv"))[0]
    assert [first[column] for column in ("Rank", "Squad", "Player", "Won", "Points")] == [
        "1",
        ann.name,
        "ann",
        "15",
        "45",
    ]
    assert rows_of(fetch(client, club, "squads", "csv"))[0]["Rating"] == "341"
    for tab, subject in (("campaign", "table"), ("campaign-results", "results"), ("campaign-squads", "squads")):
        url = reverse("export", args=[club.campaign.pk, subject, "xlsx"])
        assert url in client.get(reverse(tab, args=[club.campaign.pk])).text
        with django_assert_max_num_queries(6):
            assert client.get(url)["Content-Disposition"] == f'attachment; filename="ash-wastes-{subject}.xlsx"'


def test_a_private_campaign_and_an_unknown_export_are_not_found(club, client):
    assert fetch(client, club, "table", "pdf").status_code == 404
    Campaign.objects.update(visibility="private")
    assert fetch(client, club, "table", "csv").status_code == 404
