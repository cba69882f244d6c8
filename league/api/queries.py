"""Reading a request's query string."""

from typing import Any

from rest_framework.request import Request
from rest_framework.serializers import Serializer


def read_query(request: Request, schema: type[Serializer[Any]]) -> dict[str, Any]:
    """Return the query string's values, or answer 400."""
    query = schema(data=request.query_params)
    query.is_valid(raise_exception=True)
    return dict(query.validated_data)
