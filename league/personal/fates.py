"""What becomes of a person's campaigns if their account goes."""

from dataclasses import dataclass, field

from django.db.models import Exists, OuterRef, Q

from league.access import Organisers
from league.accounts.models import User
from league.battles.models import Battle
from league.campaigns.models import Campaign, Entry


@dataclass
class Fates:
    """Any campaign that is in none of these has another organiser, and goes on."""

    to_hand_over: list[Campaign] = field(default_factory=list)  # while there is one, the account cannot go
    to_close: list[Campaign] = field(default_factory=list)  # nobody could take it on, but it is someone's record
    to_delete: list[Campaign] = field(default_factory=list)  # nobody else's, and nobody could read a result in it


def fates_of(user: User) -> Fates:
    organisers = Organisers.objects.filter(campaign=OuterRef("pk"))
    entries = Entry.objects.filter(campaign=OuterRef("pk"))
    others = entries.filter(player__isnull=False).exclude(player=user)
    unrun = (
        Campaign.objects.filter(Q(pk__in=user.organised.values("pk")) | Q(pk__in=user.entries.values("campaign")))
        .exclude(Exists(organisers.filter(user__is_active=True).exclude(user=user)))
        .annotate(
            is_theirs=Exists(organisers.filter(user=user)),
            has_successor=Exists(others.filter(state=Entry.State.ACTIVE, player__is_active=True)),
            has_others=Exists(others.exclude(state=Entry.State.PENDING)),
            has_results=Exists(Battle.objects.filter(campaign=OuterRef("pk"), state=Battle.State.CONFIRMED)),
        )
    )
    fates = Fates()
    for campaign in unrun.order_by("name", "pk"):
        if not campaign.has_others and not (campaign.has_results and campaign.visibility != "private"):
            fates.to_delete.append(campaign)
        elif campaign.is_theirs:
            (fates.to_hand_over if campaign.has_successor else fates.to_close).append(campaign)
    return fates
