"""axe-core finds nothing on any page as the server sends it. A new route is included by itself."""

import pytest

from tests.browser.axe import UNFOLD, violations_in
from tests.browser.conftest import PHONE
from tests.browser.snapshots import every_snapshot, those_that_differ


@pytest.fixture(scope="module")
def snapshots(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        return list(those_that_differ(every_snapshot()))


# `snapshots` comes before `browser`, since Django refuses database calls once Playwright has started.
def test_no_page_has_a_violation_in_light_or_dark(snapshots, browser):
    page, found = browser.new_page(viewport=PHONE), {}
    for snapshot in snapshots:
        # Unlike a page load, this keeps axe, compiled and warm.
        page.set_content(snapshot.standalone)
        page.evaluate(UNFOLD)
        if violations := violations_in(page):
            found[snapshot.label] = violations

    assert len(snapshots) > 100
    assert found == {}


def test_a_missing_label_is_found_and_so_is_text_that_fades_in_the_dark(snapshots, browser):
    page = browser.new_page(viewport=PHONE)
    page.set_content(snapshots[0].standalone.replace("</main>", '<p style="color: #222">Faint</p><input></main>'))

    assert sorted(rule for _, rule, *_ in violations_in(page)) == ["color-contrast", "label"]
