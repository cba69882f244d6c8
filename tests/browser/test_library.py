from playwright.sync_api import expect


def test_results_follow_the_typing_and_the_back_button_returns_to_them(page):
    page.goto("/")
    page.get_by_role("navigation", name="Main").get_by_role("link", name="Rules").click()
    box = page.get_by_role("searchbox")

    box.press_sequentially("jumping dwon")
    page.wait_for_url("**/library/?q=jumping*dwon&book=")
    expect(box).to_be_focused()
    page.get_by_label("Book").select_option("on-your-tabletop")
    expect(page.locator("#tally")).to_contain_text("in On Your Tabletop")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    page.get_by_role("link", name="Jumping Down", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Jumping Down")
    page.go_back()

    expect(box).to_have_value("jumping dwon")
    expect(page.locator("#found mark").first).to_have_text("Jumping")
