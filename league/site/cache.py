"""A Redis cache that pages can do without."""

from collections.abc import Callable
from typing import Any

from django.contrib.sessions.backends.cached_db import KEY_PREFIX as SESSION_PREFIX
from django.core.cache.backends.base import DEFAULT_TIMEOUT
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

from league.site.outage import Outage

outage = Outage("The Redis cache")
# Redis misses a log-out that happens while it is out of reach, and may come back with its copy of the session.
SECONDS_TO_KEEP_A_SESSION = 60


def or_else(method: Callable[..., Any], fallback: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap a cache method so that `fallback` takes its arguments while Redis is down."""

    def attempt(cache: RedisCache, /, *args: Any, **kwargs: Any) -> Any:
        if not outage.is_on():
            try:
                return method(cache, *args, **kwargs)
            except RedisError as error:
                outage.begin(error)
        return fallback(*args, **kwargs)

    return attempt


class StandIn(LocMemCache):
    """Keeps only the counts of logins and the like, so that each process still limits them. The rest could go stale."""

    KEPT = "allauth:rl:"

    def add(self, key: Any, *args: Any, **kwargs: Any) -> bool:
        return super().add(key, *args, **kwargs) if key.startswith(self.KEPT) else True

    def set(self, key: Any, *args: Any, **kwargs: Any) -> None:
        if key.startswith(self.KEPT):
            super().set(key, *args, **kwargs)


stand_in = StandIn("stand-in", {"OPTIONS": {"MAX_ENTRIES": 5000}})


class OptionalRedisCache(RedisCache):
    """Behaves as an empty cache while Redis is down, except for rate limits."""

    add = or_else(RedisCache.add, stand_in.add)
    delete = or_else(RedisCache.delete, stand_in.delete)
    delete_many = or_else(RedisCache.delete_many, stand_in.delete_many)
    get = or_else(RedisCache.get, stand_in.get)
    get_many = or_else(RedisCache.get_many, stand_in.get_many)
    has_key = or_else(RedisCache.has_key, stand_in.has_key)
    incr = or_else(RedisCache.incr, stand_in.incr)
    _set = or_else(RedisCache.set, stand_in.set)
    set_many = or_else(RedisCache.set_many, stand_in.set_many)
    touch = or_else(RedisCache.touch, stand_in.touch)

    def set(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        if key.startswith(SESSION_PREFIX):
            timeout = min(timeout, SECONDS_TO_KEEP_A_SESSION)
        self._set(key, value, timeout, version)

    def clear(self) -> None:
        """Delete this cache's own keys. Django's would flush the broker's too, and any other installation's."""
        client = self._cache.get_client(write=True)  # type: ignore[attr-defined]
        for key in client.scan_iter(self.make_key("*"), count=1000):
            client.delete(key)
