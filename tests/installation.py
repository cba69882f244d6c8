"""Runs `musterbook` as real processes, on storage of their own."""

import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings

ROOT = Path(__file__).parents[1]
PROGRAM = [sys.executable, str(ROOT / "manage.py")]
SECONDS_TO_START = 180


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Installation:
    """`url` is where it is served, `run` runs a command against it, and `log` gives what its processes printed."""

    def __init__(self, folder, environment):
        self.folder = folder
        self.environment = environment
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.processes = []

    def run(self, *arguments, check=True):
        """Run `musterbook ARGUMENTS` to its end, and give the CompletedProcess."""
        result = subprocess.run(
            [*PROGRAM, *map(str, arguments)], env=self.environment, capture_output=True, text=True, timeout=300
        )
        assert not (check and result.returncode), result.stdout + result.stderr
        return result

    def start(self, *arguments):
        """Start `serve ARGUMENTS`, with a worker and a sweeper if there is Redis. Give its process once it answers."""
        web = self.spawn("serve", "--port", str(self.port), *arguments)
        if self.environment.get("REDIS_URL"):
            self.spawn("worker")
            self.spawn("sweeper")
        self.wait_until(self.is_up)
        if self.environment.get("REDIS_URL"):
            self.wait_until(lambda: "Waiting for jobs" in self.log())
        return web

    def spawn(self, *arguments):
        with (self.folder / "log").open("a") as log:
            process = subprocess.Popen([*PROGRAM, *arguments], env=self.environment, stdout=log, stderr=log)
        self.processes.append(process)
        return process

    def wait_until(self, condition):
        deadline = time.monotonic() + SECONDS_TO_START
        while not condition():
            assert all(process.poll() is None for process in self.processes), f"A process ended:\n{self.log()}"
            assert time.monotonic() < deadline, f"Gave up waiting:\n{self.log()}"
            time.sleep(0.05)

    def status_of(self, path, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request("GET", path, headers=headers or {})
            return connection.getresponse().status
        finally:
            connection.close()

    def is_up(self):
        with suppress(OSError):
            return self.status_of("/healthz") == 200
        return False

    def log(self):
        return (self.folder / "log").read_text()

    def stop(self):
        for process in self.processes:
            process.terminate()
        for process in self.processes:
            try:
                process.wait(timeout=15)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


@contextmanager
def installation(folder, **variables):
    """Give an empty Installation, on PostgreSQL and Redis if the tests are. `variables` override its environment."""
    name = f"{settings.REDIS_PREFIX}_{secrets.token_hex(4)}"
    environment = os.environ | {"MUSTERBOOK_DATA": str(folder / "data"), "MUSTERBOOK_REDIS_PREFIX": name} | variables
    with ExitStack() as stack:
        if environment.get("DATABASE_URL") and "DATABASE_URL" not in variables:
            environment["DATABASE_URL"] = stack.enter_context(scratch_database(environment["DATABASE_URL"], name))
        made = Installation(folder, environment)
        stack.callback(made.stop)
        yield made


@contextmanager
def scratch_database(url, name):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            parts = urlsplit(url)
            yield f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}".rstrip("?")
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
