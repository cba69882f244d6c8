"""Paying catch-up credits into squads' treasuries."""

from collections.abc import Collection

from django.db import transaction

from league.access import lock_as_organiser
from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign
from league.catch_up.sums import Grant, grants_in
from rosters.journal import writing
from rosters.journal.history import summary_of
from rules.engine import commands


@transaction.atomic
def pay_catch_up(*, campaign_id: int, entry_ids: Collection[int], by: User) -> list[Grant]:
    """Pay these entries whatever they are due, and return the grants. A repeat finds nothing due."""
    return pay_due(lock_as_organiser(campaign_id, by), entry_ids, by, by_choice=True)


def pay_due(campaign: Campaign, entry_ids: Collection[int], by: User, *, by_choice: bool = False) -> list[Grant]:
    """The campaign must be locked. Without `by_choice` it is the rule that pays, as a squad takes the field."""
    grants = [grant for grant in grants_in(campaign) if grant.due and grant.entry.pk in entry_ids]
    squads = writing.lock_squads(grant.entry.squad_id for grant in grants)
    for grant in grants:
        squad = squads[grant.entry.squad_id or 0]
        line = writing.append(squad, commands.CatchUp(grant.due, grant.reason), by=by)
        own_interest = by_choice and squad.owner_id == by.pk
        announce(campaign, EventKind.CATCH_UP, f"{squad.name}. {summary_of(line)}", by=by, own_interest=own_interest)
    return grants
