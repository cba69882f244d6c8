"""A Redis cache that pages can do without."""

from collections.abc import Callable
from typing import Any

from django.core.cache.backends.dummy import DummyCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

from league.site.outage import Outage

outage = Outage("The Redis cache")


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


_empty = DummyCache("", {})


class OptionalRedisCache(RedisCache):
    """Behaves as an empty cache while Redis is down."""

    add = or_else(RedisCache.add, _empty.add)
    delete = or_else(RedisCache.delete, _empty.delete)
    delete_many = or_else(RedisCache.delete_many, _empty.delete_many)
    get = or_else(RedisCache.get, _empty.get)
    get_many = or_else(RedisCache.get_many, _empty.get_many)
    has_key = or_else(RedisCache.has_key, _empty.has_key)
    incr = or_else(RedisCache.incr, _empty.incr)
    set = or_else(RedisCache.set, _empty.set)
    set_many = or_else(RedisCache.set_many, _empty.set_many)
    touch = or_else(RedisCache.touch, _empty.touch)

    def clear(self) -> None:
        """Delete this cache's own keys. Django's would flush the broker's too, and any other installation's."""
        client = self._cache.get_client(write=True)  # type: ignore[attr-defined]
        for key in client.scan_iter(self.make_key("*"), count=1000):
            client.delete(key)
