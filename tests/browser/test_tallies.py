"""The report's warnings, which come as it is filled in."""

from playwright.sync_api import expect

from tests.browser.test_aftermath import log_in
from tests.browser.test_story import link

CLUB = """
from league import jobs
from tests.league.club import Club
from tests.league.fixtures.games import game_of

with jobs.run_here():
    club = Club(ruleset="company-campaign")
    game_of(club, club.join("ann"), club.join("bob"), round=1)
"""


def test_more_knock_downs_than_enemies_on_the_field_are_warned_of(server, page):
    """Each enemy counts once (C24), and Bob has five models."""
    server.run("shell", "--no-imports", "-c", CLUB)
    link(log_in(page, "ann", "/"), "Report the result").click()
    anns, bobs = (page.get_by_role("region", name=f"{name}'s Own") for name in ("Ann", "Bob"))
    knockdowns = anns.get_by_role("group", name="Brand", exact=True).get_by_role("group", name="Knock-downs")
    warning = page.locator("#kills")

    knockdowns.get_by_role("spinbutton").fill("6")
    expect(warning).to_have_text("Brand has 6 knock-downs, but each enemy counts once and only 5 took the field.")
    expect(warning).to_be_in_viewport()

    knockdowns.get_by_role("spinbutton").fill("5")
    expect(warning).to_be_empty()

    bobs.get_by_role("group", name="Dorn", exact=True).get_by_text("Kept back").click()
    expect(warning).to_contain_text("only 4 took the field")

    knockdowns.get_by_text("1", exact=True).click()
    expect(warning).to_be_empty()
