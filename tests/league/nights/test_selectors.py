from datetime import UTC, date, datetime
from unittest.mock import patch

import pytest

from league.nights.selectors import next_night_of
from league.nights.services import open_night
from tests.league.club import Club

pytestmark = pytest.mark.django_db


def test_a_night_is_next_until_five_the_next_morning_even_in_a_zone_of_odd_minutes():
    """Kathmandu is 5:45 ahead of UTC."""
    club = Club(time_zone="Asia/Kathmandu")

    with patch("django.utils.timezone.now") as now:
        now.return_value = datetime(2026, 3, 4, 12, tzinfo=UTC)
        night = open_night(campaign_id=club.campaign.pk, by=club.organiser, day=date(2026, 3, 4), start=None, tables=2)
        now.return_value = datetime(2026, 3, 4, 23, 14, 59, tzinfo=UTC)
        assert next_night_of(club.campaign.pk, None) == night
        now.return_value = datetime(2026, 3, 4, 23, 15, 1, tzinfo=UTC)
        assert next_night_of(club.campaign.pk, None) is None
