"""What only the desk does about what is stuck: retrying a job, and answering for several players at once."""

from collections.abc import Collection

from django.db import transaction

from league import jobs
from league.access import lock_as_organiser
from league.accounts.models import User
from league.aftermaths.deciding import take_usual_answers
from league.campaigns.models import Campaign
from league.desk.stuck import stuck_in


@transaction.atomic
def retry_job(*, campaign_id: int, job_id: int, by: User) -> None:
    """Try again one of the campaign's jobs that keeps failing. Does nothing for any other job."""
    lock_as_organiser(campaign_id, by, even_finished=True)
    if jobs.failed_in(campaign_id).filter(pk=job_id).exists():
        jobs.retry(job_id)


def take_usual_answers_for_all(*, campaign: Campaign, keys: Collection[str], by: User) -> list[bool]:
    """`take_usual_answers` for each of these stuck things that still has some, and in a transaction of its own."""
    waiting = [stuck.about for stuck in stuck_in(campaign, by) if stuck.key in keys and stuck.has_usual_answers]
    return [take_usual_answers(aftermath=aftermath, by=by) for aftermath in waiting]
