"""A club's first night, from an empty installation to a script that reads the table, by clicks alone."""

import json
import re
from urllib.request import urlopen

from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.conftest import PASSWORD

CAMPAIGN, GUARD, ORKS = "Winter League", "Ninth Rifles", "Rust Mob"
# By the book: an officer with a bolter, and three Guardsmen with lasguns.
GUARDS_CHANGE = 700 - (65 + 35) - 3 * (35 + 15)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def sign_up(page, username):
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Sign up").click()


def found_campaign(page):
    """Give the invite link."""
    page.goto("/")
    link(page, "Sign up").click()
    sign_up(page, "olive")
    link(page, "Found a campaign").click()
    page.get_by_label("Name", exact=True).fill(CAMPAIGN)
    page.get_by_role("radio", name="World in Arms").check()
    page.get_by_role("radio", name="Public").check()
    button(page, "Found the campaign").click()
    return page.get_by_label("Invite link").input_value()


def accept_invite(page, invite, username, faction, squad):
    page.goto(invite)
    link(page, "Sign up to join").click()
    sign_up(page, username)
    page.get_by_role("radio", name=re.compile(f"^{faction}")).check()
    page.get_by_role("textbox", name="name").fill(squad)


def build_guard(page):
    button(page, "Start building").click()
    button(page, "Hire Junior Officer 65cr").click()
    button(page, "Buy Bolter 35cr").click()
    link(page, "Hire").last.click()
    button(page, "Hire Guardsmen 35cr").click()
    for _ in range(2):
        button(page, "One model more").click()
    button(page, "Buy Lasgun 45cr").click()
    expect(page.locator("#funds")).to_have_text(str(GUARDS_CHANGE))


def enter(page, squad):
    button(page, "Enter the campaign").click()
    expect(page.get_by_text(f"{squad} has joined {CAMPAIGN}.")).to_be_visible()
    expect(page.get_by_role("rowheader", name=squad)).to_be_visible()


def draw_fixtures(page):
    link(page, "Home").click()
    link(page, "Draw").click()
    page.get_by_label("Scenarios").select_option(label="Night Fighting")
    button(page, "Draw the fixtures").click()
    expect(page.get_by_role("link", name=GUARD)).to_contain_text("Night Fighting")


def report_a_win(page):
    """The Guard's Leader takes out the Orks' Leader, to whom anything on the injury table may then happen."""
    link(page, "Home").click()
    link(page, "Open the game").click()
    button(page, "Start the game").click()
    expect(page.get_by_text("The rosters and ratings are fixed")).to_be_visible()
    link(page, "Report the result").click()
    page.get_by_label(f"{GUARD} won").check()
    kills = page.get_by_role("region", name=GUARD).get_by_role("group", name="Kills").first
    kills.get_by_role("radio", name="1").check()
    page.get_by_role("region", name=ORKS).get_by_role("checkbox", name="Out of action").first.check()
    button(page, "Submit report").click()
    expect(page.get_by_text("Waiting for bob to confirm.")).to_be_visible()


def finish_aftermath(page):
    """Take the first open option of whatever the dice ask, until they ask no more."""
    settled = page.locator("#aftermath:not([data-answered]):not(:has(.spinner))")
    option = settled.locator("button[name=option]:enabled")
    expect(settled).to_be_visible()
    while not settled.get_by_role("heading", name="What changed").count():
        if not option.first.is_visible():
            option.first.locator("xpath=ancestor::details/summary").click()
        # The mark goes when the server's answer replaces the element.
        settled.evaluate("aftermath => aftermath.dataset.answered = ''")
        page.locator("button[name=option]:enabled").first.click()
        expect(settled).to_be_visible()


def spend_income(page):
    """Give what is left in the treasury."""
    link(page, "Hire and trade").click()
    funds = int(page.locator("#funds").inner_text())
    assert funds > GUARDS_CHANGE, "A winner always finds a shard to sell."
    link(page, "Hire").last.click()
    button(page, "Hire Veteran 45cr").click()
    button(page, "Buy Shotgun 15cr").click()
    expect(page.locator("#funds")).to_have_text(str(funds - 45 - 15))
    return funds - 45 - 15


def read(server, path):
    with urlopen(f"{server.url}/api/v1/{path}", timeout=30) as response:
        return json.load(response)


def test_a_league_runs_from_its_founding_to_its_table(server, new_page):
    olive, ann, bob = new_page(viewport=LAPTOP), new_page(), new_page()

    invite = found_campaign(olive)
    accept_invite(ann, invite, "ann", "Imperial Guard", GUARD)
    build_guard(ann)
    enter(ann, GUARD)
    accept_invite(bob, invite, "bob", "Orks", ORKS)
    button(bob, "Suggest a squad").click()
    enter(bob, ORKS)
    draw_fixtures(olive)

    report_a_win(ann)
    link(bob, "Home").click()
    link(bob, "Check it").click()
    expect(bob.get_by_role("heading", name=f"{GUARD} beat {ORKS}")).to_be_visible()
    button(bob, "Confirm").click()

    finish_aftermath(bob)
    expect(bob.get_by_role("heading", name="Injuries", exact=True)).to_be_visible()
    finish_aftermath(ann)
    funds = spend_income(ann)

    (campaign,) = read(server, "campaigns/")["results"]
    standings = f"campaigns/{campaign['id']}/standings/"
    server.wait_until(lambda: any(row["played"] for row in read(server, standings)["results"]))
    link(olive, "Table").click()
    expect(olive.get_by_role("rowheader")).to_contain_text([GUARD, ORKS])
    expect(olive.get_by_role("row", name=GUARD).get_by_role("cell").last).to_have_text("3")

    table = read(server, standings)["results"]
    assert [(row["rank"], row["name"], row["won"], row["lost"]) for row in table] == [(1, GUARD, 1, 0), (2, ORKS, 0, 1)]
    assert read(server, f"squads/{table[0]['squad']}/")["funds"] == funds
    assert server.run("audit").stdout.startswith("No differences")
