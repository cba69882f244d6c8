"""Putting fixtures on a night and taking them off it. The campaign must be locked."""

from collections.abc import Iterable, Sequence

from django.db.models import Q

from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Entry
from league.fixtures.draw import ROLLED, create_fixture, drop_fixture
from league.fixtures.models import Fixture
from league.fixtures.pregame import roll_scenario
from league.fixtures.progress import untouched
from league.nights.draft import DraftGame
from league.nights.models import Booking, Night
from league.nights.selectors import booked_on
from league.notices.sending import notify
from league.standings.services import queue_table


def round_for(night: Night, entries: Sequence[Entry]) -> int | None:
    """The night's round, unless a stage has since taken its number or one of these squads has a place in it."""
    taken = Q(stage__isnull=False) | Q(sides__entry__in=entries)
    return None if night.campaign.fixtures.filter(taken, round=night.round).exists() else night.round


def book_new(night: Night, game: DraftGame, entries: Sequence[Entry], reason: str) -> Fixture:
    details = {"time": night.time, "table": game.table, "reason": reason}
    fixture = create_fixture(night.campaign, entries, round_for(night, entries), night.date, game.scenario, **details)
    Booking.objects.create(night=night, fixture=fixture)
    queue_table(night.campaign_id)
    return fixture


def borrow(night: Night, game: DraftGame, fixture_id: int, reason: str) -> Fixture:
    """Bring a fixture that was still to be played to this night. It keeps its round."""
    fixture = night.campaign.fixtures.get(pk=fixture_id)
    earlier = {"earlier_date": fixture.date, "earlier_time": fixture.time}
    Booking.objects.update_or_create(fixture=fixture, defaults={"night": night, "is_borrowed": True, **earlier})
    fixture.date, fixture.time, fixture.table = night.date, night.time, game.table
    fixture.reason = fixture.reason or reason
    if game.scenario == ROLLED:
        roll_scenario(fixture)
    else:
        fixture.scenario = game.scenario
    fixture.save()
    return fixture


def release(night: Night, fixture: Fixture) -> None:
    """Delete a fixture that the night made, or give a borrowed one its own date back."""
    booking = fixture.booking
    if not booking.is_borrowed:
        drop_fixture(night.campaign, fixture)
        # A bye scores once its round has no game left to play.
        queue_table(fixture.campaign_id)
        return
    fixture.date, fixture.time, fixture.table = booking.earlier_date, booking.earlier_time, None
    fixture.save()
    booking.delete()


def release_byes(night: Night, entry_ids: Iterable[int]) -> None:
    for bye in booked_on(night).filter(size=1, sides__entry__in=entry_ids):
        release(night, bye)


def call_off(night: Night, fixture: Fixture, why: str, by: User) -> None:
    text = f"{fixture} is off the club night of {night}: {why}."
    _tell(night, fixture, text, by)
    release(night, fixture)


def leave_game(night: Night, entry: Entry, by: User) -> None:
    """Take someone who has gone out of a game that has not begun. A three-way game goes on without them."""
    fixture = untouched(booked_on(night).filter(size__gt=1, sides__entry=entry)).first()
    if fixture is None:
        return
    first, *others = fixture.sides.exclude(entry=entry)
    if fixture.booking.is_borrowed or not any(map(first.opposes, others)):
        call_off(night, fixture, f"{entry.name} had to leave", by)
        return
    _tell(night, fixture, f"{fixture} goes on without {entry.name}, who had to leave.", by)
    fixture.sides.filter(entry=entry).delete()
    fixture.reason = f"Three-way until {entry.name} had to leave."
    fixture.save()


def players_of(entries: Iterable[Entry]) -> list[User]:
    return [entry.player for entry in entries if entry.player]


def _tell(night: Night, fixture: Fixture, text: str, by: User) -> None:
    players = players_of(side.entry for side in fixture.sides.select_related("entry__player"))
    announce(night.campaign, EventKind.FIXTURE_CHANGED, text, by=by, fixture_id=fixture.pk, own_interest=by in players)
    notify(night.campaign, players, "fixture-changed", text, night.get_absolute_url(), by=by)
