"""The main path by keyboard alone, on a screen small enough for the sticky bars to matter."""

import re
from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.keyboard import check_focus, press, reach, write
from tests.browser.test_story import button, link
from tests.conftest import PASSWORD


def sign_up(page, username):
    write(page.get_by_label("Username"), username)
    write(page.get_by_label("Password"), PASSWORD)
    page.keyboard.press("Enter")


def found_campaign(page):
    page.goto("/")
    press(link(page, "Skip to the content"))
    expect(page.get_by_role("main")).to_be_focused()
    press(link(page, "Sign up"))
    sign_up(page, "ann")
    press(link(page, "Found a campaign"))
    write(page.get_by_label("Name", exact=True), "Winter League")
    press(page.get_by_role("radio", name="World in Arms"), "Space")
    press(button(page, "Found the campaign"))
    return page.get_by_label("Invite link").input_value()


def change(page, name, announcement):
    press(button(page, name))
    expect(page.locator("#announcer")).to_contain_text(announcement)
    check_focus(page)


def open_hiring(page):
    press(page.locator("#hire"))
    expect(page.get_by_role("region", name="Hire", exact=True)).to_be_focused()


def join_with_a_squad(page, name):
    press(page.get_by_role("radio", name=re.compile("^Imperial Guard")), "Space")
    write(page.get_by_role("textbox", name="name"), name)
    press(button(page, "Start building"))
    change(page, "Hire Junior Officer 65cr", "Junior Officer")
    change(page, "Buy Bolter 35cr", "Bolter")
    open_hiring(page)
    change(page, "Hire Guardsmen 35cr", "Guardsmen")
    change(page, "One model more", "joined")
    press(button(page, "Enter it now"))
    expect(page.get_by_text(f"{name} has joined")).to_be_focused()


def report_a_win(page):
    press(link(page, "Table"))
    press(link(page, "Report a game"))
    press(page.locator("summary", has_text="Change who played"))
    for outcomes in (0, 1):
        press(page.get_by_role("checkbox", name="Blues"), "Space")
        expect(page.get_by_label("Reds won")).to_have_count(outcomes)
        check_focus(page)
    press(page.get_by_label("Reds won"), "Space")
    press(page.get_by_label("Night Fighting"), "Space")
    kills = page.get_by_role("region", name="Reds").get_by_role("group", name="Kills").first
    press(kills.get_by_role("radio", name="1"), "Space")
    press(button(page, "Submit report"))
    expect(page.get_by_role("alert").filter(has_text="credited with 1 kill")).to_be_focused()
    press(page.get_by_role("region", name="Blues").get_by_role("checkbox", name="Out of action").first, "Space")
    press(button(page, "Submit report"))
    expect(page.get_by_text("Waiting for bob to confirm.")).to_be_visible()


def make_choices(page):
    """Take the first option of whatever the dice ask."""
    settled = page.locator("#aftermath:not([data-answered]):not(:has(.spinner))")
    option = page.locator("button[name=option]:enabled").first
    expect(option).to_be_attached()  # A winner always has a shard to sell.
    while not settled.get_by_role("heading", name="What changed").count():
        if not option.is_visible():
            press(option.locator("xpath=ancestor::details/summary"))
        settled.evaluate("aftermath => aftermath.dataset.answered = ''")
        press(option)
        expect(settled.locator(":focus")).to_have_count(1)


def test_a_campaign_is_founded_joined_and_played_by_keyboard(new_page):
    ann, bob = new_page(), new_page()
    invite = found_campaign(ann)
    ann.goto(invite)
    press(link(ann, "Build a squad"))
    join_with_a_squad(ann, "Reds")
    bob.goto(invite)
    press(link(bob, "Sign up to join"))
    sign_up(bob, "bob")
    join_with_a_squad(bob, "Blues")

    report_a_win(ann)
    press(link(bob, "Home"))
    press(link(bob, "Check it"))
    press(button(bob, "Confirm"))
    expect(bob.locator("#aftermath :focus")).to_have_count(1)
    make_choices(ann)

    press(link(ann, "Hire and trade"))
    open_hiring(ann)
    change(ann, "Hire Veteran 45cr", "Veteran")
    change(ann, "Buy Shotgun 15cr", "Shotgun")


def test_a_part_that_refreshes_itself_keeps_the_focus(page):
    page.goto("/accounts/login/")
    refresh = "html => htmx.ajax('GET', '/probe?html=' + encodeURIComponent(html), {target: '#main'})"
    page.route("**/probe?*", lambda route: route.fulfill(body=unquote(route.request.url.partition("=")[2])))
    page.evaluate(refresh, '<a href="/1">One</a> <a href="/2">Two</a>')
    reach(link(page, "Two"))

    page.evaluate(refresh, '<a href="/0">New</a> <a href="/2">Two</a>')
    expect(link(page, "Two")).to_be_focused()
    page.evaluate(refresh, "All gone")
    expect(page.get_by_role("main")).to_be_focused()
