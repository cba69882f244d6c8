"""Opening a club night, pairing it and publishing the pairings."""

from collections.abc import Mapping
from datetime import date, time

import msgspec
from django.db import transaction
from django.utils import timezone

from league.access import lock_as_organiser
from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign, Entry
from league.fixtures.draw import ROLLED
from league.fixtures.models import Fixture
from league.fixtures.progress import last_round, untouched, without_byes
from league.nights import bookings
from league.nights.draft import Draft, DraftGame, Plan, draw_up, rearrange, swap
from league.nights.models import Night
from league.nights.pairing import reason_for
from league.nights.selectors import booked_on, end_of, plan_for
from league.notices.sending import notify
from league.scheduling.dates import When
from rules.engine.names import counted
from rules.engine.problems import Refused


def night_in(campaign: Campaign, night: Night) -> Night:
    """Read a night afresh, once its campaign is locked."""
    if current := campaign.nights.filter(pk=night.pk).first():
        return current
    raise Refused.because("That club night has been cancelled.", "stale")


def lock_night(night: Night, by: User) -> Night:
    return night_in(lock_as_organiser(night.campaign_id, by), night)


def _store(night: Night, draft: Draft) -> None:
    if draft != night.draft:
        night.draft_data = msgspec.to_builtins(draft)
        night.version += 1
    night.save()


def _tell_everyone(night: Night, kind: EventKind, text: str, by: User) -> None:
    announce(night.campaign, kind, text, by=by)
    players = night.campaign.entries.filter(state=Entry.State.ACTIVE).values_list("player", flat=True)
    notify(night.campaign, players, kind, text, night.get_absolute_url(), by=by)


@transaction.atomic
def open_night(*, campaign_id: int, by: User, day: date, start: time | None, tables: int) -> Night:
    """Opening a night for the same date and time again gives the one that is there."""
    campaign = lock_as_organiser(campaign_id, by)
    When(day, start).check()
    if twin := campaign.nights.filter(date=day, time=start).first():
        return twin
    night = Night(campaign=campaign, date=day, time=start, ends_at=end_of(day, campaign), tables=tables)
    if last := campaign.nights.last():
        night.three_way, night.rolls_scenarios = last.three_way, last.rolls_scenarios
    night.save()
    _tell_everyone(night, EventKind.NIGHT_OPENED, f"There is a club night on {night}. Check in if you are coming.", by)
    return night


@transaction.atomic
def change_night(*, night: Night, by: User, day: date, start: time | None, tables: int) -> None:
    night = lock_night(night, by)
    if (day, start) != (night.date, night.time):
        When(day, start).check()
        if night.published_at:
            raise Refused.because("The pairings are published, so the date and time stay. Open another night.")
        if night.campaign.nights.filter(date=day, time=start).exists():
            raise Refused.because("There is a club night at that date and time already.", "bad-input")
        was = str(night)
        night.date, night.time, night.ends_at = day, start, end_of(day, night.campaign)
        _tell_everyone(night, EventKind.NIGHT_MOVED, f"The club night of {was} has moved to {night}.", by)
    night.tables = tables
    night.save()
    mend_draft(night)


@transaction.atomic
def cancel_night(*, night: Night, by: User) -> None:
    """Games that have been started or reported stand."""
    night = lock_night(night, by)
    bookings.release_byes(night, night.campaign.entries.values_list("pk", flat=True))
    for fixture in untouched(booked_on(night)):
        bookings.release(night, fixture)
    text = f"The club night of {night} is cancelled."
    announce(night.campaign, EventKind.NIGHT_CANCELLED, text, by=by)
    coming = night.attendances.values_list("entry__player", flat=True)
    notify(night.campaign, coming, "night-cancelled", text, night.campaign.get_absolute_url(), by=by)
    night.delete()


@transaction.atomic
def set_options(*, night: Night, by: User, three_way: bool, rolls_scenarios: bool) -> None:
    """These apply from the next pairing, and carry over to the next night."""
    night = lock_night(night, by)
    night.three_way, night.rolls_scenarios = three_way, rolls_scenarios
    night.save()


@transaction.atomic
def pair_night(*, night: Night, by: User) -> None:
    """Draft pairings, afresh, for everyone who is here and has no game."""
    night = lock_night(night, by)
    plan = plan_for(night)
    if len(plan.hall.ratings) < 2:
        raise Refused.because(
            f"Pairing needs at least 2 {night.campaign.words.squads} that are here and have no game.", "not-yet"
        )
    _store(night, draw_up(plan))


