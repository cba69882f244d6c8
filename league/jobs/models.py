from datetime import datetime
from typing import Self

from django.db import models
from django.utils import timezone

from league.jobs.kinds import Queue


class JobQuerySet(models.QuerySet["Job"]):
    def due(self, now: datetime) -> Self:
        """Keep the jobs that are waiting to run and that no worker holds."""
        return self.filter(due_at__lte=now).exclude(leased_until__gt=now)


class Job(models.Model):
    """Work still to do. The row is deleted when the work is done."""

    kind = models.CharField(max_length=200)
    queue = models.CharField(max_length=20, default=Queue.JOBS.value)
    target_id = models.BigIntegerField()
    # A plain number, so that this app depends on no other.
    campaign_id = models.BigIntegerField(null=True, blank=True, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now)
    resend_at = models.DateTimeField(default=timezone.now)
    leased_until = models.DateTimeField(null=True, blank=True)
    attempts = models.PositiveIntegerField(default=0)
    error = models.TextField(blank=True)

    objects = JobQuerySet.as_manager()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        """Name the job for an organiser: "Roll aftermath 12"."""
        return f"{self.kind.rpartition('.')[2].replace('_', ' ').capitalize()} {self.target_id}"
