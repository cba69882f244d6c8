"""How drf-spectacular describes one route: its words, its bodies and its login."""

import inspect
from typing import Any

import msgspec
from drf_spectacular.extensions import OpenApiAuthenticationExtension, OpenApiSerializerExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import Direction, PolymorphicProxySerializer

from league.api.authentication import BearerAuthentication

REFERENCE = "#/components/schemas/{name}"


class OperationSchema(AutoSchema):
    def get_description(self) -> str:  # type: ignore[override]
        """Never a base view's docstring, which is written for us and not for callers."""
        method = getattr(self.view, self.method.lower())
        return inspect.cleandoc(method.__doc__ or type(self.view).__doc__ or "")

    def map_parsers(self) -> list[Any]:
        """`RawParser` takes any media type, but no client can be generated for `*/*`."""
        return ["application/json" if media_type == "*/*" else media_type for media_type in super().map_parsers()]

    def _get_request_for_media_type(self, serializer: Any, direction: Direction = "request") -> tuple[Any, bool]:
        """A body counts as required if it has a required field, which misses a file and a choice of bodies."""
        schema, is_required = super()._get_request_for_media_type(serializer, direction)  # type: ignore[no-untyped-call]
        return schema, is_required or isinstance(serializer, OpenApiTypes | PolymorphicProxySerializer)


class StructExtension(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    """Lets a msgspec Struct stand for a body, so that the file readers' own schemas describe their routes."""

    target_class = msgspec.Struct
    match_subclasses = True

    def get_name(self, auto_schema: AutoSchema, direction: Direction) -> str:
        return str(self.target.__name__)

    def get_identity(self, auto_schema: AutoSchema, direction: Direction) -> str:
        return self.get_name(auto_schema, direction)

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> dict[str, Any]:
        _, components = msgspec.json.schema_components([self.target], ref_template=REFERENCE)
        own: dict[str, Any] = components.pop(self.target.__name__)
        for name, schema in components.items():
            component = ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, name)  # type: ignore[no-untyped-call]
            auto_schema.registry.register_on_missing(component)
        return own


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, Any]:
        about = "Made on your account page, with the scope `read`, `play` or `organise`, and perhaps for one campaign."
        return {"type": "http", "scheme": "bearer", "description": about}
