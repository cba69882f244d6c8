"""Deleting an account, and leaving every season whole."""

from contextlib import suppress

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.hashers import make_password
from django.contrib.sessions.backends.cached_db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from league.access import lock_campaign
from league.accounts.models import User
from league.battles.models import Battle
from league.campaigns.entries import close_requests_to_join
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign, Entry, FeedItem, FormerSquad, new_token, squads_in
from league.campaigns.services import finish_campaign
from league.fixtures.draw import drop_proposals
from league.jobs.models import Job
from league.notices.models import Channel
from league.personal.erasing import NOBODY, erase_name
from league.personal.fates import fates_of
from league.stages.following import follow_results
from rosters.journal.writing import lock_squads
from rosters.models import Die, Squad
from rules.engine.problems import Problem, Refused, refuse

# These can name someone who never did anything in the campaign.
ABOUT_OTHERS = ("organiser-removed", "handed-over", "player-removed")


def delete_account(user: User) -> None:
    """Or raise Refused and change nothing. Their entries go on with no player, for the organisers to run."""
    _delete(user.pk)
    _end_sessions(user.pk)


@transaction.atomic
def _delete(user_id: int) -> None:
    if (locked := _lock_all(user_id)) is None:
        return
    user, campaigns = locked
    fates = fates_of(user)
    refuse(Problem("not-yet", f"Hand {campaign.name} over to someone else first.") for campaign in fates.to_hand_over)
    for campaign in campaigns:
        if campaign in fates.to_delete:
            _delete_campaign(campaign)
            continue
        _leave(campaign, user)
        if campaign in fates.to_close:
            _close(campaign, user)
        erase_name(campaign, user)
    user.squads.filter(entry=None, former=None).delete()
    _keep_signatures(user)
    user.delete()


def _campaign_ids(user: User) -> set[int]:
    mentions = FeedItem.objects.filter(Q(by=user) | Q(kind__in=ABOUT_OTHERS, text__contains=user.username))
    return {
        *user.organised.values_list("pk", flat=True),
        *user.entries.values_list("campaign", flat=True),
        *mentions.order_by().values_list("campaign", flat=True).distinct(),
    }


def _lock_all(user_id: int) -> tuple[User, list[Campaign]] | None:
    """Lock campaigns, battles and squads, each by id, and then the user. None: a first click has deleted them.

    The user comes last because any writer, holding those, may add a row that points at them.
    """
    if (user := User.objects.filter(pk=user_id).first()) is None:
        return None
    ids, campaigns = _campaign_ids(user), []
    for pk in sorted(ids):
        with suppress(Campaign.DoesNotExist):
            campaigns.append(lock_campaign(pk, even_finished=True))
    list(Battle.objects.select_for_update(no_key=True).filter(reported_by=user).order_by("pk").values_list("pk"))
    squads = (user.squads.all(), *map(squads_in, ids))
    lock_squads(pk for some in squads for pk in some.values_list("pk", flat=True))
    if not User.objects.select_for_update().filter(pk=user_id).first():
        return None
    if _campaign_ids(user) - ids:
        raise Refused.because("You have just joined or founded a campaign. Read this page again first.", "stale")
    return user, campaigns


def _leave(campaign: Campaign, user: User) -> None:
    """Drop what only they could have finished, and tell the organisers what is theirs to run."""
    own = campaign.entries.filter(player=user)
    if campaign.battles.filter(state=Battle.State.DRAFT, reported_by=user).delete()[0] and not campaign.finished_at:
        follow_results(campaign, None)
    campaign.sheets.filter(by=user, imported_at=None).delete()
    campaign.webhooks.filter(owner=user).delete()
    drop_proposals(list(campaign.fixtures.filter(sides__entry__in=own, proposed_date__isnull=False)))
    _turn_down(campaign, Q(player=user))
    own.update(updated_at=timezone.now())

    entry, organisers = own.filter(state=Entry.State.ACTIVE).first(), campaign.organisers.exclude(pk=user.pk)
    if entry:
        text = f"The player of {entry.name} deleted their account. The organisers run it until someone claims it."
        announce(campaign, EventKind.ACCOUNT_DELETED, text, by=None, entry_id=entry.pk, tell=organisers)
    if campaign.organisers.filter(pk=user.pk).exists():
        # They know the link, and could otherwise come back under another name.
        campaign.organiser_token = new_token()
        campaign.save(update_fields=["organiser_token"])
        announce(campaign, EventKind.ACCOUNT_DELETED, "An organiser deleted their account.", by=None, tell=organisers)
    elif not entry:
        announce(campaign, EventKind.ACCOUNT_DELETED, "A former member deleted their account.", by=None)


def _turn_down(campaign: Campaign, whose: Q) -> None:
    """A veteran that waits for approval is a copy, with no part in the season yet."""
    waiting = campaign.entries.filter(whose, state=Entry.State.PENDING)
    squads = list(waiting.values_list("squad", flat=True))
    waiting.delete()
    Squad.objects.filter(pk__in=squads).delete()
    close_requests_to_join(campaign)


def _close(campaign: Campaign, user: User) -> None:
    """Leave it as a record that nobody can join."""
    _turn_down(campaign, Q())
    Channel.objects.filter(campaign=campaign).delete()
    campaign.takes_entries, campaign.invite_token = False, new_token()
    campaign.save(update_fields=["takes_entries", "invite_token"])
    # It has finished already, or an aftermath is unrolled and its secret must stay one.
    with suppress(Refused):
        finish_campaign(campaign_id=campaign.pk, by=user)


def _delete_campaign(campaign: Campaign) -> None:
    """In this order, since battles and fixtures protect entries, and entries protect squads."""
    squads = list(squads_in(campaign.pk).values_list("pk", flat=True))
    Job.objects.filter(campaign_id=campaign.pk).delete()
    campaign.battles.all().delete()
    FormerSquad.objects.filter(entry__campaign=campaign).delete()
    Campaign.objects.filter(pk=campaign.pk).delete()
    Squad.objects.filter(pk__in=squads).delete()


def _keep_signatures(user: User) -> None:
    """A die with no witness is unsigned, so theirs pass to an account that stands for everyone who has gone."""
    for role in ("typed_by", "countersigned_by"):
        if (dice := Die.objects.filter(**{role: user})).exists():
            # Nobody can sign up under a name with spaces in it.
            nobody, _ = User.objects.get_or_create(
                username=NOBODY, defaults={"is_active": False, "password": make_password(None)}
            )
            dice.update(**{role: nobody})


def _end_sessions(user_id: int) -> None:
    """They open nothing once the user has gone. Sessions are not indexed by user, so each is read."""
    theirs = [row.pk for row in Session.objects.iterator() if row.get_decoded().get(SESSION_KEY) == str(user_id)]
    for key in theirs:
        SessionStore().delete(key)
