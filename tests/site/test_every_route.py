"""What holds of every route. They come from the resolver, and the forms from the pages, so a new one is included."""

import re
from functools import cache
from random import Random
from urllib.parse import urlsplit

import pytest
from django.db import transaction
from django.urls import resolve, reverse

from league import jobs
from league.campaigns.models import Campaign
from league.site import outbound
from rosters.dice.seeds import secrets_from
from rosters.models import DiceSeed
from tests.league.notices.outbox import SECRET, FakeDiscord
from tests.site.browsing import Browser, Page
from tests.site.routes import NOBODYS_ID, addresses
from tests.site.season import Season

pytestmark = pytest.mark.django_db

# Of the routes that name something in a campaign, those that any of its players may open.
FOR_PLAYERS = {
    *("campaign", "campaign-feed", "campaign-fixtures", "campaign-results", "campaign-squads", "campaign-calendar"),
    *("announcements", "catch-up", "challenges", "export", "scenarios", "stages", "standing", "night", "night-screen"),
    *("house-rules", "rules-version", "export-rules"),
    *("story", "story-charts", "story-honours", "story-skill", "arrange-game", "fixture", "report-battle"),
    *("battle", "battle-dice", "battle-revision", "battle-roster", "aftermath", "captive"),
    "detachment-charts",
    *("game-rolls", "roll-procedure", "game-log", "kept-logs", "game-orders"),
    *("squad", "squad-dice", "squad-history", "export-squad"),
    *("campaign-library", "rules-in-force"),
    "fixture-odds",
    *("print-sheet", "print-cards", "print-round", "print-night", "api:squad-sheet", "api:squad-cards"),
    "delete-squad",  # only says that a squad in a campaign cannot be deleted
    *("api:campaign", "api:standings", "api:fixtures", "api:battles", "api:calendar", "api:squad", "api:squad-file"),
}
# Whoever posts to these acts for themselves.
ONES_OWN = {"arrange-game", "challenges", "check-in", "copy-squad"}
# Reached from a mail, a link that is copied, or a state that the season is not in.
NOT_LINKED = {
    *("healthz", "stop-mail", "claim", "co-organise", "own-calendar-feed", "campaign-calendar-feed"),
    *("aftermath-undo", "aftermath-countersign", "captive-free", "restore-scenario"),
    "rewrite-entry",  # the season's club has added nothing
    "newer-book",
    *("game-session", "offline", "service-worker", "tracked-game"),  # by game mode's scripts
    "squad-base",  # the season's book has no bases
    *("new-force", "edit-force"),  # nor non-player forces
    *("bring-list", "brought-list"),  # nor army lists at its fixtures
}
SLIPS = ("", "9" * 30, "-1", "a\0b", str(NOBODYS_ID))


@pytest.fixture(scope="module")
def season(django_db_setup, django_db_blocker):
    """Built once, in a transaction that each test's own is inside."""
    with django_db_blocker.unblock(), transaction.atomic(), pytest.MonkeyPatch.context() as patch:
        patch.setattr(outbound, "post_json", FakeDiscord().post_json)
        with secrets_from(Random(1)), jobs.run_here():
            yield Season()
        transaction.set_rollback(True)


@pytest.fixture(scope="module")
def tour(season):
    """Give what a user is shown while the season runs. Eve has a part in nothing, so one of each is enough."""
    every = addresses(season)
    wanted = {
        "olive": every,
        "ann": [address for address in every if not address.route.startswith("api:")],
        "eve": [address for address in one_of_each(every) if address.route not in ("api:schema", "api:ruleset")],
    }
    return cache(lambda username: open_all(Browser(username), wanted[username]))


def open_all(browser, wanted):
    opened = [(address, browser.request("get", address.path)) for address in wanted]
    for address, response in opened:
        is_page = response.status_code == 200 and "html" in response["Content-Type"]
        response.page = Page(address.path, response.text if is_page else "")
        response.context = None  # hundreds of these keep the garbage collector busy
    return opened


def one_of_each(wanted):
    return list({address.route: address for address in reversed(wanted)}.values())


def in_campaign(address):
    return address.ids and "token" not in address.arguments


def route_of(url):
    return resolve(urlsplit(url).path).view_name


def forms_offered(tour):
    """Each distinct way of submitting each form that the organiser or a busy player is shown."""
    found = {}
    for username in ("olive", "ann"):
        for form in (form for _, response in tour(username) for form in response.page.forms):
            for action, values in form.submissions() if form.method == "post" else ():
                pressed = {name: value for name, value in values.items() if name not in form.names or name == "action"}
                kind = re.sub(r"\d+|learn:[^']*", "", f"{sorted(form.names)} {pressed}")
                found.setdefault((route_of(action), kind), (username, action, values, form.names))
    return found


