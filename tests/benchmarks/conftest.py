"""Benchmarks print figures and assert no time. `scripts/benchmark` runs them; `scripts/test` does not."""

import os

import pytest

from tests.browser.conftest import browser, browser_arguments, chromium_path, console_errors, new_page
from tests.installation import installation

__all__ = ["browser", "browser_arguments", "chromium_path", "console_errors", "new_page"]


def embedded(folder):
    """An empty installation on SQLite with its own worker, whatever the environment says."""
    return installation(folder, DATABASE_URL="", REDIS_URL="")


def hosted(folder):
    """An empty installation on PostgreSQL and Redis."""
    if not (os.getenv("DATABASE_URL") and os.getenv("REDIS_URL")):
        pytest.skip("The figures for PostgreSQL and Redis need DATABASE_URL and REDIS_URL.")
    return installation(folder)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A running embedded installation, empty at first and shared by a module's benchmarks."""
    with embedded(tmp_path_factory.mktemp("server")) as server:
        server.start()
        yield server
