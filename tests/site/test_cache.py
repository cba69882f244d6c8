import pytest
from django.conf import settings
from django.contrib.sessions.backends.cached_db import SessionStore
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


@pytest.mark.skipif(not settings.REDIS_URL, reason="Only Redis can miss a deletion.")
@pytest.mark.django_db
def test_a_log_out_that_redis_missed_takes_effect_within_a_minute(monkeypatch):
    session = SessionStore()
    session["user"] = "ann"
    session.save()

    with monkeypatch.context() as patch:
        patch.setattr("league.site.cache.outage.is_on", lambda: True)
        session.delete()

    assert 0 < cache._cache.get_client().ttl(cache.make_key(session.cache_key)) <= 60
