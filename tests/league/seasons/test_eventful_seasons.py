import pytest
from django.db.models import Count
from django.urls import reverse

from league.audit.campaigns import check_table
from league.audit.findings import find_differences
from league.chronicle.services import write_story
from league.fixtures.models import FixtureSide
from league.fixtures.progress import unplayed
from league.stages.following import follow_results
from league.standings.services import queued_recomputes
from tests.league.seasons.eventful import Eventful

pytestmark = [pytest.mark.usefixtures("seeded", "cruel_dice")]
PAGES = ("campaign", "campaign-fixtures", "stages", "organise")


def draw_of(campaign):
    sides = FixtureSide.objects.filter(fixture__campaign=campaign)
    return list(sides.values_list("fixture", "entry")), list(campaign.stages.values("champion", "awaits_ruling"))


def faults_in(season):
    campaign = season.campaign
    campaign.refresh_from_db()
    if queued_recomputes(campaign.pk).exists():
        yield "The table is still queued."
    yield from check_table(campaign)
    places = FixtureSide.objects.exclude(fixture__round=None).order_by().values("fixture__round", "entry__name")
    yield from (f"Twice in a round: {place}" for place in places.annotate(games=Count("pk")).filter(games__gt=1))
    for fixture in unplayed(campaign.fixtures.all()).prefetch_related("sides__entry"):
        first, *others = sides = fixture.sides.all()
        if others and not (any(map(first.opposes, others)) and all(side.entry.state == "active" for side in sides)):
            yield f"{fixture} can never be played."
    before = draw_of(campaign)
    follow_results(campaign, None)
    queued_recomputes(campaign.pk).delete()
    if draw_of(campaign) != before:
        yield "A knockout was behind its results."


def test_whatever_an_organiser_does_the_draw_the_table_and_the_books_agree(ruleset, seed, client):
    season = Eventful(ruleset, seed)
    for step in range(60):
        event = season.happen()
        assert list(faults_in(season)) == [], f"Step {step}, {event}"

    assert list(find_differences()) == []
    write_story(season.campaign.pk)
    client.force_login(season.by)
    assert {client.get(reverse(page, args=[season.campaign.pk])).status_code for page in PAGES} == {200}
