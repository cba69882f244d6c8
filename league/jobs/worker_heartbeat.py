"""A Celery worker's heartbeat. Apart from the sweeper's, because Celery is slow to import."""

from typing import Any

from celery.bootsteps import StartStopStep

from league.jobs.heartbeat import beat, stop_beating

SECONDS_BETWEEN_BEATS = 5


class WorkerHeartbeat(StartStopStep):  # type: ignore[misc]
    """Beats from the loop that runs the jobs, while it has a broker. So a job that hangs stops it."""

    requires = ["celery.worker.consumer.tasks:Tasks"]
    timer: Any = None

    def start(self, consumer: Any) -> None:
        beat()
        self.timer = consumer.timer.call_repeatedly(SECONDS_BETWEEN_BEATS, beat)

    def stop(self, consumer: Any) -> None:
        if self.timer:
            self.timer.cancel()
        stop_beating()

    shutdown = stop
