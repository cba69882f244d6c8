"""An organiser tries again a job that keeps failing."""

from django.db import transaction

from league import jobs
from league.access import lock_as_organiser
from league.accounts.models import User


@transaction.atomic
def retry_job(*, campaign_id: int, job_id: int, by: User) -> None:
    """Try again one of the campaign's jobs that keeps failing. Does nothing for any other job."""
    lock_as_organiser(campaign_id, by, even_finished=True)
    if jobs.failed_in(campaign_id).filter(pk=job_id).exists():
        jobs.retry(job_id)
