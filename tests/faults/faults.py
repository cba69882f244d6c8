"""What goes wrong. Each fault puts back what it took away, as a supervisor would."""

import signal
import time

from django.db import connection
from django.utils import timezone

from league.jobs.models import Job

DROP_CONNECTIONS = """
    SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
    WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()
"""


class Faults:
    def __init__(self, site, visitor, ledger, rng):
        self.site = site
        self.visitor = visitor
        self.ledger = ledger
        self.rng = rng

    def kinds(self):
        kinds = [self.kill_serve, self.kill_serving_child]
        if self.site.redis:
            kinds += [self.kill_workers, self.kill_sweeper, self.drop_connections]
            kinds += [self.stop_redis, self.freeze_redis, self.flush_redis]
        return kinds

    def schedule(self, at_least):
        """Give whole rounds of every kind, each round in an order of its own."""
        planned, kinds = [], self.kinds()
        while not planned or len(planned) < at_least:
            planned += self.rng.sample(kinds, len(kinds))
        return planned

    def kill_serve(self):
        web = self.rng.choice(self.site.webs)
        web.kill()
        web.start()

    def kill_serving_child(self):
        web = self.rng.choice(self.site.webs)
        wait_for_job_in_hand()
        web.kill_children()
        web.start()

    def kill_workers(self):
        workers = self.rng.sample(self.site.workers, self.rng.randint(1, 2))
        wait_for_job_in_hand()
        for worker in workers:
            worker.send(signal.SIGKILL)
        for worker in workers:
            worker.end()
            worker.start()

    def kill_sweeper(self):
        for sweeper in self.site.sweepers:
            sweeper.kill()
            sweeper.start()

    def drop_connections(self):
        """Several times over, so that some are in a transaction and some have only just been made again."""
        for _ in range(8):
            with connection.cursor() as cursor:
                cursor.execute(DROP_CONNECTIONS)
                self.ledger.count("database connections dropped", cursor.fetchone()[0])
            time.sleep(self.rng.uniform(0.05, 0.3))

    def stop_redis(self):
        self.site.redis.kill()
        self._visit_during("stopped", self.rng.uniform(2, 6))
        self.site.redis.start()

    def freeze_redis(self):
        """Connections are accepted and never answered. The longer freezes outlast a worker's timeout."""
        self.site.redis.send(signal.SIGSTOP)
        self._visit_during("frozen", self.rng.uniform(2, 12))
        self.site.redis.send(signal.SIGCONT)

    def flush_redis(self):
        for _ in range(8):
            self.site.redis.flush()
            time.sleep(self.rng.uniform(0.05, 0.2))

    def _visit_during(self, condition, seconds):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.visitor.look_round(condition)
            time.sleep(1)


def wait_for_job_in_hand():
    """A kill is worth most in the middle of a job. Wait a little for one to be taken."""
    held = Job.objects.filter(leased_until__gt=timezone.now())
    earlier, end = list(held.values_list("pk", flat=True)), time.monotonic() + 2
    while not held.exclude(pk__in=earlier).exists() and time.monotonic() < end:
        time.sleep(0.005)
