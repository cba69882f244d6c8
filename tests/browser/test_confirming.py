"""Confirm swaps the aftermath in, and leaves the browser as loading its page would."""

import json
import re

from playwright.sync_api import expect

from tests.browser.test_aftermath import log_in

SETUP = """
import json
from league import jobs
from tests.league.club import Club

with jobs.run_here():
    club = Club()
    print(json.dumps(club.report(club.join("ann"), club.join("bob")).get_absolute_url()))
"""


def test_a_refused_confirmation_stays_put_and_the_next_leads_to_the_dice(server, page):
    battle = json.loads(server.run("shell", "--no-imports", "-c", SETUP).stdout.splitlines()[-1])
    confirm = log_in(page, "bob", battle).get_by_role("button", name="Confirm", exact=True)
    page.evaluate("window.isTheSamePage = true; document.querySelector('[name=nonce]').form.version.value = 99")

    confirm.click()
    expect(page.get_by_text("The report has changed")).to_be_in_viewport()
    expect(page).to_have_url(battle)
    expect(page.get_by_role("main")).to_be_focused()
    expect(page.locator("[name=nonce]")).to_have_value(re.compile("^[0-9a-f]{32}$"))

    confirm.click()
    expect(page.locator("#aftermath .die").first).to_be_visible()
    expect(page.get_by_role("heading", name="Aftermath for")).to_be_in_viewport()
    expect(page.locator("#aftermath :focus")).to_have_count(1)
    expect(page).to_have_url(re.compile(f"{battle}aftermath/"))
    expect(page).to_have_title(re.compile("^Aftermath for"))
    assert page.evaluate("window.isTheSamePage")

    page.go_back()
    expect(page.get_by_text("Confirmed", exact=True).first).to_be_visible()
    expect(confirm).to_have_count(0)
    page.go_forward()
    expect(page.get_by_role("heading", name="Aftermath for")).to_be_visible()
