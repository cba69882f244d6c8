"""How long a player waits, against a real `serve` with a simulated season in it."""

import json
from statistics import median
from time import perf_counter
from urllib.request import ProxyHandler, build_opener

REQUESTS = 300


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
