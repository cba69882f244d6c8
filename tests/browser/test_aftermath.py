"""Captives, table dice and checking the server's dice, with the real worker."""

import json

from playwright.sync_api import expect

from tests.conftest import PASSWORD

SETUP = """
import json
from league import jobs
from tests.league.aftermaths.steps import MARSH_DOWN, aftermath_of, confirm
from tests.league.club import Club

with jobs.run_here():
    club = Club(**{settings!r})
    ann, bob = club.join("ann"), club.join("bob")
    {play}
    print(json.dumps([aftermath_of(battle, entry).get_absolute_url() for entry in (ann, bob)]))
"""
# Browsers withhold it from plain http on a LAN, though not from the loopback address of these tests.
WITHOUT_SUBTLE_CRYPTO = "delete Crypto.prototype.subtle"


def set_up(server, play, **settings):
    """Have Ann and Bob play a `battle`, and give the address of each one's aftermath."""
    script = SETUP.format(play=play, settings=settings)
    return json.loads(server.run("shell", "--no-imports", "-c", script).stdout.splitlines()[-1])


def log_in(page, username, destination):
    page.goto(f"/accounts/login/?next={destination}")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page).to_have_url(destination)
    return page


def type_roll(page, label, *faces):
    roll = page.get_by_role("group", name=label)
    for number, face in enumerate(faces, 1):
        roll.get_by_role("radiogroup", name=f"Die {number}").get_by_role("radio", name=str(face)).check()
    page.get_by_role("button", name="Enter the dice").click()


def test_two_players_haggle_over_a_ransom(server, new_page):
    play = 'battle = club.play(ann, bob, losers=MARSH_DOWN, dice={bob: {"injury/m3": [6, 1]}})'
    anns, bobs = set_up(server, play)
    ann, bob = log_in(new_page(), "ann", anns), log_in(new_page(), "bob", bobs)

    ann.get_by_role("link", name="Terms for Marsh").click()
    ann.get_by_role("radio", name="Ransom").check()
    ann.get_by_label("Amount", exact=True).fill("80")
    ann.get_by_role("button", name="Offer these terms").click()
    expect(ann.get_by_text("Waiting for bob to accept.")).to_be_visible()

    bob.get_by_role("link", name="Terms for Marsh").click()
    expect(bob.get_by_text("80cr", exact=True)).to_be_visible()
    bob.get_by_text("Make a counter-offer").click()
    bob.get_by_role("radio", name="Ransom").check()
    bob.get_by_label("Amount", exact=True).fill("50")
    bob.get_by_role("button", name="Offer these terms").click()
    expect(bob.get_by_text("Waiting for ann to accept.")).to_be_visible()

    ann.get_by_role("button", name="Accept these terms").click()
    expect(ann.get_by_text("Marsh was ransomed for 50cr, and is back with the squad.")).to_be_visible()


def test_table_dice_are_typed_without_a_page_load_and_countersigned(server, new_page):
    anns, _ = set_up(server, "battle = club.play(ann, bob, winners=MARSH_DOWN, finish=False)", table_dice=True)
    ann, bob = log_in(new_page(), "ann", anns), log_in(new_page(), "bob", anns)
    ann.evaluate("window.samePage = true")

    type_roll(ann, "Injury for Marsh", 2, 2)
    type_roll(ann, "Exploration", 3, 5)
    type_roll(ann, "Veterans for hire", 1, 6)
    ann.get_by_role("button", name="Sell all 2 shards for 110cr").click()
    expect(ann.get_by_role("link", name="Hire and trade")).to_be_visible()
    ann.get_by_role("button", name="Undo").click()
    expect(ann.get_by_role("button", name="Sell all 2 shards for 110cr")).to_be_in_viewport()
    assert ann.evaluate("[window.samePage, document.documentElement.scrollWidth]") == [True, 360]

    bob.get_by_role("button", name="Countersign 6 dice").click()
    expect(bob.get_by_text("by ann, countersigned by bob")).to_have_count(3)


def test_table_dice_need_no_javascript(server, new_page):
    anns, _ = set_up(server, "battle = club.play(ann, bob, finish=False)", table_dice=True)
    page = log_in(new_page(java_script_enabled=False), "ann", anns)

    type_roll(page, "Exploration", 1, 3, 5)

    expect(page.get_by_text("3 typed dice wait")).to_be_visible()


def test_verify_recomputes_the_dice_and_notices_a_false_one(server, page):
    play = 'battle = confirm(club.report(ann, bob), bob, nonce="c0ffee" * 10); club.run_jobs(); club.play(ann, bob)'
    anns, _ = set_up(server, play)
    page.add_init_script(WITHOUT_SUBTLE_CRYPTO)
    page.goto(anns)
    page.get_by_role("link", name="Dice log").click()
    verify, verdict = page.get_by_role("button", name="Verify"), page.locator("#verdict")

    verify.click()
    expect(verdict).to_have_text("9 dice verified.")

    page.locator(".die").first.evaluate("die => die.dataset.face = die.dataset.face % 6 + 1")
    verify.click()
    expect(verdict).to_have_text("1 die did not match. 8 dice verified.")

    page.locator("[data-secret]").last.evaluate("seed => seed.dataset.secret += '0'")
    verify.click()
    expect(verdict).to_contain_text("A secret does not match its commitment.")

    page.get_by_role("link", name="All dice of Ann's Own").click()
    verify.click()
    expect(verdict).to_contain_text("must wait until the secret is revealed")
