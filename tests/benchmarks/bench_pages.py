"""How long a player waits for the busiest pages, and how much a first visit fetches."""

import gzip
import re
import shutil
import sqlite3
from collections import defaultdict
from contextlib import ExitStack, closing
from html import unescape
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from statistics import median
from time import perf_counter
from urllib.parse import urlencode

import pytest

from rosters.actions import write_command
from rules.engine.commands import Rename
from tests.benchmarks import page_data
from tests.benchmarks.calling import call
from tests.benchmarks.conftest import embedded
from tests.benchmarks.figures import report
from tests.conftest import PASSWORD

VIEWS = 200
CHANGES = 30
AS_A_BROWSER = "gzip, deflate, br, zstd"
# Each larger installation: how it is made from the first, and how much slower it may be.
LARGER = {
    "with 10 times the battles and journal entries": (page_data.lengthen, 10, 1.3),
    "among 1,000 other campaigns": (page_data.crowd, 1000, 1.2),
}


class Visitor:
    """Keeps its connection and its cookies. `times` has the milliseconds of each request that was given a name."""

    def __init__(self, server, times):
        self.connection, self.cookies, self.times = HTTPConnection("127.0.0.1", server.port), SimpleCookie(), times

    def close(self):
        self.connection.close()

    def fetch(self, path, name=None, *, form=None, encoding=AS_A_BROWSER, htmx=False):
        cookie = "; ".join(f"{key}={morsel.value}" for key, morsel in self.cookies.items())
        headers = {"Accept-Encoding": encoding, "Cookie": cookie} | ({"HX-Request": "true"} if htmx else {})
        if form:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["X-CSRFToken"] = self.cookies["csrftoken"].value
        start = perf_counter()
        self.connection.request("POST" if form else "GET", path, form and urlencode(form).encode(), headers)
        response = self.connection.getresponse()
        body = response.read()
        self.times[name].append((perf_counter() - start) * 1000)
        assert response.status in ((200, 302) if form and not htmx else (200,)), (path, response.status)
        for line in response.headers.get_all("Set-Cookie", ()):
            self.cookies.load(line)
        return (gzip.decompress(body) if response.getheader("Content-Encoding") else body).decode()

    def time(self, path, name, **options):
        """Time a request, and `/healthz` just before it."""
        # The request after a heavy one is slow, and would flatter the ratio.
        self.fetch("/healthz")
        self.fetch("/healthz", f"/healthz before {name}")
        return self.fetch(path, name, **options)


