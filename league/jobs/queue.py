"""Adding, running and retrying jobs."""

import logging
from datetime import datetime, timedelta
from functools import partial

from django.db import close_old_connections, connection, transaction
from django.db.models import Case, F, QuerySet, When
from django.utils import timezone

from league.jobs import sending
from league.jobs.kinds import JobFunction, Queue, function_for, kind_of, queue_of
from league.jobs.models import Job

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=20)
# Sending waits on another server at each of several steps, and a lapsed lease would send it twice.
OUTGOING_LEASE = timedelta(minutes=2)
# How long a message may be on its way before the sweeper takes it for lost.
RESEND_AFTER = timedelta(seconds=5)
LONGEST_BACKOFF_SECONDS = 15 * 60
ATTEMPTS_BEFORE_REPORTING = 3
LONGEST_ERROR = 1000


def enqueue(
    function: JobFunction,
    target_id: int,
    *,
    campaign_id: int | None = None,
    delay: timedelta = timedelta(),
    due_at: datetime | None = None,
) -> Job:
    """Write a job in the current transaction, and wake a worker once that commits.

    With a `delay` or a `due_at`, the row waits until then, and the sweeper wakes the worker.
    """
    now = timezone.now()
    due_at = (due_at or now) + delay
    job = Job.objects.create(
        kind=kind_of(function),
        queue=queue_of(function).value,
        target_id=target_id,
        campaign_id=campaign_id,
        due_at=due_at,
        resend_at=due_at if due_at > now else now + RESEND_AFTER,
    )
    if due_at <= now:
        send_after_commit(job.pk, job.queue)
    return job


def send_after_commit(job_id: int, queue: str) -> None:
    if not sending.running_here.get():
        transaction.on_commit(partial(sending.send, job_id, queue))


def run(job_id: int, *, raise_errors: bool = False) -> bool:
    """Run a job if it is due and free, and say whether it was. A failure is logged and kept in the row."""
    now = timezone.now()
    lease = Case(When(queue=Queue.OUTGOING, then=now + OUTGOING_LEASE), default=now + LEASE)
    if not Job.objects.filter(pk=job_id).due(now).update(leased_until=lease, attempts=F("attempts") + 1):
        return False
    job = Job.objects.filter(pk=job_id).first()
    if job is None:
        # A worker that outlived its lease has finished it after all.
        return False
    try:
        function_for(job.kind)(job.target_id)
    except Exception as error:
        logger.exception("%s failed on attempt %d.", job, job.attempts)
        if not connection.in_atomic_block:
            # The connection itself may be what failed.
            close_old_connections()
        due_at = timezone.now() + backoff(job.attempts)
        # Matching the lease leaves the row alone if another worker has taken it over.
        Job.objects.filter(pk=job_id, leased_until=job.leased_until).update(
            error=describe(error), leased_until=None, due_at=due_at, resend_at=due_at
        )
        if raise_errors:
            raise
    else:
        job.delete()
    return True


def backoff(attempts: int) -> timedelta:
    return timedelta(seconds=min(2**attempts, LONGEST_BACKOFF_SECONDS))


def describe(error: Exception) -> str:
    # PostgreSQL cannot store a NUL.
    return f"{type(error).__name__}: {error}".replace("\0", "")[:LONGEST_ERROR]


def run_due(*, raise_errors: bool = False, campaign_id: int | None = None, queue: Queue = Queue.JOBS) -> int:
    """Run a queue's due jobs in this process, oldest first, with those that they add, until none is left. Count them.

    A job that fails is recorded and left for a later try; with `raise_errors`, its error is raised too.
    With `campaign_id`, other campaigns' jobs are left alone.
    """
    jobs = Job.objects.filter(queue=queue, **({"campaign_id": campaign_id} if campaign_id else {}))
    tried: set[int] = set()
    count = 0
    with sending.run_here():
        while waiting := sorted(set(jobs.due(timezone.now()).values_list("pk", flat=True)) - tried):
            count += sum(run(job_id, raise_errors=raise_errors) for job_id in waiting)
            tried.update(waiting)
    return count


def failed_in(campaign_id: int) -> QuerySet[Job]:
    """Give a campaign's jobs that keep failing. One that keeps killing its worker has a blank `error`."""
    return Job.objects.filter(campaign_id=campaign_id, attempts__gte=ATTEMPTS_BEFORE_REPORTING)


def retry(job_id: int) -> None:
    """Make a job due at once, with a clean record. Does nothing if it has finished."""
    now = timezone.now()
    job = Job.objects.filter(pk=job_id)
    job.update(attempts=0, error="", due_at=now, resend_at=now + RESEND_AFTER)
    if queue := job.values_list("queue", flat=True).first():
        send_after_commit(job_id, queue)
