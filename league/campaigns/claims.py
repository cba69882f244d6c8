"""Handing an entry that has no player to someone who has made an account."""

from django.db import transaction
from django.db.models import Q, QuerySet

from league.access import check_reach, lock_as_organiser, lock_campaign
from league.accounts.models import User
from league.battles.models import Battle
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Entry, new_token
from rosters.journal.writing import lock_squads
from rosters.models import Squad
from rules.engine.problems import Refused


def claimable() -> QuerySet[Entry]:
    return Entry.objects.filter(player=None, state=Entry.State.ACTIVE)


@transaction.atomic
def make_claim_link(*, entry: Entry, by: User) -> str:
    """Return the entry's claim token, which is made unless it has one."""
    lock_as_organiser(entry.campaign_id, by, even_finished=True)
    if (current := claimable().filter(pk=entry.pk).first()) is None:
        raise Refused.because(f"{entry.name} cannot be claimed: only an active entry with no player can.")
    if not current.claim_token:
        current.claim_token = new_token()
        current.save(update_fields=["claim_token"])
    return current.claim_token


@transaction.atomic
def revoke_claim_link(*, entry: Entry, by: User) -> None:
    lock_as_organiser(entry.campaign_id, by, even_finished=True)
    Entry.objects.filter(pk=entry.pk).update(claim_token="")


@transaction.atomic
def claim_entry(*, token: str, by: User) -> Entry:
    """Become the player of an entry, and the owner of all its squads. That uses the link up.

    Raises Entry.DoesNotExist for a link that is not current.
    """
    offered = claimable().exclude(claim_token="").filter(claim_token=token)
    campaign = lock_campaign(offered.get().campaign_id, even_finished=True)
    check_reach(by, campaign.pk)
    entry = offered.get()
    if own := campaign.entries.filter(player=by).exclude(state=Entry.State.WITHDRAWN).first():
        raise Refused.because(
            f"You play {own.name} in {campaign.name}, and a player has one {campaign.words.squad} in a campaign."
        )
    squads = Squad.objects.filter(Q(entry=entry) | Q(former__entry=entry))
    Squad.objects.filter(pk__in=lock_squads(squads.values_list("pk", flat=True))).update(owner=by)
    entry.player, entry.claim_token = by, ""
    entry.save(update_fields=["player", "claim_token", "updated_at"])
    # Nobody may confirm their own report, so an organiser's stands as their word for the side that is now theirs.
    entry.sides.filter(battle__state=Battle.State.SUBMITTED, battle__reported_by=by).update(agreed=True)
    announce(campaign, EventKind.ENTRY_CLAIMED, f"{by} took over {entry.name}.", by=by, entry_id=entry.pk)
    return entry
