"""A PostgreSQL database and a Redis that belong to the run alone."""

import os
import pwd
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from redis import Redis

from tests.faults.processes import Failure, Process
from tests.installation import free_port, scratch_database


class RedisServer(Process):
    """It saves nothing, so it starts empty each time."""

    def __init__(self, folder):
        if not shutil.which("redis-server"):
            raise Failure("Install redis-server, or use --embedded.")
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        command = ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", folder]
        super().__init__(folder / "redis.log", command, "Ready to accept connections")

    def flush(self):
        with Redis.from_url(self.url, socket_timeout=30) as redis:
            redis.flushall()

    def listeners(self):
        """Count the clients that wait on a queue, or have just taken from one. Each asks again every second."""
        with Redis.from_url(self.url, socket_timeout=30) as redis:
            return sum(client["cmd"] == "brpop" and int(client["idle"]) <= 2 for client in redis.client_list())


def own_database(folder):
    """Give a context with an empty database's URL: in a cluster of its own if possible, or else at DATABASE_URL."""
    if initdb := shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None):
        return own_cluster(Path(initdb).resolve().parent, folder)
    if url := os.getenv("DATABASE_URL"):
        return scratch_database(url, f"musterbook_faults_{secrets.token_hex(4)}")
    raise Failure("Install PostgreSQL's server, or set DATABASE_URL, or use --embedded.")


@contextmanager
def own_cluster(programs, folder):
    with ExitStack() as stack:
        data = stack.enter_context(tempfile.TemporaryDirectory(prefix="musterbook-cluster-"))
        options = {"cwd": data, "env": os.environ | {"LC_ALL": "C"}}
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(data, nobody.pw_uid, nobody.pw_gid)
            options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        initdb = [programs / "initdb", "--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8", data]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, timeout=120, **options)
        port = free_port()
        command = [programs / "postgres", "-D", data, "-h", "127.0.0.1", "-p", port, "-k", ""]
        server = Process(folder / "postgres.log", command, "ready to accept connections", **options)
        # Unlike SIGKILL, this lets it end its children and give back its shared memory.
        stack.callback(server.end, signal.SIGQUIT)
        server.start()
        server.wait_until_ready()
        yield f"postgres://postgres@127.0.0.1:{port}/postgres"
