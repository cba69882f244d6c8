"""Full addresses in responses, which follow MUSTERBOOK_URL where the host has set it."""

from typing import Any

from django.urls import reverse
from rest_framework import serializers
from rest_framework.request import Request

from league.site.addresses import absolute_url


def link_to(request: Request, route: str, *arguments: object) -> str:
    return absolute_url(reverse(route, args=arguments), request)


class LinkField(serializers.URLField):
    """The address of a page or an API route that takes one id: the object's own, unless `source` names another."""

    def __init__(self, route: str, *, source: str = "pk", **options: Any) -> None:
        super().__init__(source=source, read_only=True, **options)
        self.route = route

    def to_representation(self, value: Any) -> str:
        return link_to(self.context["request"], self.route, value)
