"""Arriving at a club night, and leaving it."""

from collections.abc import Collection
from random import choice

from django.core.exceptions import PermissionDenied
from django.db import transaction

from league.access import lock_as_organiser, lock_campaign
from league.accounts.models import User
from league.campaigns.entries import add_entry
from league.campaigns.models import Campaign, Entry
from league.nights.bookings import leave_game
from league.nights.models import Attendance, Night
from league.nights.selectors import booked_on
from league.nights.services import mend_draft, night_in
from rosters.services import found_squad
from rules.engine import squad as engine
from rules.engine.offers.suggestion import suggest_squad
from rules.engine.pack.pack import find
from rules.engine.problems import Refused
from rules.engine.trading.naming import checked_name


@transaction.atomic
def check_in(*, night: Night, by: User, is_coming: bool = True) -> None:
    """A player's own word. Once their game is published, only an organiser can take them out of it."""
    night = night_in(lock_campaign(night.campaign_id), night)
    entry = night.campaign.entries.filter(player=by, state=Entry.State.ACTIVE).first()
    if entry is None:
        raise PermissionDenied(f"Only a player with {night.campaign.words.a_squad} in the campaign can check in.")
    if night.is_over:
        raise Refused.because("That club night is over.", "stale")
    if not is_coming and booked_on(night).filter(size__gt=1, sides__entry=entry).exists():
        raise Refused.because("Your game is published. If you have to leave, tell an organiser.")
    _mark(night, by, arrived=[entry.pk] if is_coming else [], left=[] if is_coming else [entry.pk])


@transaction.atomic
def take_register(*, night: Night, by: User, arrived: Collection[int] = (), left: Collection[int] = ()) -> None:
    """Record changes only, so that whoever checked in while the organiser was ticking stays in."""
    _mark(night_in(lock_as_organiser(night.campaign_id, by), night), by, arrived, left)


@transaction.atomic
def add_walk_in(*, night: Night, by: User, name: str, faction: str = "") -> Entry:
    """Enter someone with no account and check them in: only a name, or a suggested squad that the organisers run."""
    night = night_in(lock_as_organiser(night.campaign_id, by), night)
    campaign, name = night.campaign, checked_name(name)
    entry = campaign.entries.filter(name__iexact=name, player=None, state=Entry.State.ACTIVE).first()
    if entry is None:
        entry = _lend(campaign, name, faction, by) if faction else add_entry(campaign_id=campaign.pk, by=by, name=name)
    _mark(night, by, arrived=[entry.pk], left=[])
    return entry


def _lend(campaign: Campaign, name: str, faction: str, by: User) -> Entry:
    pack = campaign.pack
    empty = engine.Squad(name=name, faction=find(pack.factions, faction, "faction").id, budget=campaign.budget)
    draft = found_squad(pack=pack, draft=suggest_squad(pack, empty, choice), owner=by)
    entry = add_entry(campaign_id=campaign.pk, by=by, squad_id=draft.pk)
    draft.delete()
    return entry


def _mark(night: Night, by: User, arrived: Collection[int], left: Collection[int]) -> None:
    entries = night.campaign.entries.filter(state=Entry.State.ACTIVE)
    newcomers = list(entries.filter(pk__in=arrived).exclude(attendances__night=night))
    leavers = list(entries.filter(pk__in=left, attendances__night=night))
    Attendance.objects.bulk_create(Attendance(night=night, entry=entry) for entry in newcomers)
    night.attendances.filter(entry__in=leavers).delete()
    for entry in leavers:
        leave_game(night, entry, by)
    if newcomers or leavers:
        mend_draft(night)
