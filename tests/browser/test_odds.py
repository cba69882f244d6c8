"""The odds on their own page, with and without scripts, and in game mode with no signal."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.test_game_mode import button, fell, log_in, model, open_game

GAME = """
import json

from league import jobs
from tests.league.club import Club
from tests.league.fixtures.games import game_of

ORKS = b'''
ruleset: world-in-arms
faction: Orks
members:
  - {unit: Nob, name: Gorbad, equipment: [Slugga, Sword, Lucky Charm]}
  - {unit: Ork Boy, name: Ladz, count: 3, equipment: [Shoota]}
  - {unit: Ogryn Bodyguard, name: Nork}
'''
with jobs.run_here():
    club = Club()
    game = game_of(club, club.join("ann"), club.join("bob", ORKS), scenario="search-and-destroy")
    print(json.dumps({"url": game.get_absolute_url()}))
"""
# What a player sees of the picks and of the answer.
SHOWN = """(root) => [...root.querySelectorAll("select, label.check, tr, li, .notice")]
  .filter((part) => part.checkVisibility())
  .map((part) => (part.options ? [...part.options].map((o) => o.text + o.selected).join() : part.innerText.trim()))"""


@pytest.fixture(scope="module")
def game(server):
    return json.loads(server.run("shell", "--no-imports", "-c", GAME).stdout)


def test_the_page_works_without_scripts(new_page, game):
    page = new_page(java_script_enabled=False)
    page.goto(game["url"])
    page.get_by_role("link", name="Odds of an attack").click()
    page.get_by_label("Attacker").select_option(label="Riflemen")
    page.get_by_label("In cover").check()
    button(page, "Show the odds").click()

    expect(page.get_by_role("row", name="Miss")).to_contain_text("44.4% 4/9")
    expect(page.get_by_text("Not counted for the target: Lucky Charm")).to_be_visible()


def test_a_change_brings_the_answer(page, game):
    log_in(page, "ann")
    page.goto(game["url"] + "odds/")
    # Each answer replaces the form, so the next change must wait for it.
    page.evaluate("document.addEventListener('htmx:afterSettle', () => (document.body.dataset.settled = ''))")
    page.get_by_label("Attacker").select_option(label="Riflemen")
    page.locator("body[data-settled]").wait_for()
    page.get_by_label("Range").select_option(label='12" to 24"')

    expect(page.get_by_text("1 die: hits on 5+")).to_be_visible()


def test_game_mode_gives_the_servers_answers_with_no_signal(new_page, game, console_errors):
    phone, online, random = new_page(), new_page(), Random(6)
    open_game(phone, "ann", game)
    phone.context.set_offline(True)
    phone.reload()
    button(phone, "Odds").click()
    odds, answers = phone.locator("#odds"), set()

    for _ in range(16):
        for select in odds.locator("select").all():
            if select.is_visible():
                select.select_option(index=random.randrange(select.locator("option").count()))
        for box in odds.locator("input:visible").all():
            box.set_checked(random.random() < 0.25)
        picks = odds.locator("form").evaluate("(form) => new URLSearchParams(new FormData(form)).toString()")
        online.goto(f"{game['url']}odds/?{picks}")
        assert odds.evaluate(SHOWN) == online.locator("#odds").evaluate(SHOWN)
        answers.add(odds.locator("section").inner_text())

    assert len(answers) > 10
    console_errors[:] = [error for error in console_errors if "net::ERR_" not in error]


def test_game_modes_odds_follow_the_taps(page, game):
    open_game(page, "ann", game)
    fell(page, "Bob's Own", "Gorbad", by="Halden")
    button(model(page, "Bob's Own", "Ladz 2"), "Stunned").click()
    button(model(page, "Bob's Own", "Nork"), "Wound 1 lost").click()
    button(page, "Odds").click()
    target, stunned = page.get_by_label("Target", exact=True), page.get_by_label("Target stunned")

    expect(target.locator("option")).to_have_text(["Ladz", "Ladz 2 (stunned)", "Nork (wounded)"])
    target.select_option(label="Nork (wounded)")
    expect(page.get_by_label("Wounds left").locator(":checked")).to_have_text("2")

    page.get_by_label("Weapon", exact=True).select_option(index=page.locator("#odds-weapon option").count() - 1)
    target.select_option(label="Ladz 2 (stunned)")
    expect(page.get_by_role("row", name="Out of action")).to_contain_text("100%")
    stunned.uncheck()
    expect(page.get_by_role("row", name="Out of action")).not_to_contain_text("100%")
    stunned.check()
    target.select_option(label="Ladz")
    expect(stunned).not_to_be_checked()
