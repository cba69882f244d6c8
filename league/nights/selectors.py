"""Reading club nights."""

from collections import Counter, defaultdict
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery, Value
from django.utils import timezone

from league.battles.models import Battle, Side
from league.campaigns.models import Campaign, Entry
from league.fixtures.draw import ROLLED
from league.fixtures.meetings import history_in
from league.fixtures.models import Fixture, FixtureSide
from league.fixtures.progress import unplayed, untouched, with_size, without_byes
from league.fixtures.selectors import ListedFixture, fixtures_of
from league.nights.draft import Plan
from league.nights.models import Attendance, Booking, Night
from league.nights.pairing import DueGame, Hall
from league.site.queries import compiled_once

# A night that runs past midnight is still the same night.
LAST_ORDERS = time(5)


def end_of(day: date, campaign: Campaign) -> datetime:
    return datetime.combine(day + timedelta(days=1), LAST_ORDERS, campaign.zone)


def this_quarter_hour() -> datetime:
    """In every zone a night ends on a quarter-hour, so this tells which are over, and compiled queries can share it."""
    now = timezone.now()
    return now.replace(minute=now.minute // 15 * 15, second=0, microsecond=0)


def nights_to_come(campaign_id: int | OuterRef, entry_id: int | OuterRef | None, now: datetime) -> QuerySet[Any]:
    """A campaign's nights that are not over, with whether the entry `has_checked_in`."""
    own = Exists(Attendance.objects.filter(Q(entry=entry_id), night=OuterRef("pk"))) if entry_id else Value(False)
    return Night.objects.filter(Q(campaign=campaign_id), ends_at__gt=now).annotate(has_checked_in=own)


def next_night_of(campaign_id: int, entry_id: int | None) -> Night | None:
    return next(iter(_next_night(campaign_id, entry_id, this_quarter_hour())), None)


@compiled_once
def _next_night(campaign_id: int, entry_id: int | None, now: datetime) -> QuerySet[Night]:
    return nights_to_come(campaign_id, entry_id, now).only("date", "time", "published_at")[:1]


def next_night_fields(now: datetime) -> dict[str, Subquery]:
    """Annotations for campaigns that have been through `seen_by`."""
    nights = nights_to_come(OuterRef("pk"), OuterRef(OuterRef("own_entry_id")), now)
    return {
        "next_night_id": Subquery(nights.values("pk")[:1]),
        "next_night_date": Subquery(nights.values("date")[:1]),
        "has_checked_in": Subquery(nights.values("has_checked_in")[:1]),
    }


def booked_on(night: Night) -> QuerySet[Any]:
    """The night's fixtures, less any that have since been moved to another day."""
    return with_size(Fixture.objects.filter(booking__night=night, date=night.date))


def games_of(night: Night) -> list[ListedFixture]:
    """The published games, by table."""
    fixtures = fixtures_of(night.campaign).filter(pk__in=booked_on(night).filter(size__gt=1).values("pk"))
    ordered = fixtures.order_by(F("table").asc(nulls_last=True), "number")
    return [ListedFixture(f, list(f.sides.all()), next(iter(f.battles.all()), None)) for f in ordered]


def register_of(night: Night) -> QuerySet[Any]:
    """Every active entry, with whether it `is_here`, `has_game` and `sits_out`."""
    here = Attendance.objects.filter(night=night, entry=OuterRef("pk"))
    playing = FixtureSide.objects.filter(entry=OuterRef("pk"), fixture__in=booked_on(night).filter(size__gt=1))
    return (
        Entry.objects.filter(campaign=night.campaign_id, state=Entry.State.ACTIVE)
        .select_related("player")
        .annotate(
            is_here=Exists(here),
            has_game=Exists(playing),
            sits_out=Exists(here.filter(sits_out=True)),
            rating=F("squad__rating"),
        )
        .order_by("name", "pk")
    )


def free_tables(night: Night) -> list[int]:
    taken = set(unplayed(booked_on(night)).values_list("table", flat=True))
    return [table for table in range(1, night.tables + 1) if table not in taken]


def plan_for(night: Night) -> Plan:
    """Gather what is needed to pair those who are here and have no game."""
    scenarios = [ROLLED] if night.rolls_scenarios else list(night.campaign.pack.scenarios_on_offer)
    return Plan(_hall(night), free_tables(night), scenarios, night.three_way)


def _hall(night: Night) -> Hall:
    campaign = night.campaign
    ratings = dict(register_of(night).filter(is_here=True, has_game=False).values_list("pk", "rating"))
    spoken_for = Booking.objects.filter(night__date__gte=night.date, fixture__date=F("night__date"))
    owed = untouched(without_byes(campaign.fixtures.all())).exclude(booking__in=spoken_for)
    tonights_byes = booked_on(night).filter(size=1)
    past = campaign.fixtures.exclude(Q(pk__in=owed.values("pk")) | Q(pk__in=tonights_byes.values("pk")))
    history = history_in(past, campaign.battles.filter(fixture=None))
    # On a night that was a round, whoever sat out has a bye in the history already.
    counted = FixtureSide.objects.filter(entry=OuterRef("entry"), fixture__booking__night=OuterRef("night"))
    sat_out = Attendance.objects.filter(~Exists(counted), entry__in=ratings, sits_out=True).exclude(night=night)
    byes = history.byes + Counter(sat_out.values_list("entry", flat=True))
    due, played = _due(night, owed, set(ratings)), _scenarios_played(list(ratings))
    return Hall(ratings, history.meetings, byes, due, played, campaign.words)


def _due(night: Night, owed: QuerySet[Fixture], here: set[int]) -> dict[frozenset[int], DueGame]:
    sides = defaultdict(set)
    for fixture_id, entry_id in FixtureSide.objects.filter(fixture__in=owed).values_list("fixture", "entry"):
        sides[fixture_id].add(entry_id)
    due: dict[frozenset[int], DueGame] = {}
    rows = owed.values_list("pk", "round", "scenario", "date")
    for pk, number, scenario, _ in sorted(rows, key=lambda row: row[3] != night.date):
        if sides[pk] <= here:
            due.setdefault(frozenset(sides[pk]), DueGame(pk, number, scenario))
    return due


def _scenarios_played(entry_ids: list[int]) -> dict[int, list[str]]:
    sides = Side.objects.filter(entry__in=entry_ids).exclude(battle__state=Battle.State.VOID)
    played = defaultdict(list)
    for entry_id, scenario in sides.order_by("-battle__played_at").values_list(
        "entry", "battle__report_data__scenario"
    ):
        played[entry_id].append(scenario)
    return played
