"""Writing fixtures as iCalendar."""

import re
from collections.abc import Mapping
from datetime import timedelta

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from league.calendars.events import Event, event_for
from league.calendars.models import Edition
from league.fixtures.models import Fixture
from league.fixtures.selectors import with_entries
from league.site.addresses import absolute_url
from league.site.direction import without_overrides

MEDIA_TYPE = "text/calendar"
REFRESH_EVERY = timedelta(hours=1)
CONTROL_CHARACTERS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]+")


def feed(request: HttpRequest, name: str, fixtures: QuerySet[Fixture]) -> HttpResponse:
    import icalendar

    dated = fixtures.filter(date__isnull=False).select_related("edition").prefetch_related("campaign")
    events = {fixture: event for fixture in with_entries(dated) if (event := event_for(fixture))}
    editions = editions_of(events)
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Musterbook//Fixtures//EN")
    calendar.add("version", "2.0")
    for title in ("name", "x-wr-calname"):
        calendar.add(title, icalendar.vText(_as_text(name)))
    calendar.add("refresh-interval", icalendar.vDuration(REFRESH_EVERY), parameters={"VALUE": "DURATION"})
    for fixture, event in events.items():
        link = absolute_url(fixture.get_absolute_url(), request)
        properties = {
            "uid": f"musterbook-fixture-{fixture.pk}",
            "sequence": editions[fixture].sequence,
            "dtstamp": editions[fixture].changed_at,
            "last-modified": editions[fixture].changed_at,
            "dtstart": event.start,
            "dtend": event.end,
            "summary": _as_text(event.summary),
            "description": f"{_as_text(event.description)}\n{link}",
            "status": "CANCELLED" if event.is_cancelled else "CONFIRMED",
            "url": link,
        }
        component = icalendar.Event()
        for key, value in properties.items():
            component.add(key, value)
        calendar.add_component(component)
    headers = {"Cache-Control": "private, no-cache"}
    return HttpResponse(calendar.to_ical(), content_type=f"{MEDIA_TYPE}; charset=utf-8", headers=headers)


def editions_of(events: Mapping[Fixture, Event]) -> dict[Fixture, Edition]:
    """Give the next sequence number to each event that differs from when it was last served.

    Comparing here catches every cause, from a moved game to a renamed squad or a new time zone.
    """
    editions, changed, now = {}, [], timezone.now()
    for fixture, event in events.items():
        edition: Edition | None = getattr(fixture, "edition", None)
        if edition is None or edition.digest != event.digest:
            sequence = edition.sequence + 1 if edition else 0
            edition = Edition(fixture_id=fixture.pk, digest=event.digest, sequence=sequence, changed_at=now)
            changed.append(edition)
        editions[fixture] = edition
    Edition.objects.bulk_create(
        # In one order, so that two feeds served at once cannot deadlock.
        sorted(changed, key=lambda edition: edition.pk),
        update_conflicts=True,
        unique_fields=["fixture"],
        update_fields=["digest", "sequence", "changed_at"],
    )
    return editions


def _as_text(typed: str) -> str:
    # icalendar takes a backslash before a capital N for a line break, unless a word joiner parts them.
    return CONTROL_CHARACTERS.sub(" ", without_overrides(typed)).replace("\\N", "\\\u2060N")
