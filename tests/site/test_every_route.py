"""What holds of every route. They come from the resolver, and the forms from the pages, so a new one is included."""

import re
from contextlib import nullcontext
from functools import cache
from random import Random
from urllib.parse import urlsplit

import pytest
from django.db import transaction
from django.urls import resolve, reverse

from league import jobs
from league.api.problems import NOT_FOUND
from league.campaigns.models import Campaign
from league.site import outbound
from rosters.dice.seeds import secrets_from
from rosters.models import DiceSeed
from tests.league.api.conftest import bearer
from tests.league.club import Club
from tests.league.notices.outbox import SECRET, FakeDiscord
from tests.site.browsing import Browser, Page
from tests.site.operations import operations
from tests.site.permissions import ANYONE, AUDIENCES, MEMBERS, ORGANISER
from tests.site.routes import NOBODYS_ID, addresses, one_of_each
from tests.site.season import Season
from tests.site.staging import STAGES
from tests.site.ways_in import WAYS_IN

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

# Whoever posts to these acts for themselves.
ONES_OWN = {"arrange-game", "challenges", "check-in", "copy-squad"}
# Listed for the organiser at one address, but open to Ann in a game of her own.
ALSO_FOR_SIDES = {"captive-free"}
# Where the audience does not say what a lesser token may read: a game that was never reported, and secret links.
READ_WITH_SCOPES = {"GET api:tracked-game": {"play"}, "GET api:calendar-links": {"play"}}
# Asked for by a monitor, from a mail, and by game mode's scripts. Any other route has a link, or is in ways_in.py.
NOT_LINKED = {"healthz", "stop-mail", "game-session", "offline", "service-worker"}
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


@pytest.fixture(scope="module")
def walk(season):
    return operations(season)


def open_all(browser, wanted):
    opened = [(address, browser.request("get", address.path)) for address in wanted]
    for address, response in opened:
        is_page = response.status_code == 200 and "html" in response["Content-Type"]
        response.page = Page(address.path, response.text if is_page else "")
        response.context = None  # hundreds of these keep the garbage collector busy
    return opened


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


def is_turned_away(response):
    return response.status_code in (401, 403, 404) or response.get("Location", "").startswith(reverse("account_login"))


def token_of(username, scope, campaign=None):
    return Browser(headers=bearer(username, scope, campaign))


def test_every_route_is_listed_with_who_may_use_it(season, walk):
    """Add a new route to permissions.py."""
    names = {operation.name for operation in walk}
    pages = {operation.address.route for operation in walk if not operation.is_api}
    listed_pages = {name.split()[1] for name in AUDIENCES}

    assert {op.name for op in walk if op.is_api and op.name != "POST api:docs"} - AUDIENCES.keys() == set()
    assert (pages - listed_pages, AUDIENCES.keys() - names) == (set(), set())


def test_every_route_works_for_someone_listed_and_turns_the_same_request_away_from_the_rest(season, walk, tour):
    """A refusal proves nothing unless the request was good. If a route never works, give it a stage in staging.py."""
    browsers, wrong = {username: Browser(username) for username in ANYONE}, []
    opened = {(username, address.path): page for username in MEMBERS for address, page in tour(username)}
    for listed in (operation for operation in walk if operation.name in AUDIENCES):
        audience, is_staged, answers = AUDIENCES[listed.name], listed.name in STAGES, {}
        with listed.staged(season) as operation:
            # Outsiders meet the routes that have no stage in a test of their own.
            for username in sorted(ANYONE if is_staged else MEMBERS, key=str):
                is_listed, page = username in audience, opened.get((username, operation.address.path))
                if page and operation.method == "get" and not is_staged:
                    response, changed = page, []
                else:
                    response, changed = operation.send(browsers[username], compare=not is_listed)
                answers[username] = response.status_code
                if response.status_code in (405, 500) or changed or is_turned_away(response) == is_listed:
                    wrong.append((operation.name, username, response.status_code, changed, response.content[:200]))
        if not any(status < 400 for username, status in answers.items() if username in audience):
            wrong.append((operation.name, "never works", answers))

    assert wrong == []