class Site:
    """A served installation, with a stranger and the squad's own player."""

    def __init__(self, server, ids, stack):
        self.server, self.times = server, defaultdict(list)
        self.pages = {"Squad page": f"/squads/{ids['squad']}/", "Campaign page": f"/campaigns/{ids['campaign']}/"}
        self.builder = f"/squads/{ids['squad']}/edit/"
        stranger, self.player = (stack.enter_context(closing(Visitor(server, self.times))) for _ in range(2))
        self.visitors = {"logged out": stranger, "logged in": self.player}
        self.player.fetch("/accounts/login/")
        self.player.fetch("/accounts/login/", form={"login": page_data.PLAYER, "password": PASSWORD})
        for page, path in self.pages.items():
            stranger.time(path, f"{page}, the process's first")

    def view(self, turn):
        for page, path in self.pages.items():
            for who, visitor in self.visitors.items():
                visitor.time(path, f"{page}, {who}")
                visitor.time(path, f"{page}, {who}, uncompressed", encoding="identity")

    def view_after_changes(self, turn):
        """No page has yet been drawn with these names, which change one card and one row of the table."""
        for who, visitor in self.visitors.items():
            self._act("", Rename(f"Squad {who} {turn}"))
            self._act("", Rename(f"Trooper {who} {turn}", "m2"))
            self.server.wait_until(self._has_recomputed)
            for page, path in self.pages.items():
                visitor.time(path, f"{page}, {who}, cold")

    def buy(self, turn):
        """One more weapon fills a Guardsman's hands, and closes his shelves. The leader's stay open."""
        self._buy(f"m{2 + turn % 12}", turn, "Purchase")
        self._buy("m1", turn, "Purchase for the leader")

    def _buy(self, member, turn, name):
        """Open a member's panel, buy something, and undo it. The new name keeps the rules from recalling a turn."""
        path = f"{self.builder}?open={member}"
        panel = self._act(member, Rename(f"Buyer {turn}", member))
        offers = list(re.finditer(r'name="command" value="([^"]+)">Buy', panel))
        offer = offers[turn * len(offers) // CHANGES]
        # As builder.js does, name the shelf that is open.
        shelf = re.findall(r'data-fold="([^"/]+)"', panel[: offer.start()])[-1]
        form = {"command": unescape(offer[1]), "position": position_in(panel), "unfolded": shelf}
        panel = self.player.time(path, name, form=form, htmx=True)
        assert "Bought" in panel
        self.player.fetch(path, form={"undo": position_in(panel)}, htmx=True)

    def list_campaigns(self, turn):
        for page, path in {"Home page": "/", "Campaign list": "/campaigns/"}.items():
            for who, visitor in self.visitors.items():
                visitor.time(path, f"{page}, {who}")

    def _has_recomputed(self):
        """Ask the database, since asking the page would warm it."""
        with closing(sqlite3.connect(self.server.folder / "data" / "musterbook.sqlite3")) as database:
            return not database.execute("SELECT 1 FROM jobs_job WHERE kind LIKE '%recompute%'").fetchall()

    def _act(self, panel, command):
        position = position_in(self.player.fetch(f"{self.builder}?open=", htmx=True))
        form = {"command": write_command(command), "position": position}
        return self.player.fetch(f"{self.builder}?open={panel}", form=form, htmx=True)

    def median(self, name):
        return median(self.times[name])


def position_in(builder):
    return re.search(r'data-position="(\d+)"', builder)[1]


@pytest.fixture(scope="module")
def season(tmp_path_factory):
    """The data folder of a played season, and its ids."""
    with embedded(tmp_path_factory.mktemp("season")) as played:
        return played.folder / "data", call(played, page_data.play)


@pytest.fixture(scope="module")
def server(season, tmp_path_factory):
    with embedded(tmp_path_factory.mktemp("server")) as server:
        shutil.copytree(season[0], server.folder / "data")
        server.start()
        yield server


def bench_pages(server, season, tmp_path_factory):
    data, ids = season
    with ExitStack() as stack:
        servers = {}
        for name, (grow, size, _) in LARGER.items():
            servers[name] = stack.enter_context(embedded(tmp_path_factory.mktemp("larger")))
            shutil.copytree(data, servers[name].folder / "data")
            call(servers[name], grow, size)
            servers[name].start()
        first, larger = Site(server, ids, stack), {name: Site(each, ids, stack) for name, each in servers.items()}
        work = {Site.view: VIEWS, Site.list_campaigns: CHANGES, Site.buy: CHANGES, Site.view_after_changes: CHANGES}
        take_turns([first, *larger.values()], work)
    report_on(first, larger)


def take_turns(sites, work):
    for step, turns in work.items():
        # The server drops a connection that has lain idle. A closed one opens again with its next request.
        for visitor in (visitor for site in sites for visitor in site.visitors.values()):
            visitor.close()
        for turn in range(turns):
            for site in sites:
                step(site, turn)


def report_on(first, larger):
    names = sorted(name for name in first.times if name and not name.startswith("/healthz"))
    targets = {f"{page}, {who}": 6 for page in first.pages for who in first.visitors}
    targets |= {"Purchase": 30, "Purchase for the leader": 30}
    for name in names:
        time, floor = first.median(name), first.median(f"/healthz before {name}")
        detail = f"{time:.1f} ms against {floor:.2f} ms"
        report(name, time / floor, at_most=targets.get(name), unit="times /healthz", detail=detail)
    for where, site in larger.items():
        for name in (name for name in names if not name.endswith(("uncompressed", "first"))):
            time, usual = site.median(name), first.median(name)
            most = LARGER[where][-1] if name in targets else None
            detail = f"{time:.1f} ms against {usual:.1f} ms"
            report(f"{name}, {where}", time / usual, at_most=most, unit="times", detail=detail)


def bench_first_visit(season, server, new_page):
    page, sizes = new_page(), {}
    page.on("requestfinished", lambda request: sizes.update({request.url: size_of(request)}))
    page.goto(f"/squads/{season[1]['squad']}/", wait_until="networkidle")
    assert not page.context.service_workers
    # Chromium fetches these only when it has a use for them.
    for link in page.locator("link[rel=manifest], link[rel$=icon]").all():
        url = link.evaluate("link => link.href")
        sizes.setdefault(url, size_at(server, url))
    loaded = sum(sizes.values())
    report("First visit to a squad page", loaded / 1000, at_most=80, unit="kB", detail=f"{len(sizes)} files")

    worker = server.url + page.locator("#phone").get_attribute("data-worker")
    kept = re.findall(r'"(/[^"]+)"', page.request.get(worker).text().splitlines()[0])
    more = sum(size_at(server, url) for url in {worker, *(server.url + path for path in kept)} - set(sizes))
    report("The same, with all that the service worker would keep", (loaded + more) / 1000, at_most=80, unit="kB")


def size_of(request):
    sizes = request.sizes()
    return sizes["responseHeadersSize"] + sizes["responseBodySize"]


def size_at(server, url):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("GET", url.removeprefix(server.url), headers={"Accept-Encoding": AS_A_BROWSER})
        response = connection.getresponse()
        assert response.status == 200, url
        return len(str(response.headers)) + len(response.read())
