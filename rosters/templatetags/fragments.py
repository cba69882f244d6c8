"""`{% cached_include "part.html" offer=offer %}` is `{% include ... only %}`, drawn once for each set of values."""

from collections.abc import Hashable
from functools import lru_cache

from django.db.models import Model
from django.template import Library
from django.template.loader import render_to_string

register = Library()


@register.simple_tag
def cached_include(template: str, **values: Hashable) -> str:
    """The template sees its key and nothing else, not even the request, so what it draws cannot go stale."""
    return _drawn(template, **values)


@lru_cache(maxsize=2048, typed=True)
def _drawn(template: str, **values: Hashable) -> str:
    if any(isinstance(value, Model) for value in values.values()):
        raise TypeError("A row equals its own later versions, so it cannot be a key. Pass its values.")
    return render_to_string(template, values)
