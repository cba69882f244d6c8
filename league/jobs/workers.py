"""Starts Celery workers: inside the serving process, or as a process of their own."""

import threading

from celery import Celery

from league.jobs.kinds import Queue
from league.jobs.sweeper import sweep_until
from league.jobs.worker_heartbeat import WorkerHeartbeat
from league.site.celery import app_for

# One job at a time: Celery's thread pool stalls on bursts, and more workers are more processes.
OPTIONS = {"pool": "solo", "concurrency": 1, "without_gossip": True, "without_heartbeat": True, "without_mingle": True}
SECONDS_TO_FINISH = 8


def start_embedded() -> None:
    """Run the workers and the sweeper for as long as this process lives. A job cut short runs again after its lease."""
    for queue in Queue:
        _start_in_thread(queue)
    threading.Thread(target=sweep_until, args=[threading.Event()], name="sweeper", daemon=True).start()


def run_workers(first: Queue, *others: Queue) -> int:
    """Work until Ctrl-C or SIGTERM, finish the jobs in hand, and give an exit status."""
    threads = [_start_in_thread(queue) for queue in others]
    app = _patient_app(first)
    app.steps["consumer"].add(WorkerHeartbeat)
    worker = app.Worker(quiet=True, redirect_stdouts=False, **OPTIONS)
    worker.start()
    for thread in threads:
        thread.join(SECONDS_TO_FINISH)
    return int(worker.exitcode or 0)


def _start_in_thread(queue: Queue) -> threading.Thread:
    # A process has room for only one of Celery's event loops.
    worker = _patient_app(queue).WorkController(use_eventloop=False, **OPTIONS)
    thread = threading.Thread(target=worker.start, name=f"{queue} worker", daemon=True)
    thread.start()
    return thread


def _patient_app(queue: Queue) -> Celery:
    """Unlike a web process, a worker has nothing better to do than wait for Redis."""
    app = app_for(queue)
    app.conf.broker_transport_options |= {"socket_connect_timeout": 5, "socket_timeout": 10}
    return app
