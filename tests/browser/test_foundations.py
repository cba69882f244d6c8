"""The frame that every page shares, in a real browser."""

from playwright.sync_api import expect

from tests.conftest import PASSWORD

ADD_BUTTON = """path => {
    const button = Object.assign(document.createElement("button"), {textContent: "Probe"});
    button.setAttribute("hx-post", path);
    document.querySelector("main").append(button);
    htmx.process(button);
}"""


def test_a_player_signs_up_forgets_the_password_and_gets_a_link_from_the_host(server, new_page):
    page = new_page()
    page.goto("/accounts/login/?next=/accounts/")
    page.get_by_role("link", name="Sign up").click()
    page.get_by_label("Username").fill("Voltavius")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page.get_by_role("heading", name="Your account")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page = new_page(java_script_enabled=False)
    page.goto(server.run("reset_link", "voltavius").stdout.strip() + "?next=/accounts/")
    page.get_by_label("New password", exact=True).fill("another-long-phrase")
    page.get_by_label("New password again").fill("another-long-phrase")
    page.get_by_role("button", name="Save and log in").click()
    expect(page.get_by_text("Logged in as Voltavius.")).to_be_visible()


def test_a_failed_request_shows_a_message_and_a_refusal_is_swapped_in(page, console_errors):
    page.goto("/accounts/login/")
    page.evaluate(ADD_BUTTON, "/probe")
    probe, alert = page.get_by_role("button", name="Probe"), page.get_by_role("alert")

    page.route("**/probe", lambda route: route.abort())
    probe.click()
    expect(alert).to_contain_text("did not answer")

    page.route("**/probe", lambda route: route.fulfill(status=500))
    probe.click()
    expect(alert).to_contain_text("went wrong on the server")
    console_errors.clear()

    page.route("**/probe", lambda route: route.fulfill(status=422, body="Over budget"))
    probe.click()
    expect(page.get_by_text("Over budget")).to_be_visible()
    expect(alert).to_be_hidden()


def test_a_request_from_someone_logged_out_leads_to_the_log_in_page(page):
    page.goto("/accounts/password/reset/")
    page.evaluate(ADD_BUTTON, "/accounts/email/")

    page.get_by_role("button", name="Probe").click()

    expect(page).to_have_url("/accounts/login/?next=/accounts/password/reset/")


def test_inline_script_is_blocked_and_the_tests_notice(page, console_errors):
    page.goto("/accounts/login/")

    with page.expect_console_message():
        page.evaluate("document.head.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))")

    assert page.evaluate("window.ran") is None
    assert "Content Security Policy" in console_errors.pop()
