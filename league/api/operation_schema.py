"""How one operation is described. It is apart from schema.py, which imports a view that needs it."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import Direction, PolymorphicProxySerializer


class OperationSchema(AutoSchema):
    def map_parsers(self) -> list[Any]:
        """`RawParser` takes any media type, but no client can be generated for `*/*`."""
        return ["application/json" if media_type == "*/*" else media_type for media_type in super().map_parsers()]

    def _get_request_for_media_type(self, serializer: Any, direction: Direction = "request") -> tuple[Any, bool]:
        """A body counts as required if it has a required field, which misses a file and a choice of bodies."""
        schema, is_required = super()._get_request_for_media_type(serializer, direction)  # type: ignore[no-untyped-call]
        return schema, is_required or isinstance(serializer, OpenApiTypes | PolymorphicProxySerializer)
