"""axe-core finds nothing on any page as the server sends it. A new route is included by itself."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.axe import UNFOLD, violations_in
from tests.browser.conftest import PHONE
from tests.browser.snapshots import every_snapshot, those_that_differ

# A field with no label, and text that fades only in the dark.
PLANTED = '<input><p style="color: #222">Faint</p></main>'


def violations_of(html, page):
    # Unlike a page load, this keeps axe, compiled and warm.
    page.set_content(html)
    page.evaluate(UNFOLD)
    return violations_in(page)


@pytest.mark.django_db
def test_no_page_has_a_violation_in_light_or_dark(chromium_path):
    snapshots = list(those_that_differ(every_snapshot()))

    # Not the `browser` fixture, which would outlive the test: Django refuses database calls while Playwright runs.
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path, args=["--disable-gpu"]).new_page(
            viewport=PHONE
        )
        found = {snapshot.label: violations_of(snapshot.standalone, page) for snapshot in snapshots}
        control = violations_of(snapshots[-1].standalone.replace("</main>", PLANTED), page)

    assert {label: violations for label, violations in found.items() if violations} == {}
    assert len(found) > 100
    assert sorted(rule for _, rule, *_ in control) == ["color-contrast", "label"]
