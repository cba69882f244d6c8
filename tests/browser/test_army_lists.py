"""A list written on a phone, with JavaScript off."""

from playwright.sync_api import expect

from tests.browser.test_story import button, link, sign_up


def fill_unit(page, name, points, slot, *traits):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Points", exact=True).fill(str(points))
    page.get_by_role("radio", name=slot).check()
    for trait in traits:
        page.get_by_role("checkbox", name=trait).check()


def test_a_player_writes_a_list_and_mends_it(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/")
    link(page, "Sign up").click()
    sign_up(page, "ann")
    for name in ("Squads", "My army lists", "New list"):
        link(page, name).click()
    page.get_by_label("Name", exact=True).fill("Steel Fist")
    page.get_by_label("On Your Tabletop").check()
    button(page, "Start the list").click()
    button(page, "Add its first unit").click()
    fill_unit(page, "Tanks", 300, "Spearhead Squadron", "Tank")
    button(page, "Save, add another").click()
    fill_unit(page, "Barge", 135, "Heavy Support", "Tank", "Iron Warlord", "Stealth")
    page.get_by_text("Armour values").click()
    for facing, value in (("Front", "13"), ("Side", "13"), ("Rear", "11")):
        page.get_by_label(facing, exact=True).fill(value)
    button(page, "Save").click()
    expect(page.locator("main .notice.error")).to_contain_text("2 or more models")

    link(page, "Tanks").click()
    page.get_by_label("Models", exact=True).fill("2")
    button(page, "Save").click()

    expect(page.locator(".figures")).to_contain_text("455")
    expect(page.locator(".figures")).to_contain_text("Legal")

    link(page, "Barge").click()
    page.get_by_label("Points", exact=True).fill("140")
    page.keyboard.press("Enter")
    expect(page.locator(".figures")).to_contain_text("460")
    link(page, "Barge").click()
    button(page, "Remove").click()
    expect(page.locator(".figures")).to_contain_text("300")
