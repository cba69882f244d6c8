"""Runs the application under Granian."""

import os
import socket
import sys

from django.db import connections

from league.site import supervisor


def find_listening_address(host: str, port: int) -> str:
    """Give the IP address to listen on, or raise OSError if it cannot be had.

    Granian shares a port with another Granian, which would split requests between two installations.
    """
    family, _, _, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    with socket.create_server(address, family=family) as probe:
        return str(probe.getsockname()[0])


def serve(*, host: str, ip_address: str, port: int, greeting: str) -> None:
    """Print the greeting when ready, and serve until Ctrl-C or SIGTERM.

    The process keeps its id but starts afresh, which frees all that migrating and the demo took.
    """
    connections.close_all()
    if sys.platform == "win32":
        # There a process cannot be replaced.
        supervisor.supervise(host, ip_address, port, greeting)
    else:
        program = [sys.executable, "-P", "-m", supervisor.__name__, host, ip_address, str(port)]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), supervisor.GREETING: greeting}
        os.execve(sys.executable, program, environment)
