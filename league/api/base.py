"""What every route that acts has in common: a typed body in, a typed answer out."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce
from http import HTTPStatus
from operator import or_
from typing import Any, Literal, TypeVar

import msgspec
from django.db.models import Model, Q, QuerySet
from msgspec import Struct
from rest_framework.parsers import BaseParser
from rest_framework.permissions import BasePermission, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from league.accounts.models import User
from league.api.bodies import read_body
from league.api.pagination import ChangesQuery, Pages
from league.api.queries import read_query
from league.pages import user_of
from rules.files.documents import MAX_DEPTH, UnreadableFile

Scope = Literal["read", "play", "organise"]
M = TypeVar("M", bound=Model)
T = TypeVar("T")


class Body(Struct, kw_only=True, forbid_unknown_fields=True):
    """The base of what a caller sends."""


class RawParser(BaseParser):
    """Keeps the body as it came. A session's CSRF check parses it first, and would otherwise leave none."""

    media_type = "*/*"

    def parse(self, stream: Any, media_type: str | None = None, parser_context: Any = None) -> dict[str, bytes]:
        return {"raw": read_body(parser_context["request"])}


class ApiView(APIView):
    """Anyone may read what `league.access` shows them. A write needs a login, and a token needs `write_scope`."""

    parser_classes = [RawParser]
    permission_classes: Sequence[type[BasePermission]] = [IsAuthenticatedOrReadOnly]
    write_scope: Scope = "play"
    ordering: Sequence[str] = ("id",)

    @property
    def by(self) -> User:
        return user_of(self.request)

    def raw_body(self) -> bytes:
        return self.request.data.get("raw") or read_body(self.request)

    def body(self, schema: type[T]) -> T:
        """Return the JSON body as `schema`. No body at all counts as an empty object."""
        content = self.raw_body() or b"{}"
        try:
            # Decoding refuses half a surrogate pair by itself.
            _check_storable(msgspec.json.decode(content))
            return msgspec.json.decode(content, type=schema)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise UnreadableFile(str(error)) from None

    def query(self, schema: type[Serializer[Any]]) -> dict[str, Any]:
        return read_query(self.request, schema)

    def changed(self, rows: QuerySet[M], *columns: str) -> QuerySet[M]:
        """If the caller sent `updated_since`, keep the rows that have a time from then on in any of these columns."""
        if since := self.query(ChangesQuery).get("updated_since"):
            return rows.filter(reduce(or_, (Q(**{f"{column}__gte": since}) for column in columns)))
        return rows

    def page(self, rows: QuerySet[M], describe: Callable[[list[M]], Sequence[Struct]]) -> Response:
        """Answer with one page of rows, in `ordering`. They are described together, so that queries stay flat."""
        found, following, previous = Pages(self.request, self.ordering).cut(rows)
        return Response({"next": following, "previous": previous, "results": msgspec.to_builtins(describe(found))})


class DownloadView(APIView):
    """A route that answers with a file, of the one type that its address names."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """A client that asks for that type must not be told that there is only JSON."""
        return super().perform_content_negotiation(request, force=True)


def _check_storable(value: object, depth: int = 1) -> None:
    if isinstance(value, str) and "\0" in value:
        raise UnreadableFile("Text may not contain the character NUL.")
    if isinstance(value, dict | list):
        if depth > MAX_DEPTH:
            raise UnreadableFile(f"The body is nested deeper than the limit of {MAX_DEPTH}.")
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_storable(inner, depth + 1)


@cache
def page_of(row: type[Struct]) -> type[Struct]:
    """Return the type of `ApiView.page`'s answer, for the schema."""
    fields = [("next", str | None), ("previous", str | None), ("results", list[row])]  # type: ignore[valid-type]
    return msgspec.defstruct(f"{row.__name__}Page", fields)


def answer(result: Struct, status: int = HTTPStatus.OK, *, location: str = "") -> Response:
    """`location` is what a 201 made, or what to watch after a 202."""
    return Response(msgspec.to_builtins(result), status, headers={"Location": location} if location else None)


def created(result: Any) -> Response:
    """Answer 201 with something that has a `url`."""
    return answer(result, HTTPStatus.CREATED, location=result.url)


def only_page(rows: Iterable[Struct]) -> Response:
    """Answer with a list that is never long enough to need a second page."""
    return Response({"next": None, "previous": None, "results": msgspec.to_builtins(list(rows))})
