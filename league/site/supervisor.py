"""The program that `serve` becomes: Granian's main process, which only watches over the one that serves.

Django is imported after the fork, so it is in memory once.
"""

import io
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import Server

# In the environment, to keep a QR code out of the list of processes.
GREETING = "MUSTERBOOK_GREETING"
REQUEST_THREADS = 4
SECONDS_TO_STOP = 3


def supervise(host: str, ip_address: str, port: int, greeting: str) -> None:
    server = Server(
        "musterbook",
        address=ip_address,
        port=port,
        interface=Interfaces.WSGI,
        # The embedded broker and cache are private to their process.
        workers=1,
        blocking_threads=REQUEST_THREADS,
        workers_kill_timeout=SECONDS_TO_STOP,
        log_level=LogLevels.error,
    )
    server.serve(target_loader=partial(start_serving, host, greeting), wrap_loader=False)


def start_serving(host: str, greeting: str) -> Callable[..., Any]:
    threading.Thread(target=stop_with_parent, name="parent-watch", daemon=True).start()
    from league.site.application import load_application

    application = load_application(host)
    print(greeting, flush=True)
    return application


def stop_with_parent() -> None:
    """Leave no process holding the port when `serve` itself is killed outright."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    host, ip_address, port = sys.argv[1:]
    supervise(host, ip_address, int(port), os.environ.pop(GREETING))
