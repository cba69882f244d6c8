"""Full addresses in responses, which follow MUSTERBOOK_URL where the host has set it."""

from django.urls import reverse
from rest_framework.request import Request

from league.site.addresses import absolute_url


def link_to(request: Request, route: str, *arguments: object) -> str:
    return absolute_url(reverse(route, args=arguments), request)
