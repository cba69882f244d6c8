"""How one operation is described. It is apart from schema.py, which imports a view that needs it."""

from typing import Any

from drf_spectacular.openapi import AutoSchema


class OperationSchema(AutoSchema):
    def map_parsers(self) -> list[Any]:
        """`RawParser` takes any media type, but no client can be generated for `*/*`."""
        return ["application/json" if media_type == "*/*" else media_type for media_type in super().map_parsers()]
