"""Where a page of house rules belongs, for the tabs above it."""

from django.template import Library

register = Library()

# Each section's own route, and the other routes that draw a page in it.
SECTIONS = {
    "draft-rules": ("preview-rules", "discard-rules", "newer-book", "draft-from-version"),
    "rule-settings": (),
    "edit-catalogue": ("add-entry", "catalogue-entry", "rewrite-entry"),
    "edit-tables": ("edit-table",),
    "upload-pack": (),
}
SECTION_OF = {route: section for section, routes in SECTIONS.items() for route in (section, *routes)}


@register.filter
def editor_section(route: str) -> str:
    """Empty for a route that is not one of the organisers' editors."""
    return SECTION_OF.get(route, "")