@pytest.mark.parametrize("outsider", ["stranger", "another campaign's organiser", "a token for another campaign"])
def test_to_an_outsider_a_private_campaigns_things_look_like_none(walk, outsider):
    is_token, username = "token" in outsider, None if outsider == "stranger" else "rita"
    other = Club("olive" if is_token else "rita", name="Elsewhere").campaign
    browser = token_of("olive", "organise", other) if is_token else Browser(username)

    def answer(operation):
        response, changed = operation.send(browser)
        # Everything that was typed in the season carries this mark. A secret link shows what it is a link to.
        assert "token" in operation.address.arguments or not re.search(rb"(<|&lt;)typed", response.content), operation
        assert not (changed and in_campaign(operation.address)), operation
        return response, response.get("Location", "").replace(operation.address.path, "")

    for operation in (operation for operation in walk if operation.is_api or not is_token):
        if not in_campaign(operation.address):
            if operation.name in AUDIENCES and (operation.method == "get" or not username) and not is_token:
                assert is_turned_away(answer(operation)[0]) != (username in AUDIENCES[operation.name]), operation
            elif operation.method == "get":
                answer(operation)
            continue
        response, location = answer(operation)
        if response.status_code == 404:
            assert not operation.is_api or response.json()["detail"] == NOT_FOUND, operation
        else:
            twin, twins_location = answer(operation._replace(address=operation.address.with_ids(NOBODYS_ID)))
            assert (response.status_code, location) == (twin.status_code, twins_location), operation
            assert not operation.is_api or response.content == twin.content, operation
            assert response.status_code in (400, 405) or is_turned_away(response), operation


@pytest.mark.parametrize("scope", ["read", "play"])
def test_an_organisers_lesser_token_does_no_more_than_a_member_could(season, walk, scope):
    bot, wrong = token_of("olive", scope), []
    for operation in (operation for operation in walk if operation.is_api and operation.name in AUDIENCES):
        audience, is_read = AUDIENCES[operation.name], operation.method == "get"
        may = audience >= MEMBERS and (is_read or scope == "play" or audience == ANYONE)
        if operation.name in READ_WITH_SCOPES:
            may = scope in READ_WITH_SCOPES[operation.name]
        if not may or (is_read and scope == "read"):
            # A token that may only read is stopped before the state of things matters.
            with operation.staged(season) if is_read or scope == "play" else nullcontext(operation) as staged:
                response, changed = staged.send(bot)
            if changed or is_turned_away(response) == may:
                wrong.append((operation.name, response.status_code, changed))

    assert wrong == []


def test_a_token_opens_no_page(walk):
    bot = token_of("olive", "organise")
    pages = [op for op in walk if not op.is_api and op.method == "get" and None not in AUDIENCES.get(op.name, ANYONE)]

    assert [page.name for page in pages if not is_turned_away(page.send(bot)[0])] == []


def test_an_owner_changes_nothing_with_the_organisers_forms(tour):
    ann, tried = Browser("ann"), 0
    for (route, _), (_, action, values, _) in forms_offered(tour).items():
        if AUDIENCES.get(f"GET {route}", AUDIENCES.get(f"POST {route}")) == ORGANISER and route not in ALSO_FOR_SIDES:
            assert ann.changes(action, values)[1] == [], (action, values)
            tried += 1
    assert tried > 30


def test_a_player_changes_nothing_with_the_forms_that_others_are_offered(season, tour):
    guarded = {address.route for address in addresses(season) if in_campaign(address)} - ONES_OWN
    guarded = {route for route in guarded if not route.startswith("api:")}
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
    assert ours - linked <= NOT_LINKED | WAYS_IN.keys()
    assert "api:docs" in linked


@pytest.mark.parametrize("route", WAYS_IN)
def test_a_page_that_is_not_always_wanted_is_offered_when_it_is(season, monkeypatch, route):
    username, path = WAYS_IN[route](season, monkeypatch)

    html = Browser(username).request("get", path).text

    offered = re.findall(r'<(?:a [^>]*href|form [^>]*action)="(/[^"]*)|<input [^>]*value="(http[^"]*)" readonly', html)
    assert route in {route_of(linked or to_copy) for linked, to_copy in offered}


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
