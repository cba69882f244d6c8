"""Starts Celery workers: inside the serving process, or as a process of their own."""

import threading

from league.jobs.sweeper import sweep_until
from league.site.celery import app

# One job at a time: Celery's thread pool stalls on bursts, and more workers are more processes.
OPTIONS = {"pool": "solo", "concurrency": 1, "without_gossip": True, "without_heartbeat": True, "without_mingle": True}


def start_embedded() -> None:
    """Run a worker and the sweeper for as long as this process lives. A job cut short runs again after its lease."""
    worker = app.WorkController(**OPTIONS)
    threading.Thread(target=worker.start, name="worker", daemon=True).start()
    threading.Thread(target=sweep_until, args=[threading.Event()], name="sweeper", daemon=True).start()


def run_worker() -> int:
    """Work until Ctrl-C or SIGTERM, finish the job in hand, and give an exit status."""
    # Unlike a web process, a worker has nothing better to do than wait for Redis.
    app.conf.broker_transport_options |= {"socket_connect_timeout": 5, "socket_timeout": 10}
    worker = app.Worker(quiet=True, redirect_stdouts=False, **OPTIONS)
    worker.start()
    return int(worker.exitcode or 0)
