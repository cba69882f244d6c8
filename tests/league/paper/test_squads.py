import pytest
from django.urls import reverse

from league.campaigns.models import Campaign
from tests.rosters.paper.reading import A4, LETTER, Printout

ROUTES = ["print-sheet", "print-cards", "api:squad-sheet", "api:squad-cards"]


@pytest.mark.parametrize("route", ROUTES)
def test_a_public_squad_prints_for_anyone_on_the_paper_asked_for(client, ann, route):
    address = reverse(route, args=[ann.squad_id])

    response = client.get(address, {"paper": "letter"}, headers={"Accept": "application/pdf"})

    printout = Printout(response.content)
    assert response["Content-Type"] == "application/pdf"
    assert response["Content-Disposition"].startswith('inline; filename="anns-own-')
    assert printout.sizes == {LETTER}
    assert "Halden" in printout
    assert "Ash Wastes" in printout


@pytest.mark.parametrize("route", ROUTES)
def test_another_size_is_refused_with_the_sizes_that_there_are(client, ann, route):
    response = client.get(reverse(route, args=[ann.squad_id]), {"paper": "a0"})

    assert response.status_code == 400
    assert "The paper must be a4 or letter." in response.text


def test_a_draft_prints_only_for_its_owner(client, club):
    draft = club.draft("ann")
    assert {client.get(reverse(route, args=[draft.pk])).status_code for route in ROUTES} == {404}

    client.force_login(draft.owner)

    assert Printout(client.get(reverse("print-sheet", args=[draft.pk])).content).sizes == {A4}


def test_a_club_in_america_gets_letter_unless_it_asks(client, ann):
    Campaign.objects.update(time_zone="America/Toronto")

    assert '<option value="letter" selected>' in client.get(reverse("squad", args=[ann.squad_id])).text
    assert Printout(client.get(f"/api/v1/squads/{ann.squad_id}/sheet.pdf").content).sizes == {LETTER}
