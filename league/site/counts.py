"""Counting rows inside another query."""

from typing import Any

from django.db.models import F, Func, IntegerField, QuerySet, Subquery


def count_of(rows: QuerySet[Any]) -> Subquery:
    """Count in a subquery, so that several counts on one row do not multiply each other's joins."""
    return Subquery(rows.order_by().values(total=Func(F("pk"), function="COUNT", output_field=IntegerField())))
