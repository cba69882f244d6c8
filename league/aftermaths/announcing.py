"""Telling the feed that an aftermath has finished.

Whatever finishes one may hold only its squad's lock, and the feed needs the campaign's, which comes earlier in the
order. So it is a job of its own, which holds that lock for a few writes.
"""

from django.db import transaction

from league import jobs
from league.access import lock_campaign
from league.aftermaths.models import Aftermath
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.jobs.kinds import kind_of
from league.jobs.models import Job
from league.notices.sending import close_notices


@jobs.job
def announce_aftermath(aftermath_id: int) -> None:
    """The job's row is deleted with the event's writing, so a second run finds nothing to say."""
    row = Aftermath.objects.filter(pk=aftermath_id)
    aftermath = row.select_related("battle", "side", "squad").defer("squad__data").first()
    if aftermath is None:
        return
    with transaction.atomic():
        campaign = lock_campaign(aftermath.battle.campaign_id, even_finished=True)
        was_owed, _ = Job.objects.filter(kind=kind_of(announce_aftermath), target_id=aftermath_id).delete()
        if was_owed and row.filter(state=Aftermath.State.DONE).exists():
            if player := aftermath.squad.owner_id:
                pages = [aftermath.battle.get_absolute_url(), aftermath.get_absolute_url()]
                close_notices(campaign, pages, EventKind.BATTLE_CONFIRMED, user=player)
            announce(
                campaign,
                EventKind.AFTERMATH_FINISHED,
                f"{aftermath.squad.name} finished its aftermath.",
                by=None,
                battle=aftermath.battle,
                entry_id=aftermath.side.entry_id,
                url=aftermath.get_absolute_url(),
            )
