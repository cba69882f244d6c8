"""The Celery apps. Slow to import, so only senders and workers do."""

from celery import Celery
from django.conf import settings

from league.jobs.kinds import Queue


def app_for(queue: Queue) -> Celery:
    """Celery keeps a worker's choice of queues on its app, so two workers in one process need an app each."""
    # Celery's Django fix-up would run the system checks at start-up, and reconnect to the database for every task.
    made = Celery("musterbook", fixups=set(), include=["league.jobs.tasks"], set_as_current=False)
    made.conf.update(
        broker_connection_max_retries=None,
        # A job's row is its result and its retry: the broker only wakes a worker.
        task_ignore_result=True,
        task_publish_retry=False,
        task_default_queue=queue.value,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
        worker_prefetch_multiplier=1,
    )
    if settings.REDIS_URL:
        made.conf.broker_url = settings.REDIS_URL
        made.conf.broker_transport_options = {
            # Acknowledging in Redis can time out, and a worker then takes no more. The sweeper resends what is lost.
            "ack_emulation": False,
            "global_keyprefix": f"{settings.REDIS_PREFIX}:",
            # A request that sends a task must not wait for a dead Redis.
            "max_retries": 0,
            "socket_connect_timeout": 0.25,
            "socket_timeout": 0.25,
        }
    else:
        made.conf.broker_url = "memory://localhost"
        made.conf.broker_transport = "league.site.broker:Transport"
    return made


# Sends to every queue.
app = app_for(Queue.JOBS)
