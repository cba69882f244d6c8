"""Wakes a worker through the broker. A message that is lost costs a few seconds: the sweeper sends it again."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from league.site.outage import Outage

TASK = "musterbook.run_job"

running_here = ContextVar("running_here", default=False)
outage = Outage("The job broker")


@contextmanager
def run_here() -> Iterator[None]:
    """Send nothing to the broker for jobs enqueued within. The caller runs them, with `run_due`."""
    token = running_here.set(True)
    try:
        yield
    finally:
        running_here.reset(token)


def reach_workers() -> bool:
    """Say whether a job enqueued here goes to a worker at once."""
    return not running_here.get() and not outage.is_on()


def send(job_id: int, queue: str) -> bool:
    """Say whether the broker took the message. Never raises."""
    # Celery is slow to import, and most commands send nothing.
    from league.site.celery import app

    if outage.is_on():
        return False
    try:
        app.send_task(TASK, [job_id], queue=queue, ignore_result=True)
    except Exception as error:
        # Each transport has errors of its own, and the caller's work is already committed.
        outage.begin(error)
        return False
    return True
