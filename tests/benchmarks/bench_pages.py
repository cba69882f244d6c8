"""How long a player waits, against a real `serve` with a simulated season in it."""

import json
from statistics import median
from time import perf_counter
from urllib.request import ProxyHandler, build_opener

from tests.conftest import PASSWORD

REQUESTS = 300
GAMES = 7
REPORT_GAMES = f"""
from league import jobs
from tests.league.club import Club
with jobs.run_here():
    club = Club()
    for game in range({GAMES}):
        ann, bob = (club.join(f"{{name}}{{game}}", faction="imperial-guard") for name in ("ann", "bob"))
        print("battle", club.report(ann, bob).pk)
"""


def milliseconds(server, path):
    times = []
    for _ in range(REQUESTS):
        start = perf_counter()
        assert server.status_of(path) == 200
        times.append(perf_counter() - start)
    return median(times) * 1000


def bench_pages(server):
    start = perf_counter()
    season = json.loads(server.run("simulate", "--squads", 8, "--seed", 1, "--json").stdout)
    print(f"\nsimulate: {season['battles']} battles in {perf_counter() - start:.1f} s")
    standings = f"/api/v1/campaigns/{season['campaign']}/standings/"
    with build_opener(ProxyHandler({})).open(server.url + standings) as response:
        squad = json.load(response)["results"][0]["squad"]

    floor = milliseconds(server, "/healthz")
    print(f"/healthz: {floor:.1f} ms")
    pages = {"squad": f"/squads/{squad}/", "table": f"/campaigns/{season['campaign']}/", "API standings": standings}
    for name, path in pages.items():
        time = milliseconds(server, path)
        print(f"{name}: {time:.1f} ms, {time / floor:.1f} times /healthz")


def bench_confirming(server, new_page):
    lines = server.run("shell", "-c", REPORT_GAMES).stdout.splitlines()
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
        times.append(perf_counter() - start)
    print(f"\nconfirm to dice on screen: median {median(times):.2f} s, slowest {max(times):.2f} s")
