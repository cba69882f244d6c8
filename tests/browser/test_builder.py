"""The builder and the trading post, on a phone."""

from playwright.sync_api import expect

from tests.conftest import PASSWORD

AFTER_A_GAME = """
from league import jobs
from tests.league.club import Club

with jobs.run_here():
    club = Club()
    ann = club.join("ann")
    club.play(ann, club.join("bob"))
    club.load_dice(ann, {"rarity/m1": [3, 3]}, now=True)
    print(ann.squad_id, club.squad(ann).funds)
"""


def sign_up(page, username):
    page.goto("/accounts/signup/?next=/squads/new/")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    page.get_by_label("Imperial Guard").check()
    page.get_by_role("button", name="Start building").click()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def hire(page, label):
    page.locator("#hire").click()
    button(page, f"Hire {label}").click()


def test_a_squad_of_eight_is_founded_in_thirteen_taps_and_no_reload(page):
    sign_up(page, "cass")
    page.wait_for_url("**/edit/")
    page.wait_for_load_state()
    page.evaluate("window.taps = 0; document.addEventListener('click', () => window.taps++)")

    button(page, "Hire Junior Officer 65cr").click()
    button(page, "Buy Bolter 35cr").click()
    hire(page, "Guardsmen 35cr")
    for _ in range(4):
        button(page, "One model more").click()
    button(page, "Buy Lasgun 75cr").click()
    hire(page, "Veteran 45cr")
    button(page, "Buy Shotgun 15cr").click()
    button(page, "Duplicate 60cr").click()

    expect(page.locator("#models")).to_have_text("8")
    expect(page.locator("#funds")).to_have_text(str(700 - 100 - 5 * 50 - 2 * 60))
    expect(page.get_by_text("The squad is legal.")).to_be_in_viewport()
    assert page.evaluate("window.taps") == 13
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_taps_on_a_slow_connection_all_count_and_a_double_click_counts_once(page):
    sign_up(page, "dara")
    button(page, "Hire Junior Officer 65cr").click()
    page.locator("summary", has_text="Close Combat").first.click()
    held = []
    page.route("**/edit/*", lambda route: held.append(route), times=1)

    button(page, "Buy Axe 5cr").click()
    button(page, "Buy Axe 5cr").click()
    page.locator("summary", has_text="Pistol").first.click()
    button(page, "Buy Laspistol 10cr").click()
    held[0].continue_()
    expect(page.locator("#funds")).to_have_text("620")

    button(page, "Remove Axe +5cr").click()
    button(page, "Remove Laspistol +10cr").click()
    expect(page.locator("#funds")).to_have_text("635")
    axe = button(page, "Buy Axe 5cr")
    axe.scroll_into_view_if_needed()
    axe.hover()
    place = axe.bounding_box()["y"]
    axe.dblclick(delay=150)
    expect(page.locator("#funds")).to_have_text("630")
    expect(axe).to_be_focused()
    assert abs(axe.bounding_box()["y"] - place) <= 1

    page.get_by_role("button", name="Undo Bought Axe").click()
    expect(page.locator("#funds")).to_have_text("635")


def test_a_shelf_that_is_opened_after_a_purchase_fills_itself_and_keeps_its_place(page):
    sign_up(page, "finn")
    button(page, "Hire Junior Officer 65cr").click()
    button(page, "Buy Lasgun 15cr").click()
    expect(page.locator("#funds")).to_have_text("620")
    expect(page.get_by_role("button", name="Buy Axe 5cr", include_hidden=True)).to_have_count(0)
    shelf = page.locator("summary", has_text="Close Combat").first
    shelf.hover()
    place = shelf.bounding_box()["y"]

    shelf.click()

    expect(button(page, "Buy Axe 5cr")).to_be_visible()
    expect(shelf).to_be_focused()
    assert abs(shelf.bounding_box()["y"] - place) <= 1


def test_the_builder_works_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    sign_up(page, "eli")

    button(page, "Hire Junior Officer 65cr").click()
    button(page, "Buy Lasgun 15cr").click()

    expect(page.locator("#funds")).to_have_text("620")


def test_a_hero_finds_a_rare_item_and_buys_it(server, page):
    squad, funds = server.run("shell", "-v0", "-c", AFTER_A_GAME).stdout.split()
    page.goto(f"/squads/{squad}/edit/")
    page.get_by_label("Username").fill("ann")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()

    page.get_by_role("link", name="Marsh").click()
    button(page, "Sell Lasgun +7cr").click()
    page.get_by_role("link", name="Rare items").click()
    page.get_by_label("Rare item", exact=True).select_option(label="Sniper Rifle, 50cr, Rare 6")
    button(page, "Roll the search").click()
    expect(page.locator(".dock")).to_contain_text("6 against Rare 6: found.")
    expect(page.locator(".dock").get_by_role("img", name="3")).to_have_count(2)
    button(page, "Buy for Marsh 50cr").click()

    expect(page.locator("#funds")).to_have_text(str(int(funds) + 7 - 50))
    page.get_by_role("link", name="Done").click()
    expect(page.get_by_role("article").filter(has_text="Marsh")).to_contain_text("Sniper Rifle")
