"""Listing a tie-break or a format is all that it takes for the pages and the API to offer it."""

import pytest
from django.urls import reverse

from league.campaigns.models import Campaign
from league.stages.formats import FORMATS
from league.standings.tie_breaks import TIE_BREAKS, tie_breaks_in
from tests.league.battles.filling import Form
from tests.league.campaigns.visiting import visit, words
from tests.league.standings.organising import score_by


def test_every_tie_break_can_be_in_use_at_once(club, ann, bob):
    club.play(ann, bob)
    score_by(club, tie_breaks=tuple(TIE_BREAKS))
    olive, here = visit("olive"), [club.campaign.pk]

    Form(olive.get(reverse("scoring", args=here)), "scoring").send({"win": 4})
    club.run_jobs()

    assert Campaign.objects.get().scoring.tie_breaks == tuple(TIE_BREAKS)
    working = words(olive.get(reverse("standing", args=[*here, ann.pk])))
    assert [each.meaning for each in tie_breaks_in(club.campaign.words).values() if each.meaning not in working] == []
    for row in olive.get(f"/api/v1/campaigns/{club.campaign.pk}/standings/").json()["results"]:
        assert row["tie_breaks"].keys() == TIE_BREAKS.keys()


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_is_offered_and_can_be_begun(club, places, format):
    places("A", "B", "C", "D")
    olive, draw, way = visit("olive"), reverse("draw", args=[club.campaign.pk]), FORMATS[format]
    assert way.blurb in words(olive.get(draw))

    olive.post(draw, {"format": format, "after_round": 0, "days_apart": 7, "scenario": "rolled"})

    assert way.label in words(olive.get(reverse("stages", args=[club.campaign.pk])))
    assert club.campaign.fixtures.filter(round=1).count() == (0 if way.is_open else 2)
    (stage,) = olive.get(f"/api/v1/campaigns/{club.campaign.pk}/stages/").json()["results"]
    assert stage["format"] == format
