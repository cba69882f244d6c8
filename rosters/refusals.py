"""How a refusal is answered over HTTP, by pages and the API alike."""

from http import HTTPStatus

from rules.engine.problems import Refused


def status_of(refusal: Refused) -> int:
    return HTTPStatus.CONFLICT if refusal.is_stale else HTTPStatus.UNPROCESSABLE_ENTITY
