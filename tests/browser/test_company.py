"""A company's first campaign on a phone: founding, a battle, a lost arm, surgery and a growing base."""

import re

from playwright.sync_api import expect

from tests.browser.test_aftermath import log_in
from tests.browser.test_story import button, enter, finish_aftermath, link, sign_up

COMPANY = "Third Company"
OPEN_THE_CAMPAIGN = """
from league import jobs
from tests.league.club import Club

with jobs.run_here():
    club = Club(ruleset="company-campaign", name="Winter League")
    club.join("bob")
    print(club.campaign.invite_token)
"""
# 16 loses an arm. In surgery a 5 fits an implant, and a 6 makes that a Power arm.
LOAD_THE_DICE = """
from league.campaigns.models import Entry
from league.campaigns.overrides import override_squad
from rules.engine.commands import Override

entry = Entry.objects.get(player__username="ann")
for purpose, faces in {"injury/m2": [1, 6], "surgery/m2/loss-of-arm": [5, 6]}.items():
    for index, face in enumerate(faces):
        entry.squad.dice.create(period=entry.squad.next_seed_id, purpose=purpose, index=index, face=face)
override_squad(entry=entry, command=Override("funds", "40", "A gift"), by=entry.campaign.organisers.get())
"""


def shell(server, script):
    return server.run("shell", "--no-imports", "-c", script).stdout.strip()


def funds(page):
    return int(page.locator("#funds").inner_text())


def fits_the_phone(page):
    return page.evaluate("document.documentElement.scrollWidth") == 360


def found_company(page, invite):
    page.goto(f"/join/{invite}/")
    link(page, "Sign up to join").click()
    sign_up(page, "ann")
    page.get_by_role("radio", name=re.compile("^Space Marines")).check()
    page.get_by_role("textbox", name="name").fill(COMPANY)
    button(page, "Start building").click()
    expect(page.locator("#funds")).to_have_text("50")
    button(page, "Hire Scout 5 REQ").click()
    page.locator("#name-m2").fill("Brand")
    button(page, "Rename").click()
    expect(page.locator("#tab-m2")).to_contain_text("Brand")
    for unit, left in (("Scout 5 REQ", "40"), ("Scout 5 REQ", "35"), ("Rhino 20 REQ", "15")):
        page.locator("#hire").click()
        button(page, f"Hire {unit}").click()
        expect(page.locator("#funds")).to_have_text(left)
    page.locator("#tab-squad").click()
    page.get_by_label("Chapter tactic", exact=True).fill("Sons of the Ash")
    button(page, "Save this Chapter tactic").click()
    expect(page.get_by_text("The company is legal.")).to_be_in_viewport()
    assert fits_the_phone(page)


def report_a_costly_win(page):
    link(page, "Report a game").click()
    page.get_by_label(f"{COMPANY} won").check()
    brand = page.get_by_role("region", name=COMPANY).get_by_role("group", name="Brand", exact=True)
    brand.get_by_role("checkbox", name=re.compile("casualty", re.IGNORECASE)).check()
    button(page, "Submit report").click()
    expect(page.get_by_text("Waiting for bob to confirm.")).to_be_visible()


def build(page, name, price):
    page.get_by_role("link", name=re.compile("^Base")).click()
    before = funds(page)
    button(page, f"Build {name} {price} REQ").click()
    expect(page.get_by_role("listitem").filter(has_text=re.compile(f"{name} ready"))).to_be_visible()
    assert (funds(page), fits_the_phone(page)) == (before - price, True)
    link(page, "Hire and equip").click()


def operate_on_brand(page):
    page.locator("#tab-m2").click()
    page.get_by_text("Surgery for Loss of arm…").click()
    expect(page.get_by_text("Brand has a 1 in 6 chance of dying")).to_be_visible()
    assert fits_the_phone(page)
    button(page, "Roll for surgery on Brand").click()
    expect(page.locator(".dock .die")).to_have_count(2)
    expect(page.locator(".dock")).to_contain_text("Miracle of Technomancy")


def test_a_company_goes_from_its_founding_to_surgery_and_a_new_building(server, new_page):
    ann = new_page()
    found_company(ann, shell(server, OPEN_THE_CAMPAIGN))
    enter(ann, COMPANY)
    shell(server, LOAD_THE_DICE)

    report_a_costly_win(ann)
    bob = log_in(new_page(), "bob", "/")
    link(bob, "Check it").click()
    button(bob, "Confirm").click()
    finish_aftermath(ann)
    expect(ann.get_by_text("loss of arm").first).to_be_visible()

    link(ann, "Hire and equip").click()
    build(ann, "Apothecary", 30)
    operate_on_brand(ann)
    build(ann, "Manufactorum", 33)

    link(ann, "Done").click()
    brand = ann.get_by_role("article").filter(has_text="Brand")
    expect(brand).to_contain_text("Power arm")
    expect(brand).not_to_contain_text("Loss of arm")
    expect(ann.get_by_role("row", name="Buildings 2")).to_be_visible()
    assert fits_the_phone(ann)
