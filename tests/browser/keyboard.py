"""Works a page with no pointer, and checks at each stop that a sighted player could tell where the focus is."""

from playwright.sync_api import expect

MOST_STOPS = 150
FAULT = """() => {
  const focused = document.activeElement, name = focused.outerHTML.slice(0, 150);
  if (focused === document.body) return "The focus is lost.";
  if (focused.tabIndex < 0) return null;
  const hasRing = (element) => element && getComputedStyle(element).outlineStyle !== "none";
  const label = focused.closest("label");
  if (![focused, label, label?.lastElementChild].some(hasRing)) return `No ring on ${name}`;
  const { x, y, width, height } = focused.getClientRects()[0];
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  return (label ?? focused).contains(onTop) ? null : `${onTop?.className ?? "The edge"} hides ${name}`;
}"""
NEXT_KEY = """(wanted) => {
  const focused = document.activeElement;
  if (focused === wanted) return null;
  if (wanted.type === "radio" && focused.name === wanted.name) return "ArrowDown";
  return focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}"""


def check_focus(page):
    assert page.evaluate(FAULT) is None, page.url


def reach(control):
    """Move the focus to it with Tab, and within a group of radio buttons with an arrow."""
    page = control.page
    expect(control).to_be_visible()
    page.wait_for_load_state()
    wanted = control.element_handle()
    for _ in range(MOST_STOPS):
        key = wanted.evaluate(NEXT_KEY)
        if key is None:
            return page.keyboard
        page.keyboard.press(key)
        check_focus(page)
    raise AssertionError(f"The keyboard cannot reach {control}.")


def press(control, key="Enter"):
    reach(control).press(key)


def write(field, text):
    reach(field).insert_text(text)
