"""For the pages of a draft that is being built for a campaign."""

from functools import lru_cache

from django.template import Library
from django.urls import is_valid_path

register = Library()


@register.filter
@lru_cache(maxsize=256)
def is_invitation(destination: str) -> bool:
    """Whether a draft may be posted straight to its destination. Any other page has more to ask, and is only opened."""
    page = is_valid_path(destination)
    return page is not False and page.view_name == "join"
