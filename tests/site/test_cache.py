from django.conf import settings
from django.core.cache import cache


def test_clearing_the_cache_leaves_the_rest_of_redis_alone():
    cache.set("page", "cached")
    client = cache._cache.get_client(write=True) if settings.REDIS_URL else None
    queue = f"{settings.REDIS_PREFIX}:a-queue"
    if client:
        client.set(queue, "waiting")

    cache.clear()

    assert cache.get("page") is None
    assert client is None or client.get(queue) == b"waiting"
