"""ETags: a read that has not changed is a 304, and a write to what has changed is a 412."""

import copy
import re
from collections.abc import Callable
from http import HTTPStatus

from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.http.response import HttpResponseBase
from django.urls import ResolverMatch, is_valid_path
from django.utils.cache import get_conditional_response, patch_cache_control, patch_vary_headers, set_response_etag
from django.utils.http import parse_etags

from league.api.authentication import caller_of, is_write
from league.api.problems import problem_response
from league.api.turns import take_turn

CHANGED = "It has changed since you read it, so nothing was done. Read it again, and send its new ETag."
# A proxy that compresses an answer marks its ETag, though it stands for the same state: nginx as weak, Caddy by name.
PROXY_MARKS = re.compile(r'^W/|-(?:br|gzip|zstd)(?="$)')


class ETagMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.path_info.startswith("/api/") and request.method in ("GET", "HEAD"):
            return _tagged(request, self.get_response(request))
        if "If-Match" in request.headers and is_write(request):
            with transaction.atomic():
                response = _failed_precondition(request) or self.get_response(request)
                if response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR:
                    transaction.set_rollback(True)
                return response
        return self.get_response(request)


def _tagged(request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
    if response.status_code != HTTPStatus.OK or not isinstance(response, HttpResponse):
        return response
    patch_vary_headers(response, ["Authorization"])
    if "Cache-Control" not in response:
        patch_cache_control(response, private=True, no_cache=True)
    return get_conditional_response(request, etag=_etag_of(response), response=response) or response


def _etag_of(response: HttpResponse) -> str | None:
    if "ETag" not in response:
        set_response_etag(response)
    return response.get("ETag")


def _failed_precondition(request: HttpRequest) -> HttpResponse | None:
    """Read what is to be changed, as the caller, and compare. Return the answer if the write may not go ahead."""
    path, route = _subject_of(request.path_info)
    if user := caller_of(request):
        take_turn(path, user)
    reading = copy.copy(request)
    reading.method, reading.resolver_match, reading.GET = "GET", route, QueryDict()
    reading.path, reading.path_info = request.path.removesuffix(request.path_info) + path, path
    reading.META = request.META | {"REQUEST_METHOD": "GET", "QUERY_STRING": ""}
    current: HttpResponse = route.func(reading, *route.args, **route.kwargs)
    if hasattr(current, "render"):
        current.render()
    if current.status_code >= HTTPStatus.BAD_REQUEST:
        return current
    wanted = {PROXY_MARKS.sub("", etag) for etag in parse_etags(request.headers["If-Match"])}
    if wanted & {"*", _etag_of(current)}:
        return None
    return problem_response(HTTPStatus.PRECONDITION_FAILED, "precondition-failed", CHANGED)


def _subject_of(path: str) -> tuple[str, ResolverMatch]:
    """Return the nearest address that can be read: for squads/7/commands/, it is squads/7/. The root always can."""
    while True:
        route = is_valid_path(path)
        if route and hasattr(getattr(route.func, "cls", None), "get"):
            return path, route
        path = path.rstrip("/").rpartition("/")[0] + "/"
