"""An organiser overrules something on a squad, in the open."""

from django.db import transaction
from django.urls import reverse

from league.access import lock_as_organiser
from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Entry
from rosters.journal import writing
from rosters.journal.history import summary_of
from rules.engine import commands
from rules.engine.problems import Refused


@transaction.atomic
def override_squad(*, entry: Entry, command: commands.Override, by: User, position: int | None = None) -> str:
    """Overrule anything on an entry's squad, and say what changed. `position` is the squad's as it was seen."""
    campaign = lock_as_organiser(entry.campaign_id, by)
    if entry.squad_id is None:
        raise Refused.because(f"{entry.name} has no {campaign.words.squad}.")
    squad = writing.lock_squad(entry.squad_id)
    writing.check_position(squad, position)
    ruling = summary_of(writing.append(squad, command, by=by))
    text, owner, url = f"{squad.name}. {ruling}", squad.owner_id, reverse("squad-history", args=[squad.pk])
    announce(
        campaign, EventKind.OVERRIDE, text, by=by, entry_id=entry.pk, own_interest=owner == by.pk, tell=[owner], url=url
    )
    return ruling
