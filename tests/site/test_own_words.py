"""A campaign's pages, and a squad's, call things what their book calls them."""

import re
from html.parser import HTMLParser
from random import Random

import pytest
from msgspec.structs import astuple

from league import jobs
from league.campaigns.kinds import EventKind
from league.site import outbound
from rosters.dice.seeds import secrets_from
from rules.engine.pack.words import Words
from tests.league.notices.outbox import FakeDiscord
from tests.site.browsing import Browser
from tests.site.routes import Address, addresses
from tests.site.season import CompanySeason

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

NOT_IN_THIS_BOOK = ("shards?", "stash", "mercenar(?:y|ies)", "captives?", "exploration", "underdog")
# A skill rating is the site's own measure, whatever the book. A die's purpose, such as income/…, is an id.
FOREIGN_WORD = re.compile(
    rf"\b(?<!skill )(?<!income/)({'|'.join((*astuple(Words()), *NOT_IN_THIS_BOOK))})\b", re.IGNORECASE
)
# These list other books' articles, each in its own book's words.
OF_EVERY_BOOK = ("campaign-library", "supplements", "fixture-supplements")
# An army list follows the supplements, whose word is "faction" in any campaign.
OF_THE_SUPPLEMENTS = re.compile("army-|detachment-chart")
IN_THE_CATALOGUE = {"items": "bolter", "units": "rhino"}
QUERIES = {
    "new-squad": ["?ruleset=company-campaign"],
    "builder": [f"?open={panel}" for panel in ("hire", "team", "squad", "m1", "m3", "m5")],
}
READ_ATTRIBUTES = ("aria-label", "title", "placeholder", "alt", "label", "data-label", "hx-confirm")


class MainText(HTMLParser):
    """`texts` are what is shown or read aloud in a page's title and main part."""

    def __init__(self, html):
        super().__init__()
        self.texts, self._is_read = [], False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self._is_read |= tag in ("main", "title")
        for name, value in attrs:
            if name in READ_ATTRIBUTES and value:
                self.handle_data(value)

    def handle_endtag(self, tag):
        self._is_read &= tag not in ("main", "head")

    def handle_data(self, data):
        # An event's kind is a name for programs, and the same under every book.
        if self._is_read and not (self.lasttag == "code" and data in EventKind.values):
            self.texts.append(" ".join(data.split()))


@pytest.fixture
def season(monkeypatch):
    monkeypatch.setattr(outbound, "post_json", FakeDiscord().post_json)
    with secrets_from(Random(1)), jobs.run_here():
        yield CompanySeason()


def pages_of(season):
    """Yield the route and text of each page about the campaign or a squad."""
    wanted = [address for address in addresses(season) if address.ids or "token" in address.arguments]
    # Nothing links to a captive's page where nobody is captured.
    wanted = [address for address in wanted if not address.route.startswith(("api:", "captive"))]
    wanted = [address for address in wanted if address.route not in OF_EVERY_BOOK]
    wanted = [address for address in wanted if not OF_THE_SUPPLEMENTS.search(address.route)]
    wanted.append(Address("new-squad", {}))
    wanted += [
        Address(address.route, address.arguments | {"key": IN_THE_CATALOGUE[address.arguments["kind"]]})
        for address in wanted
        if "key" in address.arguments and address.arguments.get("kind") in IN_THE_CATALOGUE
    ]
    one_of_each = {address.route: address for address in reversed(wanted)}.values()
    for username, opened in (("olive", wanted), ("ann", one_of_each)):
        browser = Browser(username)
        for address, query in [(page, query) for page in opened for query in QUERIES.get(page.route, [""])]:
            response = browser.request("get", address.path + query)
            assert response.status_code < 500, (address, response.exc_info)
            if response.status_code == 200 and "html" in response["Content-Type"]:
                yield address.route, MainText(response.text).texts


def test_no_page_of_a_campaign_or_squad_uses_another_books_words(season):
    shown = {(route, text) for route, texts in pages_of(season) for text in texts}
    faults = sorted(f"{route}: {text}" for route, text in shown if FOREIGN_WORD.search(text))

    assert not faults, "\n".join(["These use World in Arms' words:", *faults])
    assert {("campaign", "Companies"), ("campaign", "Prestige"), ("squad-base", "Fortifications")} <= shown
