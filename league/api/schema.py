"""The OpenAPI schema, and the page that tries it."""

from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.extensions import OpenApiAuthenticationExtension, OpenApiSerializerExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.utils import Direction
from drf_spectacular.views import SpectacularAPIView

from league.api.authentication import BearerAuthentication
from league.api.problems import MEDIA_TYPE, ProblemDetails

REFERENCE = "#/components/schemas/{name}"


class SchemaView(SpectacularAPIView):
    authentication_classes = []


@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    return render(request, "api/docs.html")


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


def add_problems(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    """Say of every operation that it fails with problem details."""
    (reference,), components = msgspec.json.schema_components([ProblemDetails], ref_template=REFERENCE)
    result["components"]["schemas"] |= components
    for operations in result["paths"].values():
        for operation in operations.values():
            responses = operation["responses"]
            responses["default"] = {"description": "Any other failure."}
            for status, response in responses.items():
                if not status.startswith(("2", "3")):
                    response["content"] = {MEDIA_TYPE: {"schema": reference}}
    return result
