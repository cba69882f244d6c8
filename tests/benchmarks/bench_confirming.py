"""From tapping Confirm to the confirmer's dice on screen, in Chromium, starting with a server's first game."""

from statistics import median
from time import sleep

import pytest
from django.conf import settings
from django.test import Client

from league import jobs
from tests.benchmarks.calling import call
from tests.benchmarks.conftest import embedded, hosted
from tests.benchmarks.figures import report
from tests.league.club import Club

GAMES = 11
SECONDS_TO_READ = 0.5
# By the browser's clock, which leaves out Playwright's own checks before it clicks.
NOTE_THE_TAP = "button => button.addEventListener('pointerdown', () => sessionStorage.tappedAt = Date.now())"
# Playwright takes a while to start looking at a page that has just loaded, so the page notes the frame itself.
NOTE_THE_DICE = """
const look = () => document.querySelector('#aftermath .die') ? window.diceAt = Date.now() : requestAnimationFrame(look);
requestAnimationFrame(look);
"""
MILLISECONDS_TO_DICE = "() => window.diceAt && window.diceAt - sessionStorage.tappedAt"


@pytest.fixture(params=[embedded, hosted])
def server(request, tmp_path):
    with request.param(tmp_path) as server:
        yield server


def report_games():
    """Give each game's address, and the session of the player who is to confirm it."""
    games = []
    with jobs.run_here():
        club = Club()
        for game in range(GAMES):
            ann, bob = (club.join(f"{name}{game}", faction="imperial-guard") for name in ("ann", "bob"))
            client = Client()
            client.force_login(bob.player)
            games.append((club.report(ann, bob).get_absolute_url(), client.session.session_key))
    return games


def bench_confirming(server, new_page):
    games = call(server, report_games)
    server.start()
    page, times = new_page(), []
    page.add_init_script(NOTE_THE_DICE)
    for address, session in games:
        page.context.add_cookies([{"name": settings.SESSION_COOKIE_NAME, "value": session, "url": server.url}])
        page.goto(address)
        confirm = page.get_by_role("button", name="Confirm", exact=True)
        confirm.scroll_into_view_if_needed()
        sleep(SECONDS_TO_READ)
        confirm.evaluate(NOTE_THE_TAP)
        confirm.click()
        times.append(page.wait_for_function(MILLISECONDS_TO_DICE, polling=100).json_value())
    where = "PostgreSQL and Redis" if server.environment["REDIS_URL"] else "embedded"
    detail = f"median of {GAMES}; the first, cold, {times[0]:.0f} ms; the slowest other {max(times[1:]):.0f} ms"
    report(f"Confirm to dice on screen, {where}", median(times), at_most=300, unit="ms", detail=detail)
