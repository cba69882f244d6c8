"""What an organiser does in these tests."""

from league.campaigns.entries import add_entry
from league.fixtures.draw import create_fixture
from league.standings.organising import change_scoring
from league.standings.scoring import Scoring


def score_by(club, **scoring):
    change_scoring(campaign_id=club.campaign.pk, scoring=Scoring(**scoring), by=club.organiser)
    club.campaign.refresh_from_db()
    club.run_jobs()


def guest(club, name):
    return add_entry(campaign_id=club.campaign.pk, by=club.organiser, name=name)


def pair(club, *entries, round=1, **details):
    return create_fixture(club.campaign, entries, round, None, "", **details)


def points(club):
    club.run_jobs()
    return {entry: points for entry, _, points in club.table()}
