"""The API's try-it page, under the Content-Security-Policy."""

from playwright.sync_api import expect


def test_a_visitor_validates_the_example_squad_with_nothing_loaded_from_elsewhere(server, page):
    requested = []
    page.on("request", lambda request: requested.append(request.url))

    page.goto("/api/v1/docs/")
    expect(page.get_by_text("Read a campaign's table")).to_be_visible(timeout=20_000)  # The schema is written once.
    page.get_by_label("Routes to do with").select_option("files")
    page.get_by_text("Price and check a squad").click()
    page.get_by_role("button", name="Execute").click()

    expect(page.locator(".live-responses-table")).to_contain_text('"legal": true')
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert all(url.startswith(server.url) for url in requested)
