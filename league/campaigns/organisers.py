"""Becoming an organiser, ceasing to be one, and passing a campaign to someone else."""

from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse

from league.access import Organisers, check_reach, lock_as_organiser, lock_campaign
from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign, Entry, new_token
from league.notices.sending import notify
from rules.engine.problems import Refused


def successors(campaign: Campaign, organiser: User) -> QuerySet[User]:
    """The campaign's players and its other organisers."""
    players = campaign.entries.filter(state=Entry.State.ACTIVE).values("player")
    known = User.objects.filter(Q(pk__in=players) | Q(pk__in=campaign.organisers.values("pk")), is_active=True)
    return known.exclude(pk=organiser.pk).order_by("username")


@transaction.atomic
def hand_over(*, campaign_id: int, to_id: int, by: User) -> None:
    """Make someone an organiser, and step down. Any other organisers stay, and so does the user's own squad."""
    campaign = lock_as_organiser(campaign_id, by, even_finished=True)
    successor = successors(campaign, by).filter(pk=to_id).first()
    if successor is None:
        raise Refused.because("Hand the campaign to one of its players, or to another of its organisers.", "bad-input")
    campaign.organisers.add(successor)
    campaign.organisers.remove(by)
    # Whoever steps down knows the link, and could otherwise let themselves back in.
    campaign.organiser_token = new_token()
    campaign.save(update_fields=["organiser_token"])
    announce(campaign, EventKind.HANDED_OVER, f"{by} handed the campaign over to {successor}.", by=by)
    url = reverse("organise", args=[campaign.pk])
    notify(campaign, [successor], "organising", f"{by} has handed {campaign.name} over to you.", url)


@transaction.atomic
def become_organiser(*, token: str, by: User) -> Campaign:
    """Raises Campaign.DoesNotExist for a link that is not current."""
    campaign = lock_campaign(Campaign.objects.get(organiser_token=token).pk, even_finished=True)
    check_reach(by, campaign.pk)
    if Organisers.objects.get_or_create(campaign=campaign, user=by)[1]:
        announce(campaign, EventKind.ORGANISER_ADDED, f"{by} became an organiser.", by=by)
    return campaign


@transaction.atomic
def remove_organiser(*, campaign_id: int, user_id: int, by: User) -> None:
    campaign = lock_as_organiser(campaign_id, by, even_finished=True)
    if not campaign.organisers.exclude(pk=user_id).exists():
        raise Refused.because("A campaign needs one organiser at least. Invite another first.")
    if user := campaign.organisers.filter(pk=user_id).first():
        campaign.organisers.remove(user)
        # They know the link, and could otherwise let themselves back in.
        campaign.organiser_token = new_token()
        campaign.save()
        announce(campaign, EventKind.ORGANISER_REMOVED, f"{user} is no longer an organiser.", by=by)
