"""`request.path|section` names the link in the masthead that a page belongs under."""

from django.template import Library

register = Library()

# By the first part of the path.
SECTIONS = {
    **dict.fromkeys(("campaigns", "fixtures", "battles", "entries", "nights"), "campaigns"),
    **dict.fromkeys(("squads", "army-lists"), "squads"),
    "library": "rules",
    "accounts": "account",
}
PAGES = {"/": "home", "/notices/": "notices"}


@register.filter
def section(path: str) -> str:
    return PAGES.get(path) or SECTIONS.get(path[1:].partition("/")[0], "")
