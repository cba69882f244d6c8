"""The Celery app. Slow to import, so only senders and workers do."""

from celery import Celery
from django.conf import settings

# Celery's Django fix-up would run the system checks at start-up, and reconnect to the database for every task.
app = Celery("musterbook", fixups=set(), include=["league.jobs.tasks"])

app.conf.update(
    broker_connection_max_retries=None,
    # A job's row is its result and its retry: the broker only wakes a worker.
    task_ignore_result=True,
    task_publish_retry=False,
    task_default_queue="jobs",
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    worker_prefetch_multiplier=1,
)

if settings.REDIS_URL:
    app.conf.broker_url = settings.REDIS_URL
    app.conf.broker_transport_options = {
        "global_keyprefix": f"{settings.REDIS_PREFIX}:",
        # A request that sends a task must not wait for a dead Redis.
        "max_retries": 0,
        "socket_connect_timeout": 0.25,
        "socket_timeout": 0.25,
    }
else:
    app.conf.broker_url = "memory://localhost"
    # The default of a second would be the wait between confirming a report and seeing its aftermath.
    app.conf.broker_transport_options = {"polling_interval": 0.05}
