"""A ceiling on requests, which stops a runaway loop and is far above what a bot needs."""

import time

from django.core.cache import cache
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

REQUESTS_A_MINUTE = 6000


class CallerThrottle(BaseThrottle):
    """Counts by user, over all their tokens, or else by address.

    It keeps one number a minute. DRF's own would read and write the time of every recent request, on every request.
    """

    def allow_request(self, request: Request, view: object) -> bool:
        minute, self.second = divmod(int(time.time()), 60)
        key = f"requests/{minute}/{request.user.pk or self.get_ident(request)}"
        try:
            return cache.incr(key) <= REQUESTS_A_MINUTE
        except ValueError:
            cache.add(key, 1, timeout=60)
            return True

    def wait(self) -> int:
        return 60 - self.second
