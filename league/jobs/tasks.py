"""The one Celery task."""

from django.db import close_old_connections

from league.jobs import queue
from league.site.celery import app


@app.task(name="musterbook.run_job")  # type: ignore[untyped-decorator]
def run_job(job_id: int) -> None:
    close_old_connections()
    queue.run(job_id)
