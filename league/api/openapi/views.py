"""Serving the schema. It takes seconds to write and depends only on the code, so a process writes it once."""

from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import set_response_etag
from django.utils.decorators import method_decorator
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiYamlRenderer
from drf_spectacular.views import SpectacularAPIView
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.views import APIView


@cache
def _written(format: str) -> bytes:
    renderer = JSONRenderer() if format == "json" else OpenApiYamlRenderer()
    return bytes(renderer.render(SchemaGenerator().get_schema(public=True)))  # type: ignore[no-untyped-call]


class SchemaView(APIView):
    schema = None
    authentication_classes = []
    renderer_classes = SpectacularAPIView.renderer_classes

    @method_decorator(gzip_page)
    def get(self, request: Request) -> HttpResponse:
        renderer = request.accepted_renderer
        response = HttpResponse(_written(renderer.format), f"{renderer.media_type}; charset=utf-8")
        # Before it is compressed, since that pads it at random.
        set_response_etag(response)
        return response


@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    return render(request, "api/docs.html")
