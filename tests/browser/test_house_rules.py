"""An organiser raises a price in mid-season, and a player meets the new price and keeps the old."""

import json

from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.conftest import PASSWORD

SEASON = """
import json
from random import Random

from league import jobs
from rosters.dice.seeds import secrets_from
from rules.engine.commands import Buy
from tests.league.club import Club

with secrets_from(Random(1)), jobs.run_here():
    club = Club()
    ann = club.join("ann")
    club.play(ann, club.join("bob"))
    club.do(ann, Buy("general-chainsword", "m3"))
squad = club.squad(ann)
print(json.dumps([club.campaign.get_absolute_url(), squad.get_absolute_url(), squad.rating]))
"""


def log_in(page, username, path):
    page.goto(f"/accounts/login/?next={path}")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    return page


def test_an_item_is_repriced_in_mid_season(server, new_page):
    campaign, squad, rating = json.loads(server.run("shell", "--no-imports", "-c", SEASON).stdout)
    olive = log_in(new_page(viewport=LAPTOP), "olive", campaign)
    olive.get_by_role("link", name="Organise").click()
    olive.get_by_role("link", name="House rules").click()
    olive.get_by_role("searchbox").fill("Lasgun")
    olive.get_by_role("button", name="Find").click()
    expect(olive.get_by_role("form", name="Lasgun (General")).to_be_visible()
    olive.get_by_role("searchbox").fill("Chainsword")
    chainsword = olive.get_by_role("form", name="Chainsword (General")
    chainsword.get_by_label("Price").fill("40")
    chainsword.get_by_role("button", name="Set price").click()

    olive.get_by_role("link", name="Preview and adopt").click()
    expect(olive.get_by_text("Chainsword costs 40cr, not 15cr.")).to_be_visible()
    expect(olive.get_by_text(f"Its rating goes from {rating} to {rating + 25}.")).to_be_visible()
    olive.get_by_label("Reason").fill("Everyone was buying one.")
    olive.get_by_role("button", name="Adopt these rules").click()
    expect(olive.get_by_text("Version 2 is in force")).to_be_visible()

    ann = log_in(new_page(), "ann", campaign)
    ann.get_by_role("link", name="What differs from the book").click()
    expect(ann.get_by_text("Chainsword costs 40cr, not 15cr.", exact=True)).to_be_visible()
    ann.goto(f"{squad}edit/?open=m1")
    ann.locator("summary", has_text="Close combat").click()
    expect(ann.get_by_role("button", name="Buy Chainsword 40cr", exact=True)).to_be_visible()
    ann.goto(squad)
    ann.get_by_role("link", name="History").click()
    expect(ann.get_by_text("Bought Chainsword for Marsh, for 15cr.").first).to_be_visible()
    expect(ann.get_by_text("Version 2 of the campaign's rules came into force.")).to_be_visible()
