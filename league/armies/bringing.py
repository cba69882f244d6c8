"""Bringing a list to a fixture."""

from django.core.exceptions import PermissionDenied
from django.db import transaction

from league.access import is_organiser, lock_campaign
from league.accounts.models import User
from league.armies.matchup import Matchup, matchups_of, terms_for, with_lists
from league.armies.models import BroughtList
from league.armies.rechecking import recheck_lists
from league.armies.selectors import lists_of
from league.campaigns.models import Entry
from league.fixtures.models import Fixture
from league.fixtures.progress import is_over
from league.notices.sending import notify
from rules.engine.problems import Refused, refuse


def brings_for(entry: Entry, user_id: int | None, *, organises: bool) -> bool:
    return entry.player_id == user_id if entry.player_id else organises


def why_closed(fixture: Fixture, matchup: Matchup) -> str:
    """Say why the side can bring no list, or nothing. An opponent's early start does not shut out a first list."""
    if not matchup.opponents or is_over(fixture):
        return "That game is not waiting to be played."
    if fixture.started_at and matchup.brought:
        return "The game has started, so its lists are fixed."
    return ""


@transaction.atomic
def bring_list(*, fixture: Fixture, entry_id: int, list_id: int, by: User) -> BroughtList:
    """Give a side a copy of one of the user's lists, in place of any that it has. Refuse an illegal one."""
    campaign = lock_campaign(fixture.campaign_id)
    if campaign.pack.has_squads:
        raise Refused.because(f"{campaign.name} is played with {campaign.words.squads}, and takes no army lists.")
    game = with_lists(campaign.fixtures.filter(pk=fixture.pk)).first()
    if game is None or (matchup := matchups_of(game.sides.all()).get(entry_id)) is None:
        raise Refused.because("That game has been cancelled, or its sides have changed.", "stale")
    if not brings_for(matchup.side.entry, by.pk, organises=is_organiser(by, campaign.pk)):
        raise PermissionDenied("Only a side's player brings its list, or an organiser if it has none.")
    if (original := lists_of(by).filter(pk=list_id).first()) is None:
        raise Refused.because("That list is not one of yours. It may have been deleted.", "stale")
    if (earlier := matchup.brought) and earlier.army == original.army:
        return earlier
    if reason := why_closed(game, matchup):
        raise Refused.because(reason, "stale")
    terms = terms_for(campaign, game)
    verdict = matchup.check(original.army, terms).verdict
    refuse(verdict.problems)

    brought = BroughtList(pk=earlier.pk if earlier else None, side=matchup.side, data=original.data)
    brought.terms = terms
    brought.save()
    text = f"{game}: {matchup.side} {'swaps to' if earlier else 'brings'} {original}, of {verdict.points} points."
    players = [side.entry.player_id for side in game.sides.all()]
    notify(campaign, players, "fixture-list", text, brought.get_absolute_url(), by=by)
    recheck_lists(campaign, game)
    return brought
