import sqlite3
import sys
from http import HTTPStatus

from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

SECONDS_BEFORE_RETRY = 2


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django refuses too large a form before any view can name the limit."""
    if isinstance(exception, RequestDataTooBig):
        return HttpResponse(render_to_string("413.html"), status=HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    return defaults.bad_request(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles the exception, whether a view or a middleware raised it."""
    if _is_database_unavailable(sys.exception()):
        headers = {"Retry-After": str(SECONDS_BEFORE_RETRY)}
        return HttpResponse(render_to_string("503.html"), status=HTTPStatus.SERVICE_UNAVAILABLE, headers=headers)
    return defaults.server_error(request)


def _is_database_unavailable(error: BaseException | None) -> bool:
    if not isinstance(error, OperationalError | InterfaceError):
        return False
    if isinstance(error.__cause__, sqlite3.OperationalError):
        # SQLite gives bad SQL the same class. The low byte of its code is the kind of error.
        return error.__cause__.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return True
