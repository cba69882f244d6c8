"""Games tracked on a phone: without a signal, by both players, and on a phone that changes hands."""

import json

import pytest
from playwright.sync_api import expect

from tests.conftest import PASSWORD

GAMES = """
import json

from league import jobs
from tests.league.club import Club
from tests.league.fixtures.games import game_of

def games(club, count, scenario):
    ann, bob = club.join("ann"), club.join("bob")
    made = [game_of(club, ann, bob, round=n + 1, scenario=scenario) for n in range(count)]
    return [{"url": game.get_absolute_url(), "campaign": club.campaign.pk, "id": game.pk} for game in made]

with jobs.run_here():
    print(json.dumps([games(Club(), 6, "search-and-destroy"), games(Club(ruleset="company-campaign"), 1, "")]))
"""
REPORTS = """
import json
from league.battles.models import Battle

print(json.dumps([{"state": b.state, **b.report_data} for b in Battle.objects.filter(fixture=%d)]))
"""
KEPT = """async () => {
  const pages = await (await caches.open("musterbook-games")).keys();
  return [...Object.keys(localStorage), ...pages.map((request) => request.url)];
}"""

# In the service worker: no request is ever answered, and every wait is noted and then over at once.
STALLED = """() => {
  const now = Date.now();
  Date.now = () => now;
  self.waits = [];
  self.fetch = () => new Promise(() => {});
  self.setTimeout = (then, ms) => (waits.push(ms), then());
}"""
SERVER_DOWN = """() => {
  self.fetch = async () => new Response("Bad gateway", { status: 502 });
  self.setTimeout = () => {};
}"""


@pytest.fixture(scope="module")
def games(server):
    """Fixtures between Ann and Bob that no test has used: those of World in Arms, and the company's."""
    return json.loads(server.run("shell", "--no-imports", "-c", GAMES).stdout)


@pytest.fixture(autouse=True)
def _no_signal_is_no_error(new_page, console_errors):
    yield
    console_errors[:] = [error for error in console_errors if "net::ERR_" not in error]


def reports_of(server, game):
    return json.loads(server.run("shell", "--no-imports", "-c", REPORTS % game["id"]).stdout)


def deeds_in(report):
    return {side["result"]: side.get("deeds", []) for side in report["sides"]}


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def log_in(page, username, then="/"):
    page.goto(f"/accounts/login/?next={then}")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Log in").click()
    expect(page.get_by_role("link", name="Account", exact=True)).to_be_visible()
    page.wait_for_load_state()


def open_game(page, username, game, *, keeping="Works without a signal"):
    log_in(page, username, game["url"])
    button(page, "Play in game mode").or_(page.get_by_role("link", name="Game mode", exact=True)).click()
    expect(page.get_by_text(keeping)).to_be_visible()
    return page


def model(page, side, name):
    button(page.get_by_role("navigation", name="Game"), side).click()
    return page.get_by_role("region", name=side).get_by_role("group", name=name, exact=True)


def fell(page, side, name, *, by, state="Out of action"):
    button(model(page, side, name), state).click()
    button(page.get_by_role("dialog"), by).click()


def end(page, result="Ann's Own won"):
    button(page, "End game").click()
    page.get_by_label(result).check()
    button(page, "Send the report").click()


def test_a_game_played_offline_survives_a_reload_and_is_reported_once(server, games, page):
    game = games[0].pop()
    open_game(page, "ann", game)
    page.context.set_offline(True)

    # Of five models, the second to fall makes a quarter. The stunned Leader then hands the test to the best Ld left.
    fell(page, "Bob's Own", "Riflemen 2", by="Halden")
    button(model(page, "Bob's Own", "Halden"), "Stunned").click()
    expect(page.get_by_text("Rout test due")).to_have_count(0)
    page.get_by_role("button", name="Turn").click()
    fell(page, "Bob's Own", "Marsh", by="Halden")
    fell(page, "Ann's Own", "Marsh", by="Riflemen")
    page.get_by_role("button", name="Undo").click()
    page.reload()

    expect(page.get_by_role("button", name="Turn 2 : begin")).to_be_visible()
    halden = page.get_by_role("article", name="Halden")
    halden.get_by_role("link", name="Leadership").first.click()
    expect(halden.locator(".rule-text")).to_be_visible()
    expect(page.locator("#warnings")).to_have_text("Rout test due: Bob's Own. 2 of 5 lost. Riflemen, Ld 7.")
    end(page)
    expect(page.get_by_role("heading", name="Waiting to be sent")).to_be_visible()
    page.goto("/campaigns/")
    expect(page.get_by_role("heading", name="No signal")).to_be_visible()
    expect(page.get_by_role("list", name="Games on this phone")).to_contain_text("sent when there is a signal")

    # The first try reaches the server, but its answer is lost.
    page.route("**/tracked/", lambda route: (route.fetch(), route.abort()), times=1)
    with page.expect_event("requestfailed", lambda request: request.method == "POST"):
        page.context.set_offline(False)
    page.goto("/squads/")

    expect(page.get_by_text("Your report is in")).to_be_visible()
    (report,) = reports_of(server, game)
    assert deeds_in(report) == {
        "win": [{"member": "m1", "kills": 2}],
        "loss": [{"member": "m2", "out_of_action": 1}, {"member": "m3", "out_of_action": 1}],
    }


