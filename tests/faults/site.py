"""The installation under test. The run's own Django is set up on the same database, to inspect it."""

import os
import secrets
import subprocess
from contextlib import ExitStack, contextmanager

import django
from django.db import connections

from league.jobs.kinds import Queue
from tests.faults.processes import Process, wait_for
from tests.faults.storage import RedisServer, own_database
from tests.installation import PROGRAM, free_port


class Site:
    """With no `redis`, it is one `serve` with its embedded worker."""

    def __init__(self, folder, redis):
        self.redis = redis
        self.ports, self.webs, self.workers, self.sweepers = [], [], [], []

        def musterbook(name, greeting, *arguments):
            return Process(folder / f"{name}.log", [*PROGRAM, *arguments], greeting)

        while len(self.ports) < (2 if redis else 1):
            if (port := free_port()) not in self.ports:
                self.ports.append(port)
                self.webs.append(musterbook(f"serve-{len(self.ports)}", "Musterbook is at", "serve", "--port", port))
        if redis:
            self.workers = [musterbook(f"worker-{number}", "Waiting for jobs", "worker") for number in (1, 2)]
            self.sweepers = [musterbook("sweeper", "Sweeping", "sweeper")]
        self.processes = [*filter(None, [redis]), *self.webs, *self.workers, *self.sweepers]

    def wait_until_ready(self):
        for process in self.processes:
            process.wait_until_ready()
        if self.redis:
            # One worker that had gone deaf would be hidden by the other.
            expected = len(self.workers) * len(Queue)
            wait_for("every worker to listen to every queue", lambda: self.redis.listeners() >= expected)

    def check_alive(self):
        for process in self.processes:
            process.check_alive()

    def audit(self):
        return subprocess.run([*PROGRAM, "audit"], capture_output=True, text=True, timeout=600)


@contextmanager
def running_site(folder, *, embedded):
    with ExitStack() as stack:
        redis = None if embedded else RedisServer(folder)
        database_url = "" if embedded else stack.enter_context(own_database(folder))
        for name in [name for name in os.environ if name.startswith("MUSTERBOOK_")]:
            del os.environ[name]
        os.environ.update(
            DATABASE_URL=database_url,
            DJANGO_SETTINGS_MODULE="league.site.settings",
            EMAIL_URL="",
            MUSTERBOOK_DATA=str(folder / "data"),
            MUSTERBOOK_OUTBOUND="none",
            MUSTERBOOK_SECRET_KEY=secrets.token_urlsafe(48),
            REDIS_URL=redis.url if redis else "",
        )
        site = Site(folder, redis)
        for process in site.processes:
            stack.callback(process.end)
            process.start()
        django.setup()
        stack.callback(connections.close_all)
        site.wait_until_ready()
        yield site
