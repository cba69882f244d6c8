"""Runs a reader in a child process that the system stops if it takes too much memory or processor time."""

import os
import sys
import traceback
import warnings
from pathlib import Path

import pytest

from rules.engine.problems import Refused
from rules.files.documents import MEGABYTE, UnreadableFile

# Several times what any case needs, and a fraction of what a bomb that went off would take.
SECONDS = 15
MEGABYTES = 400


def capped(read, content):
    """Return the reader's refusal or else its result, as text. The child is forked, so it costs no start-up."""
    if sys.platform != "linux":
        pytest.skip("Only Linux holds a process to a cap on its memory.")
    receiving, sending = os.pipe()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        child = os.fork()
    if not child:
        _be_child(read, content, sending)
    os.close(sending)
    with os.fdopen(receiving, "rb") as pipe:
        outcome = pipe.read().decode()
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status == 0, outcome or f"The reader was stopped by signal {-status}."
    return outcome


def _be_child(read, content, sending):
    import resource

    status = 1
    try:
        size = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize() + MEGABYTES * MEGABYTE
        resource.setrlimit(resource.RLIMIT_AS, (size, size))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
        try:
            outcome, status = str(read(content)), 0
        except (UnreadableFile, Refused) as refusal:
            # A reader that calls a file damaged, whatever went wrong, must not pass for having run out of memory.
            outcome, status = str(refusal), int(isinstance(refusal.__cause__, MemoryError))
        except Exception:
            outcome = traceback.format_exc()
        with os.fdopen(sending, "wb") as pipe:
            pipe.write(outcome.encode())
    finally:
        os._exit(status)
