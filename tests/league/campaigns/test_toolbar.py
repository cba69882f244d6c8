"""The Organise tab leads with whatever the season needs next."""

import pytest
from django.urls import reverse
from django.utils import timezone

from league.nights.services import open_night
from tests.league.campaigns.visiting import visit, words
from tests.league.stages.league import League

DRAWS = ["Draw the fixtures", "Draw more fixtures", "Pair the next round", "Bracket"]


def organise(club):
    return visit("olive").get(reverse("organise", args=[club.campaign.pk]))


@pytest.mark.parametrize(
    ("format", "offered"),
    [
        (None, ["Draw the fixtures"]),
        ("round-robin", ["Draw more fixtures"]),
        ("swiss", ["Pair the next round"]),
        ("knockout", ["Bracket"]),
        ("open", []),
    ],
)
def test_the_draw_that_is_offered_suits_the_format(club, format, offered):
    league = League(club, 4)
    if format:
        league.begin(format)

    page = words(organise(club))

    assert [label for label in DRAWS if label in page] == offered


def test_an_open_night_is_one_tap_away(club):
    assert "Run the night" not in words(organise(club))
    night = open_night(campaign_id=club.campaign.pk, by=club.organiser, day=timezone.localdate(), start=None, tables=2)

    assert reverse("run-night", args=[night.pk]) in organise(club).text
