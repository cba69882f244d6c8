"""Keeping typed text from turning round the words that follow it."""

import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

# Embeddings, overrides and isolates, which act until they are closed. Arabic and Hebrew read properly without them.
OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")
_IN_UTF_8 = re.compile(b"\xe2(?:\x80[\xaa-\xae]|\x81[\xa6-\xa9])")


def without_overrides(text: str) -> str:
    """For whatever a person will read. Data for programs keeps every character."""
    return OVERRIDES.sub("", text)


class DirectionMiddleware:
    """Takes them out of every page, so that no template has to."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if isinstance(response, HttpResponse) and response.get("Content-Type", "").startswith("text/html"):
            response.content = _IN_UTF_8.sub(b"", response.content)
        return response
