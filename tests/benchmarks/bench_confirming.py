"""From tapping Confirm to the confirmer's dice on screen, in Chromium."""

from statistics import median
from time import perf_counter

import pytest

from tests.benchmarks.conftest import embedded, hosted
from tests.benchmarks.figures import report
from tests.conftest import PASSWORD

GAMES = 11
REPORT_GAMES = f"""
from league import jobs
from tests.league.club import Club
with jobs.run_here():
    club = Club()
    for game in range({GAMES}):
        ann, bob = (club.join(f"{{name}}{{game}}", faction="imperial-guard") for name in ("ann", "bob"))
        print("battle", club.report(ann, bob).pk)
"""


@pytest.fixture(params=[embedded, hosted])
def server(request, tmp_path):
    with request.param(tmp_path) as server:
        yield server


def bench_confirming(server, new_page):
    lines = server.run("shell", "-c", REPORT_GAMES).stdout.splitlines()
    server.start()
    times = []
    for game, battle in enumerate(line.split()[1] for line in lines if line.startswith("battle")):
        page = new_page()
        page.goto(f"/accounts/login/?next=/battles/{battle}/")
        page.locator("[name=login]").fill(f"bob{game}")
        page.locator("[name=password]").fill(PASSWORD)
        page.locator("[name=password]").press("Enter")
        confirm = page.get_by_role("button", name="Confirm", exact=True)
        confirm.wait_for()
        start = perf_counter()
        confirm.click()
        page.wait_for_function("() => document.querySelector('#aftermath .die')", polling=10)
        times.append(1000 * (perf_counter() - start))
    report("Confirm to dice on screen", median(times), at_most=300, unit="ms", detail=f"first {times[0]:.0f} ms")
