"""axe-core finds nothing in what scripts draw."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.axe import UNFOLD, violations_in
from tests.browser.test_aftermath import log_in
from tests.browser.test_game_mode import button, model, open_game

CLUB = """
import json
from django.urls import reverse
from league import jobs
from tests.league.club import Club
from tests.league.fixtures.games import game_of

with jobs.run_here():
    club = Club()
    game = game_of(club, club.join("ann"), club.join("bob"), scenario="search-and-destroy")
    club.join("cat")
    report = reverse("report-battle", args=[club.campaign.pk])
    print(json.dumps({"url": game.get_absolute_url(), "report": report, "draft": club.draft("ann").pk}))
"""


@pytest.fixture(scope="module")
def club(server):
    return json.loads(server.run("shell", "--no-imports", "-c", CLUB).stdout)


def test_the_builder_with_a_panel_a_refusal_and_a_failure(club, page, console_errors):
    log_in(page, "ann", f"/squads/{club['draft']}/edit/")
    page.locator("#hire").click()
    button(page, "Hire Veteran 45cr").click()
    expect(page.locator("#undo")).to_contain_text("Veteran")
    found = violations_in(page)

    page.evaluate("document.getElementById('builder').dataset.position = 0")
    button(page, "Buy Shotgun 15cr").click()
    expect(page.locator(".dock").get_by_role("alert")).to_be_visible()
    page.route("**/edit/*", lambda route: route.abort())
    page.locator("#hire").click()
    expect(page.get_by_text("The server did not answer")).to_be_visible()
    console_errors.clear()

    assert found + violations_in(page) == []


def test_the_report_form_once_it_has_fetched_the_rosters(club, page):
    log_in(page, "olive", club["report"])
    for name in ("Ann's Own", "Bob's Own"):
        page.get_by_role("checkbox", name=name).check()
    page.get_by_label("Ann's Own won").check()
    page.evaluate(UNFOLD)

    assert violations_in(page) == []


def test_game_mode_in_each_panel(club, page):
    open_game(page, "ann", club)
    button(model(page, "Bob's Own", "Halden"), "Stunned").click()
    page.keyboard.press("Escape")
    button(model(page, "Bob's Own", "Marsh"), "Out of action").click()
    found = {"Who did it?": violations_in(page)}
    button(page.get_by_role("dialog"), "Halden").click()

    for panel in ("Bob's Own", "Odds", "Rules", "Log", "End game"):
        page.locator("button[aria-controls]").filter(has_text=panel).click()
        found[panel] = violations_in(page)

    assert found == {panel: [] for panel in found}


def test_the_apis_page_with_a_route_tried(page):
    page.goto("/api/v1/docs/")
    expect(page.get_by_text("Read a campaign's table")).to_be_visible(timeout=120_000)  # The schema is written once.
    page.get_by_label("Routes to do with").select_option("files")
    page.get_by_text("Price and check a squad").click()
    button(page, "Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"legal": true')

    assert violations_in(page) == []
