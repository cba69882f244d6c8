import os
from random import Random

import pytest
from django.conf import settings
from django.core.cache import caches
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from league.site.collector import collect_less_often

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("seeded")

PASSWORD = "lasgun-and-bayonet"


class SeededSecrets(Random):
    """Stands in for `secrets` where ids and dice are made, in every thread, so that no test passes by luck."""

    def token_hex(self, size):
        return self.randbytes(size).hex()

    def randbelow(self, limit):
        return self.randrange(limit)


def pytest_collection_finish():
    collect_less_often()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    from rosters import ids
    from rosters.dice import seeds

    ids.secrets, seeds.secrets = SeededSecrets(f"ids/{item.nodeid}"), SeededSecrets(f"dice/{item.nodeid}")


@pytest.fixture(autouse=True)
def _empty_cache():
    for cache in caches.all():
        cache.clear()


@pytest.fixture(autouse=True, scope="session")
def _no_way_out():
    """Even with the guard broken or a setting overridden, Musterbook's requests reach no resolver and no socket."""
    from league.site import outbound

    def refuse(*arguments):
        raise OSError("Tests do not use the network.")

    outbound.resolve = outbound.connect = refuse


@pytest.fixture(autouse=True, scope="session")
def _tidy_redis():
    yield
    if settings.REDIS_URL:
        import redis

        with redis.Redis.from_url(settings.REDIS_URL) as client:
            for key in client.scan_iter(f"{settings.REDIS_PREFIX}*", count=1000):
                client.delete(key)


@pytest.fixture
def make_user(db, django_user_model):
    """Make a user whose password is PASSWORD."""

    def make(username, **fields):
        return django_user_model.objects.create_user(username, password=PASSWORD, **fields)

    return make


@pytest.fixture
def seeded(db, request, monkeypatch):
    """Make every dice secret repeatable, and leave jobs for the test to run."""
    from league import jobs
    from rosters.dice.seeds import secrets_from
    from tests.replaying import replaying

    def is_special():
        reads_the_clock = "now" in request.function.__code__.co_names
        return reads_the_clock or bool(monkeypatch._setattr) or "settings" in request.fixturenames

    dice = Random(1)
    with secrets_from(dice), jobs.run_here(), replaying(dice, is_special):
        yield


@pytest.fixture
def club(seeded):
    from tests.league.club import Club

    return Club()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """CI skips no browser test."""
    report = yield
    if report.skipped and os.getenv("CI") == "true" and item.get_closest_marker("browser"):
        report.outcome = "failed"
        report.longrepr = f"A browser test may not be skipped in CI: {report.longrepr}"
    return report
