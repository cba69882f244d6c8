"""Giving an entry a new squad. Its place, points and fixtures stay."""

from collections.abc import Iterator

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet

from league.access import is_organiser, lock_campaign
from league.accounts.models import User
from league.aftermaths.models import UNFINISHED, Aftermath
from league.battles.models import Battle
from league.campaigns.entries import copy_into, own_squad, take_stock
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Entry, FormerSquad
from league.catch_up.services import pay_due
from league.fixtures.models import Fixture, FixtureSide
from league.fixtures.progress import unplayed
from rosters.journal import writing
from rules.engine import commands
from rules.engine.problems import Problem, Refused, refuse


def check_between_games(entry: Entry) -> Iterator[Problem]:
    """Yield a problem for each game that the entry has to see through with the squad that it has."""
    settled = [Battle.State.CONFIRMED, Battle.State.VOID]
    if entry.sides.exclude(battle__state__in=settled).exists():
        yield Problem("not-yet", f"A report of {entry.name}'s is open. Have it confirmed or withdrawn first.")
    if Aftermath.objects.filter(side__entry=entry, opened=False, state__in=UNFINISHED).exists():
        yield Problem("not-yet", f"An aftermath of {entry.name}'s has yet to be rolled.")
    if _games_to_come(entry).filter(started_at__isnull=False, battles=None).exists():
        yield Problem("not-yet", f"{entry.name} has started a game. Report or forfeit it first.")


def _games_to_come(entry: Entry) -> QuerySet[Fixture]:
    return unplayed(Fixture.objects.filter(sides__entry=entry))


@transaction.atomic
def replace_squad(*, entry: Entry, squad_id: int, by: User) -> Entry:
    """Field a copy of one of the user's squads, and disband the entry's own if it has one.

    Its player does this or, if it has none, an organiser. `entry` is as the user saw it, so a repeat is refused.
    """
    campaign = lock_campaign(entry.campaign_id)
    current = campaign.entries.filter(pk=entry.pk, squad=entry.squad_id, state=Entry.State.ACTIVE).first()
    if current is None:
        raise Refused.because(
            f"That {campaign.words.squad} has been replaced or withdrawn since the page was shown.", "stale"
        )
    organises = is_organiser(by, campaign.pk)
    if current.player_id != by.pk and (current.player_id or not organises):
        raise PermissionDenied(f"Only its player may replace a {campaign.words.squad}, or an organiser if it has none.")
    original = own_squad(campaign, squad_id, by)
    if original.pk == current.squad_id or (original.state.battles and not organises):
        raise Refused.because(f"The new {campaign.words.squad} must be one that has not fought.")
    refuse(check_between_games(current))

    squad = copy_into(campaign, original, current.player, instead_of=current)
    if current.squad_id:
        writing.append(writing.lock_squad(current.squad_id), commands.Disband(), by=by)
        FormerSquad.objects.create(entry=current, squad_id=current.squad_id)
        text = f"{current.name} disbanded. {squad.name} takes over its place, points and fixtures."
    else:
        text = f"{current.name} now fields a {campaign.words.squad}, {squad.name}."
    current.squad, current.name = squad, squad.name
    current.save(update_fields=["squad", "name", "updated_at"])
    writing.append(squad, commands.TakeField(), by=by)
    _forget_targets(current)
    own_interest = bool(original.state.battles) and current.player_id == by.pk
    announce(campaign, EventKind.SQUAD_REPLACED, text, by=by, entry_id=current.pk, own_interest=own_interest)
    take_stock(campaign)
    pay_due(campaign, [current.pk], by)
    return current


def _forget_targets(entry: Entry) -> None:
    """Bounties name members by key, and the new squad has other members under the same keys."""
    for side in FixtureSide.objects.filter(fixture__in=_games_to_come(entry)).exclude(targets={}):
        side.targets = {key: mark for key, mark in side.targets.items() if entry.pk not in (side.entry_id, mark[0])}
        side.save(update_fields=["targets"])
