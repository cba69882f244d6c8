"""Whatever people type stays text, wherever it goes. The last three tests fail when something is left out of this."""

import re
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random
from urllib.parse import urlencode, urljoin

import pytest
from django.apps import apps
from django.conf import settings
from django.core import mail
from django.db import models, transaction
from django.test import override_settings
from django.urls import reverse

from league import jobs
from league.jobs import kinds
from league.site import outbound
from rosters.dice.seeds import secrets_from
from tests.site.browsing import Browser
from tests.site.hostile import readers
from tests.site.hostile.coverage import BLANK_BOXES, NO_TYPED_TEXT, NOT_TYPED, NOT_VISITED
from tests.site.hostile.season import USERNAME, HostileSeason
from tests.site.hostile.text import everything_typed, has_arrived, hostile, squeezed
from tests.site.routes import Address, routes

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

OUTLETS = ("html", "fragment", "pdf", "csv", "xlsx", "calendar", "json", "yaml", "zip", "mail", "discord", "webhook")
QUERIES = {
    "builder": [f"?open={panel}" for panel in ("hire", "team", "squad", "m1")],
    **{
        route: ["", f"?{urlencode({'q': hostile('Search')})}"]
        for route in ("library", "campaign-library", "edit-catalogue")
    },
}


class Tour:
    """`sent` has, by outlet, where each thing came from and a function that reads it."""

    def __init__(self):
        self.sent, self.boxes, self.answered, self.unread = defaultdict(list), defaultdict(str), set(), set()

    def post_to_discord(self, url, body):
        self.sent["discord"].append(("post", partial(readers.read_discord, body)))
        return 204

    def post_to_webhook(self, url, body, headers):
        assert not any("zq>" in value for value in headers.values())
        self.sent["webhook"].append(("delivery", partial(readers.read_json, body)))
        return 204

    def visit(self, season):
        for message in mail.outbox:
            self.sent["mail"].append((message.subject, partial(readers.read_mail, message)))
        olive, ann, fragments = Browser("olive"), Browser("ann"), {}
        sheets = [address for address in season.addresses if address.arguments.get("kind") == "csv"]
        workbooks = [Address(route, arguments | {"kind": "xlsx"}) for route, arguments in sheets]
        for address in (address for address in (*season.addresses, *workbooks) if address.route not in NOT_VISITED):
            for path in (address.path + query for query in QUERIES.get(address.route, [""])):
                # A player's page may differ from the organiser's. Nothing else does, if both may have it.
                for browser in (ann, olive):
                    response = browser.request("get", path)
                    outlet = self.keep(address.route, response)
                    if outlet == "html":
                        fragments |= self.look_over(address.route, path, response, browser)
                    elif outlet or response.status_code == 405:
                        break
        for path, (route, browser) in fragments.items():
            self.keep(route, browser.request("get", path, headers={"HX-Request": "true"}), "fragment")
        self.keep("download-data", Browser(USERNAME).request("post", reverse("download-data")))

    def keep(self, route, response, outlet=None):
        assert response.status_code < 500, (route, response.exc_info)
        response.context = None
        if response.status_code == 405:
            self.answered.add(route)
        if response.status_code != 200:
            return None
        self.answered.add(route)
        media_type = response["Content-Type"].partition(";")[0]
        if (reader := readers.BY_MEDIA_TYPE.get(media_type)) is None:
            self.unread.add((route, media_type))
            return None
        outlet = outlet or reader.__name__.removeprefix("read_")
        self.sent[outlet].append((route, partial(reader, response.content)))
        if disposition := response.get("Content-Disposition"):
            self.sent["file name"].append((route, partial(readers.read_file_name, disposition)))
        return outlet

    def look_over(self, route, path, response, browser):
        """Note the page's text boxes. Give its fragments, asked for as by a page that is out of date."""
        page = readers.Html(response.text)
        for name, value in page.fields:
            self.boxes[f"{route} {re.sub(r'[0-9]+', 'N', name)}"] += value
        return {re.sub("seen=[^&]*", "seen=", urljoin(path, link)): (route, browser) for link in page.fragments}


@pytest.fixture(scope="module")
def tour(django_db_setup, django_db_blocker):
    """Made once, in a transaction that each test's own is inside."""
    tour, mail.outbox = Tour(), []
    with django_db_blocker.unblock(), transaction.atomic(), pytest.MonkeyPatch.context() as patch:
        patch.setattr(outbound, "post_json", tour.post_to_discord)
        patch.setattr(outbound, "post", tour.post_to_webhook)
        with secrets_from(Random(1)), jobs.run_here(), override_settings(SENDS_MAIL=True):
            tour.visit(HostileSeason())
        yield tour
        transaction.set_rollback(True)


@pytest.mark.parametrize("outlet", [*OUTLETS, "file name"])
def test_hostile_text_arrives_and_stays_text(tour, outlet):
    texts, faults = defaultdict(str), set()
    for source, read in tour.sent[outlet]:
        try:
            texts[source] += read()
        except AssertionError as fault:
            faults.add(f"{source}: {fault}")
    assert not faults, "\n".join(sorted(faults))

    # A file's name keeps only the letters, and a reset mail has only a username.
    arrived = {source for source, text in texts.items() if has_arrived(text) or USERNAME in text or "zq-zq" in text}
    assert arrived
    assert sorted(texts.keys() - arrived - NO_TYPED_TEXT.get(outlet, set())) == []
    if outlet == "html":
        pages = squeezed(" ".join(texts.values()))
        assert [words for words in everything_typed if squeezed(f'{words}" zq') not in pages] == []


def test_every_outlet_is_covered(tour):
    """A route needs an address that answers, and a kind of answer, of outgoing job or of mail needs a reader."""
    outgoing = {
        kind.rpartition(".")[2]
        for kind, queue in kinds._queues.items()
        if queue == jobs.Queue.OUTGOING and kind.startswith("league.")
    }
    letters = {
        path.name for path in Path(settings.TEMPLATES[0]["DIRS"][0]).rglob("*.txt") if "messages" not in path.parts
    }

    assert sorted({route for route, _ in routes()} - tour.answered - NOT_VISITED) == []
    assert tour.unread == set()
    assert outgoing == {"send_message", "deliver_webhook"}
    assert letters == {"mail.txt", "password_reset_key_message.txt", "password_reset_key_subject.txt"}
    assert any("password" in subject.lower() for subject, _ in tour.sent["mail"])


def test_every_column_that_people_write_to_holds_hostile_text(tour):
    """Type into a new one in the season or, if nobody can, list it in coverage.py."""
    plain = {
        f"{model.__name__}.{field.name}"
        for model in apps.get_models()
        if model.__module__.startswith(("league.", "rosters.", "rules."))
        for field in model._meta.fields
        if isinstance(field, models.CharField | models.TextField | models.JSONField) and not field.choices
        if not re.search("<zq>|%3Czq|_zq_", str(list(model._base_manager.values_list(field.name))))
    }

    assert sorted(plain - NOT_TYPED) == []


def test_every_text_box_is_covered(tour):
    """This finds a new field inside a JSON column. A box must show hostile text, or be listed in coverage.py."""
    blank = {box for box, text in tour.boxes.items() if "<zq>" not in text}

    assert sorted(blank - BLANK_BOXES.keys()) == []
    assert set(BLANK_BOXES.values()) - {None} <= everything_typed
