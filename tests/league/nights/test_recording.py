from django.urls import reverse

from tests.league.battles.filling import Form
from tests.league.campaigns.visiting import visit


def test_an_organiser_who_records_a_game_goes_back_to_the_night(club, evening, ann, bob):
    evening.pair(ann, bob)
    path = reverse("report-battle", args=[club.campaign.pk], query={"fixture": evening.publish()[0].pk})
    form = Form(visit("olive").get(path), "report")

    response = form.send(outcome=ann.pk, scenario="search-and-destroy", do="record")

    assert response.url == reverse("run-night", args=[evening.night.pk])
