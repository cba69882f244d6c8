"""The API's try-it page, under the Content-Security-Policy."""

from playwright.sync_api import expect

PATIENCE = 90_000


def test_a_visitor_validates_the_example_squad_with_nothing_loaded_from_elsewhere(server, page):
    # The server writes the whole schema, and Swagger UI then resolves it, before anything can be tried.
    page.set_default_timeout(PATIENCE)
    requested = []
    page.on("request", lambda request: requested.append(request.url))

    page.goto("/api/v1/docs/")
    page.get_by_text("Price and check a squad").click()
    page.get_by_role("button", name="Execute").click()

    expect(page.locator(".live-responses-table")).to_contain_text('"legal": true', timeout=PATIENCE)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert all(url.startswith(server.url) for url in requested)
