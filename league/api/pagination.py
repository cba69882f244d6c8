"""Pages that neither repeat nor skip a row when others are added or removed."""

from collections.abc import Sequence
from typing import Any

from django.core.signing import BadSignature, Signer
from django.db.models import Model, Q, QuerySet
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.pagination import BasePagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from league.api.queries import read_query
from league.campaigns.models import MAX_ENTRIES
from league.site.addresses import absolute_url

PAGE_SIZE = 100
# The largest table fits on one page.
MAX_PAGE_SIZE = MAX_ENTRIES


class PageQuery(serializers.Serializer[Any]):
    cursor = serializers.CharField(default="")
    page_size = serializers.IntegerField(min_value=1, max_value=MAX_PAGE_SIZE, default=PAGE_SIZE)


class KeysetPagination(BasePagination):
    """Pages by the view's `ordering`: fields or annotations that are never null, and together are unique.

    A cursor holds them all. DRF's own holds only the first, and counts its way through ties, giving up after 1,000.
    """

    def paginate_queryset(self, queryset: QuerySet[Any, Any], request: Request, view: Any = None) -> list[Any]:
        query = read_query(request, PageQuery)
        cursor, size = query["cursor"], query["page_size"]
        self.url = absolute_url(request.get_full_path(), request)
        self.signer = Signer(salt=f"cursor {request.path}")
        self.ordering: Sequence[str] = view.ordering

        backwards, position = self._read(cursor) if cursor else (False, None)
        ordering = [_reversed(key) for key in self.ordering] if backwards else self.ordering
        if position:
            queryset = queryset.filter(_beyond(ordering, position))
        found = list(queryset.order_by(*ordering)[: size + 1])
        rows = found[:size]

        onward = self._link(backwards, rows[-1]) if len(found) > size else None
        back = self._link(not backwards, rows[0] if rows else None) if position else None
        self.next, self.previous = (back, onward) if backwards else (onward, back)
        return rows[::-1] if backwards else rows

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"next": self.next, "previous": self.previous, "results": data})

    def _read(self, cursor: str) -> tuple[bool, list[str] | None]:
        try:
            backwards, position = self.signer.unsign_object(cursor)
        except BadSignature:
            raise ValidationError({"cursor": "This list gave no such cursor. Follow 'next' or 'previous'."}) from None
        return backwards, position

    def _link(self, backwards: bool, row: Model | None) -> str:
        """Link to the rows beyond `row` or, without one, to that end of the list."""
        position = row and [str(getattr(row, key.removeprefix("-"))) for key in self.ordering]
        return replace_query_param(self.url, "cursor", self.signer.sign_object([backwards, position]))

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        link = {"type": ["string", "null"], "format": "uri"}
        properties = {"next": link, "previous": link, "results": schema}
        return {"type": "object", "required": list(properties), "properties": properties}

    def get_schema_operation_parameters(self, view: Any) -> list[dict[str, Any]]:
        size = {"type": "integer", "minimum": 1, "maximum": MAX_PAGE_SIZE, "default": PAGE_SIZE}
        return [
            {
                "name": "cursor",
                "in": "query",
                "description": "From `next` or `previous`.",
                "schema": {"type": "string"},
            },
            {"name": "page_size", "in": "query", "description": "Rows to a page.", "schema": size},
        ]


def _reversed(key: str) -> str:
    return key[1:] if key.startswith("-") else f"-{key}"


def _beyond(ordering: Sequence[str], position: Sequence[str]) -> Q:
    """Match the rows that sort after `position`."""
    beyond, level = Q(), Q()
    for key, value in zip(ordering, position, strict=True):
        name = key.removeprefix("-")
        beyond |= level & Q(**{f"{name}__{'gt' if key == name else 'lt'}": value})
        level &= Q(**{name: value})
    return beyond
