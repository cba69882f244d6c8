"""Compresses what a browser loads. Django pads each answer by a random amount, against BREACH."""

from http import HTTPStatus

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware

# Not JSON: compressing would make the API's ETags weak, and If-Match is meant for strong ones.
COMPRESSED = ("text/html", "text/css", "text/javascript", "image/svg+xml")


class CompressionMiddleware(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        is_whole = request.method != "HEAD" and response.status_code != HTTPStatus.PARTIAL_CONTENT
        if is_whole and response.get("Content-Type", "").startswith(COMPRESSED):
            return super().process_response(request, response)
        return response
