"""Pages that neither repeat nor skip a row when others are added or removed."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.core.signing import BadSignature, Signer
from django.db.models import Model, Q, QuerySet
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from league.api.queries import read_query
from league.campaigns.models import MAX_ENTRIES
from league.site.addresses import absolute_url

PAGE_SIZE = 100
# The largest table fits on one page.
MAX_PAGE_SIZE = MAX_ENTRIES
UNESCAPED_OFFSET = re.compile(r"(:[0-9.]+) ([0-9]{2}:?[0-9]{2})$")


class PageQuery(serializers.Serializer[Any]):
    cursor = serializers.CharField(default="", help_text="From `next` or `previous`.")
    page_size = serializers.IntegerField(
        min_value=1, max_value=MAX_PAGE_SIZE, default=PAGE_SIZE, help_text="Rows to a page."
    )


class MomentField(serializers.DateTimeField):
    def to_internal_value(self, value: Any) -> datetime:
        """An offset's plus sign arrives as a space unless the caller has escaped it."""
        return super().to_internal_value(UNESCAPED_OFFSET.sub(r"\1+\2", value))


class ChangesQuery(PageQuery):
    updated_since = MomentField(required=False, help_text="Changed then or later. What is deleted is simply gone.")


class Pages:
    """Pages by `ordering`: fields or annotations that are never null, and together are unique.

    A cursor holds them all. DRF's own holds only the first, and counts its way through ties, giving up after 1,000.
    """

    def __init__(self, request: Request, ordering: Sequence[str]) -> None:
        self.query = read_query(request, PageQuery)
        self.url = absolute_url(request.get_full_path(), request)
        self.signer = Signer(salt=f"cursor {request.path}")
        self.ordering = ordering

    def cut(self, queryset: QuerySet[Any, Any]) -> tuple[list[Any], str | None, str | None]:
        """Return the page that was asked for, and the addresses of the next and the previous."""
        cursor, size = self.query["cursor"], self.query["page_size"]
        backwards, position = self._read(cursor) if cursor else (False, None)
        ordering = [_reversed(key) for key in self.ordering] if backwards else self.ordering
        if position:
            queryset = queryset.filter(_beyond(ordering, position))
        found = list(queryset.order_by(*ordering)[: size + 1])
        rows = found[:size]

        onward = self._link(backwards, rows[-1]) if len(found) > size else None
        back = self._link(not backwards, rows[0] if rows else None) if position else None
        return (rows[::-1], back, onward) if backwards else (rows, onward, back)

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
