"""Runs the application under Granian."""

import multiprocessing
import os
import signal
import socket
import threading
from functools import partial

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.core.wsgi import get_wsgi_application
from django.db import connections
from django.urls import reverse
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import Server

from league.site.addresses import DEFAULT_HOST

REQUEST_THREADS = 4
SECONDS_TO_STOP = 3


def find_listening_address(host: str, port: int) -> str:
    """Give the IP address to listen on, or raise OSError if it cannot be had.

    Granian shares a port with another Granian, which would split requests between two installations.
    """
    family, _, _, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    with socket.create_server(address, family=family) as probe:
        return str(probe.getsockname()[0])


def serve(*, host: str, ip_address: str, port: int, greeting: str) -> None:
    """Print the greeting when ready, and serve until Ctrl-C or SIGTERM."""
    # Granian forks, and a database connection must not cross a fork.
    connections.close_all()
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
    server.serve(target_loader=partial(load_application, host, greeting), wrap_loader=False)


def load_application(host: str, greeting: str) -> WSGIHandler:
    """Set up the serving process."""
    threading.Thread(target=stop_with_parent, name="parent-watch", daemon=True).start()
    application = get_wsgi_application()
    if not settings.MUSTERBOOK_URL and host not in (DEFAULT_HOST, "::1", "localhost"):
        # A club's phones may know this machine by any name. Links in mail never use the Host header.
        settings.ALLOWED_HOSTS = ["*"]
    # Imports every view, so the first visitor does not wait and a broken one stops the start-up.
    reverse("healthz")
    if not settings.REDIS_URL:
        from league.jobs.workers import start_embedded

        start_embedded()
    print(greeting, flush=True)
    return application


def stop_with_parent() -> None:
    """Leave no process holding the port when `serve` itself is killed outright."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
