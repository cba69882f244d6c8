"""Reading a request's body, up to the limit of its route."""

from http import HTTPStatus
from typing import NamedTuple

from django.http import HttpRequest
from django.urls import resolve
from rest_framework.exceptions import APIException
from rest_framework.request import Request

from rules.files.documents import MEGABYTE


class BodyLimit(NamedTuple):
    """A view that takes a larger file than usual has one of these as its `body_limit`."""

    subject: str
    size: int

    def __str__(self) -> str:
        return f"{self.size // MEGABYTE} MB"


USUAL_LIMIT = BodyLimit("The body", MEGABYTE)


class TooLarge(APIException):
    status_code = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    default_code = "too-large"


class LengthRequired(APIException):
    status_code = HTTPStatus.LENGTH_REQUIRED
    default_code = "length-required"
    default_detail = "Send the body whole, with a Content-Length, and not in chunks."


def read_body(request: Request) -> bytes:
    """Return the body whatever its Content-Type, since the file reader tells JSON from YAML itself."""
    if request.stream is None:
        if "Transfer-Encoding" in request.headers:
            raise LengthRequired
        return b""
    return _within(_limit_at(request.path_info), request.stream)


def peek_at_body(request: HttpRequest) -> bytes:
    """For middleware: return the body, and leave it for the view."""
    # `request.body` would do this, but under one limit for the whole site, which is less than a results sheet's.
    request._body = _within(_limit_at(request.path_info), request)
    return request.body


def _limit_at(path: str) -> BodyLimit:
    return getattr(getattr(resolve(path).func, "cls", None), "body_limit", USUAL_LIMIT)


def _within(limit: BodyLimit, stream: HttpRequest) -> bytes:
    body = stream.read(limit.size + 1)
    if len(body) > limit.size:
        raise TooLarge(f"{limit.subject} is larger than the limit of {limit}.")
    return body
