"""Examples for the schema. The tests hold each to its type."""

from http import HTTPStatus

import msgspec
from drf_spectacular.utils import OpenApiExample
from msgspec import Struct


def example(title: str, /, **body: object) -> OpenApiExample:
    """An example of a body."""
    return OpenApiExample(title, body, request_only=True)


def sample(name: str, result: Struct, status: int = HTTPStatus.OK) -> OpenApiExample:
    """An example of an answer."""
    value = msgspec.json.decode(msgspec.json.encode(result))
    return OpenApiExample(name, value, response_only=True, status_codes=[int(status)])
