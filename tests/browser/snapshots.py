"""The site's pages as text that a browser can show with no server, and no more of them than differ."""

import re
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from random import Random
from typing import NamedTuple

from django.contrib.staticfiles import finders
from django.db import transaction

from league import jobs
from rosters.dice.seeds import secrets_from
from tests.site.browsing import Browser
from tests.site.operations import Operation
from tests.site.routes import addresses, one_of_each
from tests.site.season import CompanySeason, Season

VOID = {"br", "col", "hr", "img", "input", "link", "meta", "wbr"}


class Snapshot(NamedTuple):
    route: str
    label: str
    html: str

    @property
    def standalone(self):
        """With its stylesheets written in, and no scripts."""
        html = re.sub(r"<script\b.*?</script>", "", self.html, flags=re.DOTALL)
        return re.sub(r'<link rel="stylesheet" href="/static/\w+/([^"]+)">', lambda link: _style(link[1]), html)


class Shapes(HTMLParser):
    """`found` has each element's tag, classes and attribute names, with its parent's."""

    def __init__(self, html):
        super().__init__()
        self.found, self._open = set(), [None]
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        shape = (tag, attrs.get("class"), attrs.get("type"), *sorted(attrs))
        self.found.add((self._open[-1], shape))
        if tag not in VOID:
            self._open.append(shape[:2])

    def handle_endtag(self, tag):
        if tag not in VOID:
            self._open.pop()


@cache
def _style(name):
    return f"<style>{Path(finders.find(name)).read_text()}</style>"


def _shown_at(address, browsers, *, refuse):
    """Yield the page as each sees it and, with `refuse`, as it answers the first who sends it an empty form."""
    for username, browser in browsers.items():
        response = browser.request("get", address.path)
        if response.status_code == 405 or "html" not in response["Content-Type"]:
            return
        responses = {"get": response}
        if refuse and re.search(r'<form(?![^>]* action="/)[^>]* method="post"(?![^>]* action="/)', response.text):
            responses["post"], refuse = browser.request("post", address.path), False
        for method, response in responses.items():
            if "<html" in response.text:
                route = address.route if response.status_code == 200 else ""
                yield Snapshot(route, f"{method} {address.path} ({address.route}) as {username}", response.text)


def _shown_in(season):
    """The first book shows everything, staged if need be. The other shows what is in a campaign."""
    pages = [address for address in addresses(season) if address.route == "api:docs" or ":" not in address.route]
    members = {username: Browser(username) for username in ("olive", "ann")}
    anyone, first = members | {None: Browser()}, one_of_each(pages)
    for address in pages:
        if type(season) is Season and address in first:
            with Operation("get", address, {}).staged(season) as staged:
                yield from _shown_at(staged.address, anyone, refuse=True)
        elif address.ids:
            yield from _shown_at(address, members, refuse=False)


def every_snapshot():
    for kind in (Season, CompanySeason):
        with transaction.atomic(), secrets_from(Random(1)), jobs.run_here():
            yield from _shown_in(kind())
            transaction.set_rollback(True)


def those_that_differ(snapshots):
    """Choose a page of each route, and enough others to have every shape of element once."""
    left = {snapshot: {snapshot.route, *Shapes(snapshot.html).found} for snapshot in snapshots}
    while left:
        richest = max(left, key=lambda snapshot: len(left[snapshot]))
        yield richest
        covered = left[richest]
        left = {snapshot: rest for snapshot, shapes in left.items() if (rest := shapes - covered)}
