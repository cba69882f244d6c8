"""Every error under /api/, as problem details (RFC 9457)."""

import json
from collections.abc import Callable, Iterable, Iterator
from http import HTTPStatus
from typing import Annotated, Any

import msgspec
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from msgspec import Meta, Struct
from rest_framework.exceptions import APIException

from rosters.refusals import status_of
from rules.engine.problems import Problem, Refused
from rules.files.documents import UnreadableFile

MEDIA_TYPE = "application/problem+json"
# The same words whether it is missing or private, so that they give nothing away.
NOT_FOUND = "There is nothing at this address that you may see."


class RuleProblem(Struct):
    """A broken rule. The message gives the rule and the figures."""

    code: str
    member: str | None
    message: str


class MeasuredProblem(RuleProblem):
    """A broken rule, with its figures for programs."""

    subject: Annotated[str, Meta(description="Which limit, where a code has several: a role or an item, say.")]
    excess: Annotated[float, Meta(description="How far past the limit or short of it. 1 if the rule has no measure.")]
    shortfall: Annotated[bool, Meta(description="Whether there is too little, and not too much.")]


class ProblemDetails(Struct):
    """Why a request failed (RFC 9457)."""

    type: str
    title: str
    status: int
    code: Annotated[str, Meta(description="For programs to tell one cause from another.")]
    detail: str
    problems: Annotated[list[MeasuredProblem], Meta(description="Empty unless the game's rules refused the request.")]


def rule_problems(problems: Iterable[Problem]) -> list[RuleProblem]:
    return [RuleProblem(problem.code, problem.member, problem.message) for problem in problems]


def problem_response(status: int, code: str, detail: str, problems: Iterable[Problem] = ()) -> HttpResponse:
    broken = [MeasuredProblem(p.code, p.member, p.message, p.subject, p.excess, p.shortfall) for p in problems]
    details = ProblemDetails("about:blank", HTTPStatus(status).phrase, int(status), code, detail, broken)
    # Escaped to ASCII, since a message may quote half a surrogate pair, which UTF-8 cannot hold.
    return HttpResponse(json.dumps(msgspec.to_builtins(details)), content_type=MEDIA_TYPE, status=status)


def handle_exception(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    """Answer for what a view raised. Anything unforeseen goes on to Django, which logs it."""
    match error:
        case Refused():
            return problem_response(status_of(error), "refused", str(error), error.problems)
        case UnreadableFile():
            return problem_response(HTTPStatus.BAD_REQUEST, "unreadable", str(error))
        case Http404():
            return problem_response(HTTPStatus.NOT_FOUND, "not-found", NOT_FOUND)
        case PermissionDenied():
            return problem_response(HTTPStatus.FORBIDDEN, "permission-denied", str(error) or "You may not do that.")
        case APIException():
            code = error.default_code.replace("_", "-")
            response = problem_response(error.status_code, code, " ".join(_sentences(error.detail)))
            if challenge := getattr(error, "auth_header", None):
                response["WWW-Authenticate"] = challenge
            if wait := getattr(error, "wait", None):
                response["Retry-After"] = str(wait)
            return response
    return None


def _sentences(detail: object) -> Iterator[str]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            # A repeated parameter's faults are filed by number, which tells the caller nothing.
            prefix = "" if isinstance(name, int) else f"{name}: "
            yield from (prefix + sentence for sentence in _sentences(inner))
    elif isinstance(detail, list):
        yield from (sentence for inner in detail for sentence in _sentences(inner))
    else:
        yield str(detail)


class ProblemMiddleware:
    """Recasts what Django itself answers under /api/: an unknown route, a wrong host, a crash, a missing slash."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if not request.path_info.startswith("/api/"):
            return response
        status = HTTPStatus(response.status_code)
        if status == HTTPStatus.MOVED_PERMANENTLY:
            # After a 301, a client sends its POST again as a GET with no body.
            response.status_code = HTTPStatus.PERMANENT_REDIRECT
        if status < HTTPStatus.BAD_REQUEST or response.get("Content-Type") == MEDIA_TYPE:
            return response
        detail = NOT_FOUND if status == HTTPStatus.NOT_FOUND else f"{status.description}."
        problem = problem_response(status, status.name.lower().replace("_", "-"), detail)
        for header in ("Allow", "Retry-After"):
            if header in response:
                problem[header] = response[header]
        return problem
