"""Benchmarks print figures and assert no time. `scripts/benchmark` runs them; `scripts/test` does not."""

from tests.browser.conftest import browser, chromium_path, console_errors, new_page, server

__all__ = ["browser", "chromium_path", "console_errors", "new_page", "server"]
