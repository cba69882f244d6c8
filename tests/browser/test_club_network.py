"""Plain HTTP on a club's network, where a browser withholds all that it keeps for secure pages."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_game_mode import button, end, log_in, open_game
from tests.installation import installation

# `serve --host 0.0.0.0` on a made-up network, listening on loopback alone.
SERVE = """
from unittest.mock import patch
from django.core.management import call_command

with (
    patch("league.site.network.network_addresses", return_value=["192.168.1.20"]),
    patch("league.site.server.find_listening_address", return_value="127.0.0.1"),
):
    call_command("serve", host="0.0.0.0", port=%d)
"""
A_GAME = """
import json

from league import jobs
from tests.league.club import Club
from tests.league.fixtures.games import game_of

with jobs.run_here():
    club = Club()
    game = game_of(club, club.join("ann"), club.join("bob"), round=1, scenario="search-and-destroy")
print(json.dumps({"url": game.get_absolute_url(), "campaign": club.campaign.pk, "token": club.campaign.invite_token}))
"""
BATTLE = "from league.battles.models import Battle; print(Battle.objects.get().get_absolute_url())"
NONCES = "from league.battles.models import Side; print(*Side.objects.values_list('nonce', flat=True))"


@pytest.fixture(scope="module")
def browser_arguments():
    return ["--no-proxy-server", "--host-resolver-rules=MAP club.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@pytest.fixture(scope="module")
def server(chromium_path, tmp_path_factory):
    with installation(tmp_path_factory.mktemp("server"), DATABASE_URL="", REDIS_URL="") as server:
        server.spawn("shell", "--no-imports", "-c", SERVE % server.port)
        server.wait_until(server.is_up)
        yield server


@pytest.fixture(scope="module")
def game(server):
    return json.loads(server.run("shell", "--no-imports", "-c", A_GAME).stdout)


@pytest.fixture
def new_phone(new_page, server):
    return lambda: new_page(base_url=f"http://club.test:{server.port}")


def test_a_game_is_tracked_reported_and_confirmed_with_a_nonce(server, game, new_phone):
    ann = open_game(new_phone(), "ann", game, keeping="Taps are kept, but reloading needs a signal")
    assert ann.evaluate("isSecureContext") is False
    ann.get_by_role("button", name="Turn 1 : begin").click()
    end(ann)
    expect(ann.get_by_text("Your report is in")).to_be_visible()

    bob = new_phone()
    log_in(bob, "bob", server.run("shell", "--no-imports", "-c", BATTLE).stdout.strip())
    nonce = bob.locator("[name=nonce]").input_value()
    button(bob, "Confirm").click()
    expect(button(bob, "Confirm")).to_have_count(0)

    assert len(nonce) == 32
    assert nonce in server.run("shell", "--no-imports", "-c", NONCES).stdout.split()


def test_an_invite_link_is_copied_and_leads_to_the_laptop(server, game, new_page, new_phone):
    for page, host in ((new_page(), "192.168.1.20"), (new_phone(), "club.test")):
        log_in(page, "olive", f"/campaigns/{game['campaign']}/organise/")
        link = page.get_by_role("textbox", name="Invite link").input_value()
        assert link.startswith(f"http://{host}:{server.port}/")
        assert game["token"] in link

    page.locator("[data-copies=invite-link]").click()

    expect(button(page, "Copied")).to_be_visible()
    page.goto("/accounts/password/change/")
    page.locator("[type=password]").first.press("ControlOrMeta+V")
    expect(page.locator("[type=password]").first).to_have_value(link)
