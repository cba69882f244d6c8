"""A club night of seven: five regulars, a newcomer with a phone, and a walk-in with no account."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.browser.test_story import accept_invite, button, link
from tests.conftest import PASSWORD

REGULARS = ["ann", "bob", "cat", "dan", "eve"]
FILL = f"""
from tests.league.club import Club
club = Club()
for name in {[*REGULARS, "absent"]}:
    club.join(name)
"""


def log_in(page, username):
    page.goto("/accounts/login/")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Log in").click()
    return page


def test_a_club_night_of_seven(server, new_page):
    server.run("shell", "-c", FILL)
    olive = log_in(new_page(viewport=LAPTOP, java_script_enabled=False), "olive")
    ann, newcomer = log_in(new_page(), "ann"), new_page()
    clicks = []

    def click(target):
        clicks.append(target)
        target.click()

    click(link(olive, "Ash Wastes"))
    click(link(olive, "Organise"))
    click(link(olive, "Open a club night"))
    click(button(olive, "Open the night"))
    hall = new_page(viewport=LAPTOP)
    hall.clock.install()
    hall.goto(link(olive, "Big screen").get_attribute("href"))

    ann.reload()
    button(ann, "Check in").click()
    expect(ann.get_by_text("You are checked in.")).to_be_visible()
    for name in REGULARS[1:]:
        click(olive.get_by_role("checkbox", name=f"{name.title()}'s Own"))
    click(olive.get_by_text("Add someone new", exact=True))
    accept_invite(newcomer, olive.get_by_label("Invite link").input_value(), "nia", "Orks", "Rust Mob")
    button(newcomer, "Suggest a squad").click()
    button(newcomer, "Enter the campaign").click()
    button(newcomer, "Check in").click()
    expect(newcomer.get_by_text("You are checked in.")).to_be_visible()
    olive.get_by_label("Name", exact=True).fill("Walk-in Sam")
    olive.get_by_label("Squad", exact=True).select_option(label="Imperial Guard")
    click(olive.get_by_label("A three-way game in place of a bye"))
    click(button(olive, "Pair them"))

    games = olive.get_by_role("form", name="Draft pairings").get_by_role("listitem")
    expect(games).to_have_count(3)
    expect(games.get_by_role("button")).to_have_count(7)
    expect(games.filter(has_text="Three-way, so that nobody sits out.")).to_have_count(1)
    ann.reload()
    expect(ann.get_by_text("None are published yet.")).to_be_visible()

    # The two newest have the likest ratings, so they are together until Ann changes places with one.
    click(games.get_by_role("button", name="Ann's Own"))
    click(games.get_by_role("button", name="Rust Mob"))
    expect(games.filter(has_text="Ann's Own")).to_contain_text(re.compile("Walk-in Sam.*organiser's choice", re.DOTALL))
    games.filter(has_text="Ann's Own").get_by_label("Scenario").select_option(label="Breakthrough")
    click(button(olive, "Publish"))
    expect(olive.get_by_text("The pairings are published")).to_be_visible()
    assert len(clicks) == 14

    ann.reload()
    expect(ann.locator("li.mine")).to_contain_text("Breakthrough")
    hall.clock.run_for(10_000)
    expect(hall.get_by_role("region", name="Pairings").get_by_role("listitem")).to_have_count(3)

    link(olive, "Players' page").click()
    olive.get_by_role("link", name="Ann's Own").click()
    link(olive, "Report the result").click()
    olive.get_by_label("Ann's Own won").check()
    button(olive, "Record for the players").click()
    expect(olive.get_by_text("Recorded: Ann's Own beat")).to_be_visible()

    top = hall.get_by_role("region", name="League table").get_by_role("row").nth(1)
    hall.clock.run_for(10_000)
    expect(hall.get_by_text("Ann's Own (won)")).to_be_visible()
    expect(top).to_have_text(re.compile(r"1\s*Ann's Own\s*1\s*3"), timeout=30_000)
    for size in (LAPTOP | {"height": 720}, {"width": 1920, "height": 1080}):
        hall.set_viewport_size(size)
        assert hall.evaluate("document.documentElement.scrollHeight") <= size["height"]
