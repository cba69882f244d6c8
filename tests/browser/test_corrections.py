"""An organiser finds, five games on, that the first was reported the wrong way round."""

import json

from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.conftest import PASSWORD

# Ann is given games one, two and three, and Bob the last two. Bob's Marsh dies in the first.
SEASON = """
import json
from random import Random

from league import jobs
from rosters.dice.seeds import secrets_from
from rules.engine.squad import Deeds
from tests.league.club import Club

with secrets_from(Random(1)), jobs.run_here():
    club = Club()
    ann, bob = club.join("ann"), club.join("bob")
    first = club.play(ann, bob, losers=[Deeds(member="m3", out_of_action=1)], dice={bob: {"injury/m3": [1, 1]}})
    for winner, loser in [(ann, bob), (ann, bob), (bob, ann), (bob, ann)]:
        club.play(winner, loser)
print(json.dumps([page.get_absolute_url() for page in (club.campaign, first, club.squad(bob))]))
"""


def test_the_first_game_of_five_is_corrected(server, new_page):
    campaign, first_game, bobs_squad = json.loads(server.run("shell", "--no-imports", "-c", SEASON).stdout)
    page = new_page(viewport=LAPTOP)
    top_of_the_table = page.get_by_role("table").first.get_by_role("row").nth(1)
    marshs_card = page.get_by_role("article").filter(has_text="Marsh")
    page.goto(f"/accounts/login/?next={campaign}")
    page.get_by_label("Username").fill("olive")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(top_of_the_table).to_contain_text("Ann's Own")
    page.goto(bobs_squad)
    expect(marshs_card.get_by_role("table")).to_have_count(0)

    page.goto(first_game)
    page.get_by_role("link", name="Correct").click()
    page.get_by_label("Bob's Own won").check()
    marsh = page.get_by_role("region", name="Bob's Own").get_by_role("group", name="Marsh", exact=True)
    marsh.get_by_label("Out of action").uncheck()
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Go back").click()
    expect(marsh.get_by_label("Out of action")).not_to_be_checked()
    page.get_by_role("button", name="Preview").click()

    expect(page.get_by_role("row", name="Bob's Own 6 points, place 2")).to_contain_text("9 points, place 1")
    expect(page.get_by_role("row", name="Marsh: Status dead active")).to_be_visible()
    page.get_by_label("Reason").fill("The result was typed the wrong way round.")
    page.get_by_role("button", name="Save the correction").click()

    expect(page.get_by_role("heading", name="Bob's Own beat Ann's Own")).to_be_visible()
    expect(page.get_by_text("The result was typed the wrong way round.")).to_be_visible()

    def table_has_turned():
        page.goto(campaign)
        return "Bob's Own" in top_of_the_table.inner_text()

    server.wait_until(table_has_turned)
    page.goto(bobs_squad)
    expect(marshs_card.get_by_role("table").first).to_be_visible()