def faults_in(season, opened, username):
    campaign = season.campaign
    hidden = [SECRET, *DiceSeed.objects.filter(revealed_at=None).values_list("secret", flat=True)]
    if username != "olive":
        hidden += [campaign.invite_token, campaign.organiser_token, season.name_only.claim_token]
    if username != "ann":
        hidden.append(season.calendar_token)
    for address, response in opened:
        if response.status_code >= 500:
            yield address, response.exc_info
        if len(response.queries) > 12:
            yield address, f"{len(response.queries)} queries"
        if "typed" in response.page.names:
            yield address, "typed text became markup"
        shown = response.content.decode(errors="replace") + response.get("Location", "")
        yield from ((address, secret) for secret in hidden if secret in shown and secret not in address.path)


@pytest.mark.parametrize("username", [None, "oscar"])
def test_to_an_outsider_a_private_campaigns_things_look_like_none(season, username):
    browser = Browser(username)

    def answer(method, address):
        response = browser.request(method, address.path)
        assert "Ash Wastes" not in response.text
        return response.status_code, response.get("Location", "").replace(address.path, "")

    for address in one_of_each(list(filter(in_campaign, addresses(season)))):
        for method in ("get", "post"):
            status, location = answer(method, address)
            if status != 404:
                assert (status, location) == answer(method, address.with_ids(NOBODYS_ID)), (method, address)
                assert status == 405 or location.startswith(reverse("account_login")), (method, address)


def test_a_player_opens_no_page_of_an_organisers_or_another_players(tour):
    opened = {
        address.route for address, response in tour("eve") if in_campaign(address) and response.status_code == 200
    }

    assert opened == FOR_PLAYERS


def test_a_player_changes_nothing_with_the_forms_that_others_are_offered(season, tour):
    guarded = {address.route for address in addresses(season) if in_campaign(address)} - ONES_OWN
    posts = [(action, values) for (route, _), (_, action, values, _) in forms_offered(tour).items() if route in guarded]
    posts += [(address.path, {}) for address in one_of_each(addresses(season)) if address.route in guarded]
    eve = Browser("eve")

    for action, values in posts:
        response, changed = eve.changes(action, values)
        assert (changed, response.status_code < 500) == ([], True), (action, values)
    assert (
        "Campaign" in Browser("olive").changes(reverse("organise", args=[season.campaign.pk]), {"action": "renew"})[1]
    )


@pytest.mark.parametrize("username", ["olive", "ann", "eve"])
def test_every_page_is_sound_while_the_season_runs(season, tour, username):
    assert list(faults_in(season, tour(username), username)) == []
    assert sum(b"&lt;typed&gt;" in response.content for _, response in tour(username)) > 30


@pytest.mark.parametrize(("username", "is_finished"), [("oscar", False), (None, True), ("ann", True), ("olive", True)])
def test_every_page_is_sound_once_the_season_is_public_or_finished(season, username, is_finished):
    Campaign.objects.update(visibility="public")
    if is_finished:
        season.finish()
    wanted = [address for address in one_of_each(addresses(season)) if address.ids or address.route == "home"]

    assert list(faults_in(season, open_all(Browser(username), wanted), username)) == []


def test_no_page_is_reached_only_by_typing_its_address(season, tour):
    linked = set()
    for address, response in (*tour("olive"), *tour("ann"), *tour("eve")):
        actions = {action for form in response.page.forms for action, _ in form.submissions()}
        linked |= {route_of(url) for url in response.page.links | actions if url.startswith("/")} - {address.route}

    ours = {address.route for address in addresses(season) if not address.route.startswith(("api:", "account_"))}
    assert ours - linked <= NOT_LINKED


def test_no_form_fails_on_a_slip(tour):
    """One field of a route's largest form slips at a time, since one mistake may keep the rest from being read."""
    browsers, rng = {username: Browser(username) for username in ("olive", "ann")}, Random(1)
    by_size = sorted(forms_offered(tour).items(), key=lambda item: len(item[1][3]))
    forms = {route: form for (route, _), form in by_size}
    assert len(forms) > 40

    for username, action, values, names in forms.values():
        fields = sorted(names | set(values))
        for data in ({}, *(values | {rng.choice(fields): slip} for slip in rng.sample(SLIPS, 2) if fields)):
            response = browsers[username].request("post", action, data)
            assert response.status_code < 500, (action, data, response.exc_info)
