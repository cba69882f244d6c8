"""A real server and a real browser. Every test in this folder is marked `browser`."""

import re
import shutil
from pathlib import Path

import pytest

from tests.installation import installation

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1280, "height": 800}
# Chromium logs every 4xx answer as an error, and these two are how a page refuses something.
REFUSAL = re.compile(r"Failed to load resource: .* status of (409|422)")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def chromium_path():
    path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if path is None:
        pytest.skip("Browser tests need Chromium, and there is none on PATH.")
    return path


@pytest.fixture(scope="module")
def browser_arguments():
    """Switches for Chromium, which a module may override."""
    return []


@pytest.fixture(scope="module")
def browser(chromium_path, browser_arguments):
    """Chromium, for one module: while Playwright's event loop runs, Django refuses database calls in other tests."""
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        arguments = ["--disable-gpu", "--disable-quic", *browser_arguments]
        browser = playwright.chromium.launch(executable_path=chromium_path, args=arguments)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def server(chromium_path, tmp_path_factory):
    """A running installation, empty at first and shared by a module's tests. See `Installation`."""
    with installation(tmp_path_factory.mktemp("server")) as server:
        server.start()
        yield server


@pytest.fixture
def console_errors():
    """What the test's pages have logged. Any left at its end fail it, so a test that expects some clears them."""
    errors = []
    yield errors
    assert not errors, "The browser's console has errors:\n" + "\n".join(errors)


@pytest.fixture
def new_page(browser, server, console_errors):
    """Open a page with cookies of its own, on a phone unless told otherwise. Options go to `new_context`."""
    contexts = []

    def note(message):
        # Content-Security-Policy violations arrive here too.
        if message.type == "error" and not REFUSAL.match(message.text):
            console_errors.append(f"{message.text} ({message.location.get('url')})")

    def open_page(**options):
        context = browser.new_context(**{"base_url": server.url, "viewport": PHONE, **options})
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("console", note)
        context.on("weberror", lambda failure: console_errors.append(str(failure.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()
