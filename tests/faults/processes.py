"""Programs that the run starts, kills and starts again. It signals no others."""

import os
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

SECONDS_TO_WAIT = 120


class Failure(Exception):
    """The run cannot go on."""


def wait_for(what, condition, *, seconds=SECONDS_TO_WAIT):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise Failure(f"Gave up waiting for {what} after {seconds:.0f} s.")
        time.sleep(0.1)


def living_parent_of(pid):
    """Give the id of a process's parent, or None if the process has ended."""
    with suppress(OSError):
        state, parent, *_ = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return None if state == "Z" else int(parent)
    return None


class Process:
    """A command, with one log for all its lives. It is ready once it has printed `greeting`."""

    def __init__(self, log, command, greeting, **options):
        self.name = log.stem
        self.log = log
        self.command = [str(word) for word in command]
        self.greeting = greeting.encode()
        self.options = options
        self.popen = None

    def start(self):
        with self.log.open("ab") as log:
            self.log_start = log.tell()
            # In a group of its own, so that `end` reaches its children and nothing else.
            self.popen = subprocess.Popen(
                self.command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True, **self.options
            )

    def check_alive(self):
        if self.popen.poll() is not None:
            raise Failure(f"{self.name} ended by itself, with status {self.popen.returncode}.")

    def wait_until_ready(self):
        wait_for(f"{self.name} to start", self._has_greeted)

    def _has_greeted(self):
        self.check_alive()
        return self.greeting in self.log.read_bytes()[self.log_start :]

    def children(self):
        pids = (int(folder.name) for folder in Path("/proc").glob("[0-9]*"))
        return [pid for pid in pids if living_parent_of(pid) == self.popen.pid]

    def send(self, number):
        self.popen.send_signal(number)

    def kill(self):
        """Kill it alone. Its children must notice, and end by themselves."""
        children = self.children()
        self.popen.kill()
        self.popen.wait()
        wait_for(f"the children of {self.name} to end", lambda: not any(map(living_parent_of, children)), seconds=30)

    def kill_children(self):
        """It must notice, and end with a status that tells a supervisor to start it again."""
        for pid in self.children():
            os.kill(pid, signal.SIGKILL)
        wait_for(f"{self.name} to end after its child", lambda: self.popen.poll() is not None, seconds=30)
        if self.popen.returncode == 0:
            raise Failure(f"{self.name} lost its child, and ended as if all were well.")

    def end(self, number=signal.SIGKILL):
        if self.popen:
            with suppress(ProcessLookupError):
                os.killpg(self.popen.pid, number)
            self.popen.wait()
