"""Where an article is read."""

from functools import lru_cache

from django.urls import reverse


@lru_cache(maxsize=4096)
def key_url(key: str) -> str:
    """Return the page of the article whose key is `book/id`."""
    return reverse("library-article", args=key.split("/"))