def test_a_stalled_signal_or_a_failing_server_gives_the_kept_page(games, page):
    with page.context.expect_event("serviceworker") as started:
        open_game(page, "ann", games[0].pop())
    worker = started.value
    page.get_by_role("button", name="Turn 1 : begin").click()

    worker.evaluate(STALLED)
    page.reload()
    page.get_by_role("button", name="Turn 2 : begin").click()
    # The page waits four seconds, and its files do not each wait again.
    assert worker.evaluate("waits") == [4000]

    worker.evaluate(SERVER_DOWN)
    page.reload()
    expect(page.get_by_role("button", name="Turn 3 : begin")).to_be_visible()


def test_two_trackers_who_agree_confirm_one_report_with_or_without_a_worker(server, games, new_page):
    game, without_worker = games[1].pop(), new_page()
    without_worker.add_init_script("delete Navigator.prototype.serviceWorker")
    phones = open_game(new_page(), "ann", game), open_game(without_worker, "bob", game, keeping="Taps are kept")

    for page, answer in zip(phones, ("waits to be confirmed", "The report is confirmed"), strict=True):
        # The same enemy knocked down twice earns once (C24), and a hull's last point wrecks it.
        for _ in range(2):
            fell(page, "Bob's Own", "Dorn", by="Brand", state="Knocked down")
            button(model(page, "Bob's Own", "Dorn"), "Knocked down").click()
        button(model(page, "Bob's Own", "Cato"), "Left the table").click()
        for point in (3, 2, 1):
            button(model(page, "Bob's Own", "Old Faithful"), f"Hull point {point} lost").click()
        button(page.get_by_role("dialog"), "Aldric").click()
        page.get_by_role("region", name="Bob's Own").get_by_role("article", name="Brand").get_by_label(
            "Kept back"
        ).check()
        page.reload()
        end(page)
        expect(page.get_by_text(answer)).to_be_visible()

    (report,) = reports_of(server, game)
    assert (report["state"], [side.get("absent") for side in report["sides"]]) == ("confirmed", [None, ["m2"]])
    assert deeds_in(report) == {
        "win": [{"member": "m1", "kills": 1}, {"member": "m2", "knockdowns": 1}],
        "loss": [{"member": "m5", "out_of_action": 1, "wounds_lost": 3}],
    }


def test_two_trackers_who_differ_see_where(server, games, new_page):
    game = games[0].pop()
    ann, bob = open_game(new_page(), "ann", game), open_game(new_page(), "bob", game)
    fell(ann, "Bob's Own", "Marsh", by="Halden")
    end(ann)
    expect(ann.get_by_text("waits to be confirmed")).to_be_visible()

    fell(bob, "Bob's Own", "Marsh", by="Marsh")
    end(bob)

    expect(bob.get_by_role("row", name="Kills Halden (Ann's Own) 1 0")).to_be_visible()
    expect(bob.get_by_role("row", name="Kills Marsh (Ann's Own) 0 1")).to_be_visible()
    assert [report["state"] for report in reports_of(server, game)] == ["submitted"]


def test_a_report_outlasts_its_session_and_is_nobody_elses_to_see_or_send(server, games, page):
    game = games[0].pop()
    open_game(page, "ann", game)
    page.context.clear_cookies()
    end(page)
    expect(page.get_by_role("link", name="Log in to send it")).to_be_visible()

    log_in(page, "bob", "/games/")
    expect(page.get_by_text("No games are kept here")).to_be_visible()
    page.context.set_offline(True)
    page.goto(game["url"] + "game/")
    expect(page.get_by_text("No games are kept here")).to_be_visible()
    page.context.set_offline(False)
    page.goto("/accounts/")
    button(page, "Log out").click()
    expect(page.get_by_role("link", name="Log in").first).to_be_visible()
    assert reports_of(server, game) == []

    log_in(page, "ann")
    expect(page.get_by_text("Your report is in")).to_be_visible()


def test_logging_out_warns_and_then_clears_the_phone(server, games, page):
    open_game(page, "ann", games[0].pop())
    page.context.route("**/games/session/", lambda route: route.abort())
    end(page)
    page.goto("/accounts/")
    expect(page.get_by_text("will be sent when there is a signal")).to_be_visible()
    warnings = []

    page.once("dialog", lambda dialog: (warnings.append(dialog.message), dialog.dismiss()))
    button(page, "Log out").click()
    assert "Ann's Own v Bob's Own" in warnings[0]
    assert any(key.endswith("/game/") for key in page.evaluate(KEPT))

    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Log out").click()
    expect(page.get_by_role("link", name="Log in").first).to_be_visible()
    server.wait_until(lambda: all(cookie["name"] != "logged_out" for cookie in page.context.cookies()))
    assert page.evaluate(KEPT) == []


def test_a_rout_test_is_due_at_a_quarter_of_the_models_that_count(page):
    """Mordheim's own table: 1-4 models test after one loss, 5-8 after two, and so on."""
    page.goto("/games/")
    limits = page.evaluate(
        """async () => {
          const { replay, routOf } = await import("/static/games/play.js");
          const group = (id, length, counted) => ({ id, counted, models: Array.from({ length }, (_, n) => id + n) });
          return [1, 4, 5, 8, 9, 12, 13, 16, 17, 20].map((size) => {
            const side = { members: [group("a", size, true), group("small", 6, false), group("away", 6, true)] };
            const board = { sides: [side], states: { out: { casualty: true } } };
            const taps = ["small0", "away0"].map((model) => ({ model, state: "out" }));
            const isDue = () => routOf(replay(board, taps, (id) => id === "away"), side, { percent: 25 }).isDue;
            for (let lost = 0; !isDue(); lost++) taps.push({ model: `a${lost}`, state: "out" });
            return taps.length - 2;
          });
        }"""
    )

    assert limits == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
