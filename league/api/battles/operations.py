"""How this package's routes describe themselves in the schema."""

from collections.abc import Callable, Sequence
from http import HTTPStatus
from typing import Any, TypeVar

from drf_spectacular.utils import OpenApiExample, extend_schema
from msgspec import Struct

from league.api.base import sample

F = TypeVar("F", bound=Callable[..., Any])


def operation(
    tag: str,
    name: str,
    summary: str,
    gives: Any,
    *,
    status: int = HTTPStatus.OK,
    takes: type | None = None,
    example: object = None,
    example_answer: Struct | None = None,
    parameters: Sequence[Any] = (),
) -> Callable[[F], F]:
    examples = [OpenApiExample(summary, example, request_only=True)] if takes else []
    if example_answer:
        examples.append(sample(summary, example_answer, status))
    return extend_schema(
        operation_id=name,
        summary=summary,
        tags=[tag],
        parameters=parameters,
        request={"application/json": takes} if takes else None,
        responses={int(status): gives},
        examples=examples,
    )
