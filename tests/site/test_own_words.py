"""A campaign's pages, and a squad's, call things what their book calls them."""

import ast
import re
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from random import Random

import pytest
from msgspec import to_builtins
from msgspec.structs import astuple, replace

from league import jobs
from league.site import outbound
from rosters.dice.seeds import secrets_from
from rules import engine
from rules.engine.pack.pack import Pack, Words
from rules.files.packs import shipped_pack
from tests.league.notices.outbox import FakeDiscord
from tests.site.browsing import Browser
from tests.site.routes import addresses
from tests.site.season import Season

pytestmark = pytest.mark.django_db

OTHER_WORDS = Words(
    squad="crew",
    squads="crews",
    faction="guild",
    factions="guilds",
    leader="Skipper",
    hero="Mate",
    heroes="Mates",
    xp="Lore",
    rating="renown",
    ratings="renowns",
    money="doubloons",
    market="chandlery",
    fallen="swept overboard",
)
# A skill rating is the site's own measure, whatever the book.
DEFAULT_WORD = re.compile(rf"\b(?<!skill )({'|'.join(astuple(Words()))})\b", re.IGNORECASE)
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
        if self._is_read:
            self.texts.append(" ".join(data.split()))


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings_in(part)


@cache
def engines_phrases():
    """The pack and the engine write in World in Arms' words. Longest first; a bare word would excuse anything."""
    trees = [ast.parse(path.read_text()) for path in Path(engine.__file__).parent.rglob("*.py")]
    written = [node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    texts = strings_in([written, to_builtins(shipped_pack("world-in-arms").compiled)])
    phrases = {" ".join(text.split()) for text in texts if DEFAULT_WORD.search(text)}
    return sorted((text for text in phrases if re.search(r"\w{2}", DEFAULT_WORD.sub("", text))), key=len, reverse=True)


# What the engine and the pack say that is too short to be found as a phrase, or is recased, by the routes that show it.
ENGINES_SCRAPS = {
    ("aftermath", "battle-roster", "organise", "squad", "squad-history"): r"\d XP\b",
    ("aftermath",): r"^XP \d+ → |[Tt]rading post$",
    ("battle-roster", "builder", "squad"): r"^Leader$",
    ("correct-battle", "edit-report"): r"that the squad held",
    ("fixture", "scenarios"): r"^XP$",
    ("squad",): r"^Rating\.$|^Rules: rating$",
}


def without_engines_text(route, text):
    for phrase in engines_phrases():
        text = text.replace(phrase, "…")
    for routes, scrap in ENGINES_SCRAPS.items():
        text = re.sub(scrap, "…", text) if route in routes else text
    return text


@pytest.fixture
def season(monkeypatch):
    compiled = shipped_pack("world-in-arms").compiled
    pack = Pack(replace(compiled, ruleset=replace(compiled.ruleset, words=OTHER_WORDS)))
    monkeypatch.setattr("tests.league.club.shipped_pack", lambda name: pack)
    monkeypatch.setattr(outbound, "post_json", FakeDiscord().post_json)
    with secrets_from(Random(1)), jobs.run_here():
        yield Season()


def pages_of(season):
    """Yield the route and text of each page about the campaign or a squad."""
    wanted = [address for address in addresses(season) if address.ids or "token" in address.arguments]
    wanted = [address for address in wanted if not address.route.startswith("api:")]
    one_of_each = {address.route: address for address in reversed(wanted)}.values()
    for username, opened in (("olive", wanted), ("ann", one_of_each)):
        browser = Browser(username)
        for address in opened:
            response = browser.request("get", address.path)
            assert response.status_code < 500, (address, response.exc_info)
            if response.status_code == 200 and "html" in response["Content-Type"]:
                yield address.route, MainText(response.text).texts


def test_no_page_of_a_campaign_or_squad_uses_another_books_words(season):
    shown = {(route, text) for route, texts in pages_of(season) for text in texts}
    faults = sorted(
        f"{route}: {text}"
        for route, text in shown
        if DEFAULT_WORD.search(text) and DEFAULT_WORD.search(without_engines_text(route, text))
    )

    assert not faults, "\n".join(["These use World in Arms' words:", *faults])
    assert {("campaign", "Crews"), ("campaign", "Renown")} <= shown
