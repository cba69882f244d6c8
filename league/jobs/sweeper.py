"""Sends again the jobs that no worker has taken: lost messages, lapsed leases and retries."""

import logging
import threading
from datetime import timedelta

from django.db import close_old_connections
from django.db.models import Case, When
from django.utils import timezone

from league.jobs import sending
from league.jobs.heartbeat import beat
from league.jobs.kinds import Queue
from league.jobs.models import Job
from league.jobs.queue import RESEND_AFTER

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_SWEEPS = 2
# Keeps a long backlog from flooding the broker with copies.
JOBS_PER_SWEEP = 200
# Behind a slow mail server, a message that has not been taken is waiting its turn.
RESEND_OUTGOING_AFTER = timedelta(minutes=1)


def sweep() -> int:
    """Send each overdue job, and count those that the broker took."""
    now = timezone.now()
    overdue = Job.objects.due(now).filter(resend_at__lte=now).order_by("resend_at", "pk")
    sent = [pk for pk, queue in overdue.values_list("pk", "queue")[:JOBS_PER_SWEEP] if sending.send(pk, queue)]
    if sent:
        # A job that has already run and failed again keeps the later time that its failure set.
        again = Case(When(queue=Queue.OUTGOING, then=now + RESEND_OUTGOING_AFTER), default=now + RESEND_AFTER)
        Job.objects.filter(pk__in=sent, resend_at__lte=now).update(resend_at=again)
    return len(sent)


def sweep_until(stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            close_old_connections()
            sweep()
            beat()
        except Exception:
            logger.exception("The sweep failed, and will be tried again.")
        stop.wait(SECONDS_BETWEEN_SWEEPS)
