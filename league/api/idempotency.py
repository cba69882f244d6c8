"""Idempotency-Key: a write that is sent twice is done once, and answered twice."""

import hashlib
import re
from collections.abc import Callable
from datetime import timedelta
from http import HTTPStatus

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from league.accounts.tokens.models import KeptAnswer
from league.api.authentication import caller_of, is_write
from league.api.bodies import TooLarge, peek_at_body
from league.api.problems import problem_response

KEPT_FOR = timedelta(hours=24)
KEY_PATTERN = r"^[ -~]{1,255}$"
KEPT_HEADERS = ("Content-Type", "Location")
# These turned the request away unheard, so it may be sent again with its key.
UNHEARD = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.LENGTH_REQUIRED, HTTPStatus.TOO_MANY_REQUESTS)


class IdempotencyMiddleware:
    """The key, the write and the answer are stored in one transaction, so a crash keeps all or none."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        key = request.headers.get("Idempotency-Key")
        if key is None or not is_write(request) or not (user := caller_of(request)):
            return self.get_response(request)
        if not re.fullmatch(KEY_PATTERN, key):
            detail = "An Idempotency-Key is from 1 to 255 printable ASCII characters."
            return problem_response(HTTPStatus.BAD_REQUEST, "invalid", detail)
        # Each token has keys of its own, so that a narrow one cannot replay what a wider one was told.
        name = _digest(f"{user.pk} {user.token.pk if user.token else 'session'} {key}".encode())
        try:
            sent = _digest(f"{request.method} {request.get_full_path()}\n".encode() + peek_at_body(request))
        except TooLarge as error:
            return problem_response(error.status_code, error.default_code, str(error))
        KeptAnswer.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
        with transaction.atomic():
            # A twin that is still at work holds this row, so this waits, and then finds its answer.
            kept, is_first = KeptAnswer.objects.get_or_create(key=name, defaults={"user": user, "request": sent})
            return self._answer_and_keep(request, kept) if is_first else _replay(kept, sent)

    def _answer_and_keep(self, request: HttpRequest, kept: KeptAnswer) -> HttpResponse:
        response = self.get_response(request)
        if response.status_code in UNHEARD or response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR:
            transaction.set_rollback(True)
        else:
            kept.status, kept.content = response.status_code, response.content
            kept.headers = {name: response[name] for name in KEPT_HEADERS if name in response}
            kept.save()
        return response


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _replay(kept: KeptAnswer, sent: str) -> HttpResponse:
    if kept.request != sent:
        detail = "That Idempotency-Key came before with another body or address. Use a new key for a new request."
        return problem_response(HTTPStatus.UNPROCESSABLE_ENTITY, "idempotency-key-reused", detail)
    return HttpResponse(bytes(kept.content), status=kept.status, headers=kept.headers | {"Idempotent-Replayed": "true"})