def mend_draft(night: Night) -> None:
    """Bring a locked night's draft into line with who is here, disturbing as few games as possible."""
    if not (night.draft or night.published_at):
        return
    plan = plan_for(night)
    waiting = plan.hall.ratings
    is_settled = len(waiting) == 1 and night.attendances.filter(entry__in=waiting, sits_out=True).exists()
    _store(night, () if is_settled else draw_up(plan, night.draft))


def _current_plan(night: Night, version: int) -> Plan:
    if version != night.version:
        raise Refused.because("The pairings had changed since that page was shown. Here they are now.", "stale")
    plan = plan_for(night)
    drafted = {side for game in night.draft for side in game.sides}
    if drafted != set(plan.hall.ratings):
        one = night.campaign.words.a_squad.capitalize()
        message = f"{one} has left the campaign, or lost its game, since the pairing. Pair again."
        raise Refused.because(message, "stale")
    return plan


@transaction.atomic
def adjust_draft(
    *,
    night: Night,
    version: int,
    by: User,
    tables: Mapping[int, int | None] | None = None,
    scenarios: Mapping[int, str] | None = None,
    exchange: tuple[int, int] | None = None,
) -> int:
    """Set tables and scenarios by each game's place in the draft, then swap two squads. Return the new version."""
    night = lock_night(night, by)
    if not night.draft:
        return night.version
    plan = _current_plan(night, version)
    if not set((scenarios or {}).values()) <= {ROLLED, *night.campaign.pack.scenarios}:
        raise Refused.because("There is no such scenario.", "bad-input")
    draft = rearrange(plan, night.draft, tables or {}, scenarios or {})
    _store(night, swap(plan, draft, *exchange) if exchange else draft)
    return night.version


@transaction.atomic
def publish_night(*, night: Night, version: int, by: User) -> list[Fixture]:
    """Turn the draft into fixtures and tell the players. With nothing left to publish, do nothing."""
    night = lock_night(night, by)
    if not night.draft and night.published_at:
        return []
    if not night.draft:
        raise Refused.because("There are no pairings to publish.", "stale")
    campaign, hall = night.campaign, _current_plan(night, version).hall
    if not night.published_at:
        night.round = None if _has_a_draw_to_play(campaign) else last_round(campaign) + 1
    entries = campaign.entries.select_related("player").in_bulk(hall.ratings)
    bookings.release_byes(night, entries)
    fixtures = []
    for game in night.draft:
        sides, reason = [entries[side] for side in game.sides], reason_for(hall, game.sides, by_hand=game.sides_by_hand)
        night.attendances.filter(entry__in=sides).update(sits_out=game.is_bye)
        if due := hall.due.get(frozenset(game.sides)):
            fixtures.append(bookings.borrow(night, game, due.fixture, reason))
        elif not game.is_bye or bookings.round_for(night, sides):
            fixtures.append(bookings.book_new(night, game, sides, reason))
        _tell_players(night, game, sides, None if game.is_bye else fixtures[-1])
    games = counted(sum(not game.is_bye for game in night.draft), "game")
    text = f"{by} {'added' if night.published_at else 'paired'} {games} for the club night of {night}."
    by_hand = [entries[side] for game in night.draft if game.sides_by_hand for side in game.sides]
    announce(campaign, EventKind.NIGHT_PUBLISHED, text, by=by, own_interest=by in bookings.players_of(by_hand))
    night.published_at = night.published_at or timezone.now()
    _store(night, ())
    return fixtures


def _has_a_draw_to_play(campaign: Campaign) -> bool:
    """If so the night is no round of its own, since a draw has its own rounds and shares out its own byes."""
    drawn = without_byes(campaign.fixtures.filter(round__isnull=False, booking=None))
    return untouched(drawn).exists()


def _tell_players(night: Night, game: DraftGame, sides: list[Entry], fixture: Fixture | None) -> None:
    if fixture:
        table = f"table {game.table}" if game.table else "the next free table"
        news = f"{fixture}, on {table}. The scenario is {night.campaign.pack.scenarios[fixture.scenario].name}."
    else:
        news = f"{sides[0].name} sits out, unless someone else arrives."
    url = (fixture or night).get_absolute_url()
    notify(night.campaign, bookings.players_of(sides), "night-published", f"Club night, {night}: {news}", url)


@transaction.atomic
def take_back(*, night: Night, fixture_id: int, by: User) -> None:
    """Undo a published game that has not begun, so that its squads can be paired with those who wait."""
    night = lock_night(night, by)
    fixture = untouched(booked_on(night).filter(pk=fixture_id, size__gt=1)).first()
    if fixture is None:
        raise Refused.because("That game has begun, or was taken back already.", "stale")
    bookings.call_off(night, fixture, f"{by} is pairing its {night.campaign.words.squads} again", by)
    _store(night, draw_up(plan_for(night)))
