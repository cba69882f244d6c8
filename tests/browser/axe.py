"""Runs axe-core on what a page shows."""

from axe_playwright_python.base import AXE_SCRIPT

EVERY_RULE = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
CONTRAST = ["color-contrast", "link-in-text-block"]
UNFOLD = """() => {
  for (const details of document.querySelectorAll("details")) Object.assign(details, { name: "", open: true });
}"""
# To axe, a button that happens to be half scrolled under a bar is too small. keyboard.py checks what the bars hide.
UNSTICK = """() => {
  for (const element of document.querySelectorAll("body *")) {
    if (getComputedStyle(element).position === "sticky") element.style.position = "static";
  }
}"""
RUN = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false, iframes: false });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ impact, html, failureSummary }) =>
    [impact, id, html.slice(0, 200), failureSummary]));
}"""


def violations_in(page):
    """Give each one's impact, rule, element and reason: by every rule in light, and by those of colour in dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    page.evaluate(UNSTICK)
    page.emulate_media(color_scheme="dark")
    in_dark = page.evaluate(RUN, CONTRAST)
    page.emulate_media(color_scheme="light")
    return page.evaluate(RUN, EVERY_RULE) + in_dark
