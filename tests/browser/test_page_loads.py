"""How many pages the commonest errands take, counted from the home page. A redirect is part of its load."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_aftermath import log_in
from tests.browser.test_game_mode import end, fell
from tests.browser.test_story import button, finish_aftermath, link

CLUB = """
from league import jobs
from tests.league.club import Club, user
from tests.league.fixtures.games import game_of

with jobs.run_here():
    user("olga")
    club = Club()
    for names in (("ann", "bob"), ("cat", "dan"), ("eve", "fay")):
        game_of(club, *map(club.join, names), round=1, scenario="search-and-destroy")
"""


@pytest.fixture(scope="module", autouse=True)
def _club(server):
    server.run("shell", "--no-imports", "-c", CLUB)


def at_home(page, username):
    """Give the page, and a list of the addresses that it loads from here on, this one included."""
    loads = [log_in(page, username, "/").url]
    page.on("request", lambda r: r.is_navigation_request() and not r.redirected_from and loads.append(r.url))
    return page, loads


def report_from_game_mode(page):
    link(page, "Open the game").click()
    button(page, "Play in game mode").click()
    fell(page, "Bob's Own", "Riflemen 2", by="Halden")
    end(page)
    expect(page.get_by_text("your aftermath opens by itself")).to_be_visible()


def report_on_the_form(page):
    link(page, "Report the result").click()
    page.get_by_label("Cat's Own won").check()
    warning = page.get_by_text("Cat's Own has 1 kill: mark 1 more enemy model out of action.")
    cats, dans = (page.get_by_role("region", name=f"{name}'s Own") for name in ("Cat", "Dan"))
    cats.get_by_role("group", name="Kills").first.get_by_text("1", exact=True).click()
    expect(warning).to_be_in_viewport()
    dans.get_by_role("group", name="Marsh").get_by_text("Out of action").click()
    expect(warning).to_be_hidden()
    button(page, "Submit report").click()
    expect(page.get_by_text("Waiting for dan to confirm.")).to_be_visible()


def test_a_campaign_is_founded_and_its_link_shown_in_three(page):
    page, loads = at_home(page, "olga")

    link(page, "Found a campaign").click()
    page.get_by_label("Name", exact=True).fill("Winter League")
    page.get_by_role("radio", name="World in Arms").check()
    button(page, "Found the campaign").click()

    expect(button(page, "Copy link")).to_be_visible()
    assert len(loads) <= 3, loads


@pytest.mark.parametrize(
    ("report", "players", "most"),
    [(report_from_game_mode, ("ann", "bob"), 4), (report_on_the_form, ("cat", "dan"), 4)],
)
def test_a_game_and_its_aftermath_take_each_player_five_at_most(new_page, report, players, most):
    reporter, reporters_loads = at_home(new_page(has_touch=True), players[0])
    report(reporter)

    confirmer, confirmers_loads = at_home(new_page(has_touch=True), players[1])
    link(confirmer, "Check it").click()
    expect(button(confirmer, "Confirm")).to_be_in_viewport()
    button(confirmer, "Confirm").click()
    finish_aftermath(confirmer)
    finish_aftermath(reporter)

    assert len(reporters_loads) <= most, reporters_loads
    assert len(confirmers_loads) <= 3, confirmers_loads


def test_a_reporter_who_leaves_comes_back_to_the_aftermath_in_five(new_page):
    reporter, loads = at_home(new_page(has_touch=True), "eve")
    link(reporter, "Open the game").click()
    button(reporter, "Play in game mode").click()
    end(reporter, "Eve's Own won")
    expect(reporter.get_by_text("waits to be confirmed")).to_be_visible()
    reporter.goto("about:blank")

    confirmer, _ = at_home(new_page(), "fay")
    link(confirmer, "Check it").click()
    button(confirmer, "Confirm").click()
    finish_aftermath(confirmer)
    reporter.goto("/")
    link(reporter, "Choose").click()
    finish_aftermath(reporter)

    assert len(loads) <= 5, loads
