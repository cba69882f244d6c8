"""What a calendar shows of a fixture."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from league.fixtures.models import Fixture

GAME_LENGTH = timedelta(hours=2)


@dataclass(frozen=True)
class Event:
    start: date | datetime
    end: date | datetime
    zone: str
    summary: str
    description: str
    is_cancelled: bool

    @property
    def digest(self) -> str:
        return hashlib.sha256(ascii(self).encode()).hexdigest()


def event_for(fixture: Fixture) -> Event | None:
    """A bye has none, nor has a game with no date."""
    if fixture.date is None or len(fixture.sides.all()) < 2:
        return None
    campaign = fixture.campaign
    start: date | datetime = fixture.date
    try:
        if fixture.time is not None:
            # As in RFC 5545, a time that the clocks skip or repeat takes the offset from before they change.
            start = datetime.combine(fixture.date, fixture.time, campaign.zone).astimezone(UTC)
        end = start + (timedelta(days=1) if fixture.time is None else GAME_LENGTH)
    except OverflowError:
        return None
    scenario = campaign.pack.scenarios.get(fixture.scenario)
    is_forfeited = bool(fixture.forfeiters)
    details = (
        campaign.name,
        fixture.round and f"Round {fixture.round}",
        fixture.table and f"Table {fixture.table}",
        scenario and scenario.name,
    )
    return Event(
        start=start,
        end=end,
        zone=campaign.time_zone,
        # Some calendars ignore an event's status.
        summary=f"Forfeited: {fixture}" if is_forfeited else str(fixture),
        description=" · ".join(str(detail) for detail in details if detail),
        is_cancelled=is_forfeited,
    )
