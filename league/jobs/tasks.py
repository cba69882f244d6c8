"""The one Celery task."""

from django.db import close_old_connections

from league.jobs import queue, sending
from league.site.celery import app


@app.task(name=sending.TASK)  # type: ignore[untyped-decorator]
def run_job(job_id: int) -> None:
    close_old_connections()
    queue.run(job_id)
